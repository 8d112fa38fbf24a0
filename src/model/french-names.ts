import { folded } from "../basics/words.js";
import type { DeckDefinition } from "./definition.js";

// What English speakers call the cards of an ordinary deck. No game has to list these: such a deck is known by its suits.

/** By the suit's letter. The first word is the usual one, and its plural has an s. */
export const SUIT_WORDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["s", ["spade", "♠", "♤"]],
  ["h", ["heart", "♥", "♡"]],
  ["d", ["diamond", "♦", "♢"]],
  ["c", ["club", "♣", "♧"]],
]);

/** By the rank's name in lower case. */
export const RANK_WORDS: ReadonlyMap<string, readonly string[]> = new Map([
  ["1", ["one"]],
  ["2", ["two", "deuce"]],
  ["3", ["three", "trey"]],
  ["4", ["four"]],
  ["5", ["five"]],
  ["6", ["six"]],
  ["7", ["seven"]],
  ["8", ["eight"]],
  ["9", ["nine"]],
  ["10", ["ten", "t"]],
  ["t", ["ten", "10"]],
  ["j", ["jack", "knave"]],
  ["q", ["queen"]],
  ["k", ["king"]],
  ["a", ["ace"]],
]);

/** Whether the deck has the suits s, h, d and c, in any order and letter case. It may have further ones. */
export function isFrenchDeck({ suits }: Pick<DeckDefinition, "suits">): boolean {
  const names = suits.map(folded);
  return [...SUIT_WORDS.keys()].every((suit) => names.includes(suit));
}
