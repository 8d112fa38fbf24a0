import { at, InputError } from "../basics/errors.js";
import { counted } from "../basics/words.js";
import { decodeText } from "../formats/read/decode.js";
import { readLimited } from "../formats/read/read-file.js";
import { isTerminal } from "../host/node/descriptors.js";
import { assertHand, assertInDeck, parseCards } from "../model/cards.js";
import type { Card } from "../model/deck.js";
import type { Game } from "../model/game.js";
import { tell } from "./notes.js";
import { exitCleanlyOnSignals } from "./signals.js";

const MAX_BYTES = 1 << 20;

/** One hand from standard input, on any number of lines. At a terminal, the last card ends the input. */
export async function readHand({ deck, handSize }: Game): Promise<Card[]> {
  const isTyped = isTerminal(0);
  if (isTyped) {
    exitCleanlyOnSignals();
    tell(`Waiting for ${counted(handSize, "card")}, such as ${deck.names[0]}, on one line or several. Ctrl-C cancels.`);
  }
  const lines = isTyped ? await typedLines() : pipedLines();
  let hand: Card[] = [];
  let number = 0;
  for await (const line of lines) {
    try {
      hand = at(`standard input: line ${++number}`, () => {
        const cards = hand.concat(parseCards(deck, line));
        if (cards.length > handSize) assertHand(deck, handSize, cards);
        assertInDeck(deck, cards);
        return cards;
      });
    } catch (error) {
      if (!isTyped || !(error instanceof InputError)) throw error;
      tell(`${error.message}. Type that line again.`);
    }
    if (isTyped && hand.length === handSize) break;
  }
  if (isTyped) process.stdin.destroy();
  at("standard input", () => assertHand(deck, handSize, hand));
  return hand;
}

async function typedLines(): Promise<AsyncIterable<string>> {
  const { createInterface } = await import("node:readline");
  return createInterface({ input: process.stdin, terminal: false });
}

function pipedLines(): string[] {
  const bytes = readLimited("-", MAX_BYTES);
  return at("standard input", () => decodeText(bytes)).split(/\r\n?|\n/);
}

/** A command that silently waits for the keyboard looks as if it hung. */
export function announceWait(path: string, what: string): void {
  if (path === "-" && isTerminal(0)) tell(`Waiting for ${what}. Ctrl-D ends the input.`);
}
