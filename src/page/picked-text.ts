// What a picker can show of a field's text. It changes only that, and keeps the rest as it was typed.

import { unlessRefused } from "../basics/errors.js";
import { parseCards } from "../model/cards.js";
import type { Card, Deck } from "../model/deck.js";
import { parseRange } from "../model/ranges/notation.js";
import type { RangeGame } from "../model/ranges/range.js";
import { parseWeights, type Weights } from "./range-text.js";

/** A solver's export of every hand is shorter. More is left to the worker, since reading it would hold up typing. */
const LONGEST_CHARTED = 30_000;

export function readCards(deck: Deck, text: string): { cards: Card[]; rest: string[] } {
  const cardsIn = (part: string): Card[] | undefined => unlessRefused(() => parseCards(deck, part));
  const cards = cardsIn(text);
  if (cards) return { cards, rest: [] };
  const words = text.trim().split(/\s+/);
  return { cards: words.flatMap((word) => cardsIn(word) ?? []), rest: words.filter((word) => !cardsIn(word)) };
}

/** Undefined for text to which no hand can be added: a condition, or more than the chart can read. */
export function readWeights(game: RangeGame, text: string): { weights: Weights; rest: string[] } | undefined {
  if (text.length > LONGEST_CHARTED || isCondition(text)) return undefined;
  const isRead = (part: string): boolean => unlessRefused(() => parseRange(game, part)) !== undefined;
  if (isRead(text)) return { weights: parseWeights(game, text), rest: [] };
  // A comma within brackets parts no entries.
  const entries = text
    .split(/,(?![^{]*})/)
    .map((entry) => entry.trim())
    .filter(Boolean);
  const read = entries.filter(isRead);
  const weights = parseWeights(game, read.join());
  return { weights, rest: weights.size > 0 ? entries.filter((entry) => !read.includes(entry)) : entries };
}

export function isCondition(text: string): boolean {
  return /^\s*where\b/i.test(text);
}
