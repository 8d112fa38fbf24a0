import { InputError, type OptionStyle, unlessRefused } from "../../basics/errors.js";
import { counted } from "../../basics/words.js";
import type { Resumable } from "../../engine/work/job.js";
import { decodeText } from "../../formats/read/decode.js";
import { readLimited, withFileName } from "../../formats/read/read-file.js";
import { type CardsInput, parseCards } from "../../model/cards.js";
import type { Card, Deck } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { largerHandHint } from "../../model/hand.js";
import { gameCatalogue } from "../../model/questions/game-catalogue.js";
import { parseCondition } from "../../model/questions/question.js";
import type { Term } from "../../model/questions/term.js";
import { isAnyHand } from "../../model/ranges/entry.js";
import { readRange, type WrittenRange } from "../../model/ranges/notation.js";
import { ownCardCount } from "../../model/ranges/range.js";
import { gameThatTakes } from "./game-hints.js";

/** Enough for every Omaha hand with a weight. */
const MOST_RANGE_BYTES = 8 << 20;

/** What is said of one player's own cards: some of the cards, or a range. */
export interface Holding extends Partial<WrittenRange> {
  known: Card[];
  /** A range, as it was typed. With neither `hands` nor `condition`, it is any hand. */
  text?: string;
  condition?: Term;
}

export function* readHoldings(game: Game, hands: readonly CardsInput[]): Resumable<Holding[]> {
  const holdings: Holding[] = [];
  try {
    for (const hand of hands) holdings.push(yield* readHolding(game, hand));
    return holdings;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const likelier = gameThatTakes(game, hands);
    const hint = (option: OptionStyle): string => (likelier ? `; did you mean ${option("game", likelier)}?` : "");
    const { pointer } = error;
    throw new InputError((option) => `player ${holdings.length + 1}: ${error.messageWith(option)}${hint(option)}`, {
      pointer,
    });
  }
}

function* readHolding(game: Game, input: CardsInput): Resumable<Holding> {
  const { deck, definition } = game;
  const size = ownCardCount(game);
  const text = [input].flat().join(" ").trim();
  const cards = unlessRefused(() => parseCards(deck, input));
  // A shell variable that was never set must not pass for an unknown hand. An empty list is one on purpose.
  if (cards?.length === 0 && !text.includes("[") && (typeof input === "string" || input.length > 0))
    throw new InputError("the hand is empty; write random for any hand");
  if (cards && cards.length <= size) return { known: cards };
  if (text.startsWith("@") && !cards) return { known: [], text, ...(yield* rangeInFile(game, text.slice(1))) };
  // Text such as "As Kv" was meant as cards, and gets their complaint.
  if (!cards && startsWithPartOfHand(deck, size, text)) parseCards(deck, text);
  try {
    return { known: [], text: text.replace(/\s+/g, " "), ...(yield* rangeOf(game, text)) };
  } catch (error) {
    if (!cards || !(error instanceof InputError)) throw error;
    throw new InputError(
      (option) =>
        `too many cards: a player holds ${counted(size, "card")}, and this has ${cards.length}` +
        (cards.length <= definition.board ? `; shared cards go into ${option("board")}` : "") +
        (gameThatTakes(game, [input]) ? "" : largerHandHint(game, cards.length + definition.board, option)),
    );
  }
}

function startsWithPartOfHand(deck: Deck, size: number, text: string): boolean {
  const [first, ...others] = text.split(/[\s,]+/, 2);
  return others.length > 0 && (unlessRefused(() => parseCards(deck, first))?.length || size) < size;
}

function* rangeInFile(game: Game, path: string): Resumable<Partial<Holding>> {
  if (path === "") throw new InputError("expected the name of a file after @");
  try {
    const text = decodeText(readLimited(path, MOST_RANGE_BYTES));
    return yield* rangeOf(game, text.replace(/^[ \t]*#.*|[ \t]#[ \t].*/gm, ""));
  } catch (error) {
    throw withFileName(path, error);
  }
}

function* rangeOf(game: Game, text: string): Resumable<Partial<Holding>> {
  const size = ownCardCount(game);
  if (isAnyHand(text.trim())) return {};
  if (!/^\s*where\b/i.test(text)) return yield* readRange(game, text);
  const { term, notes } = parseCondition(text.trim().slice("where".length).trim(), {
    catalogue: gameCatalogue(game.deck),
    piles: [""],
    mostCards: size,
    game: size === game.handSize ? game : "a range is about the own cards, which are not a whole hand in this game",
  });
  return { condition: term, notes };
}
