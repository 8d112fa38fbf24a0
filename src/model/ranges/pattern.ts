// Patterns of cards, such as AKs, AxKx, Ah* or AA**, and the series of them that "+" and "-" stand for.

import { InputError } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import { folded, quoted } from "../../basics/words.js";
import type { Deck } from "../deck.js";
import { LIMITS } from "../limits.js";
import { rankInRange } from "./kinds.js";

/** One card of a pattern. What is left out may be anything. */
export interface CardPattern {
  rank?: number;
  /** A suit, or one of `SUIT_VARIABLES`. Each variable of a pattern is a suit that the pattern has in no other way. */
  suit?: number | string;
}

export interface Pattern {
  cards: CardPattern[];
  /** "s" or "o" where two cards of different ranks are suited or offsuit. */
  suffix: string;
}

export const SUIT_VARIABLES = ["x", "y", "z", "w"];

/** The pattern that a word spells, if any. It may have another number of cards than the `size` that is wanted. */
export function parsePattern(deck: Deck, size: number, word: string): Pattern | undefined {
  const name = folded(word);
  const all = ["", "s", "o"]
    .filter((suffix) => name.endsWith(suffix) && name !== suffix)
    .flatMap((suffix) =>
      waysToRead(deck, name.slice(0, name.length - suffix.length), LIMITS.largeHandSize)
        .filter((cards) => suffix === "" || (cards.length === 2 && cards.every(({ suit }) => suit === undefined)))
        .map((cards) => ({ cards, suffix })),
    );
  // The right size wins, or else the fewest cards: Ax is two cards in hold'em. Then the fewest suits: AKs has no spade.
  const suits = ({ cards }: Pattern): number => cards.filter(({ suit }) => suit !== undefined).length;
  const cost = (pattern: Pattern): number =>
    suits(pattern) + (pattern.cards.length === size ? 0 : 2 * LIMITS.largeHandSize * pattern.cards.length);
  const [best, ...others] = all.sort((a, b) => cost(a) - cost(b));
  if (others.some((other) => cost(other) === cost(best) && !isSame(other, best)))
    throw new InputError(`${quoted(word)} spells more than one set of ranks; write its hands as cards`);
  return best;
}

function isSame(first: Pattern, second: Pattern): boolean {
  const key = ({ cards, suffix }: Pattern): string =>
    cards
      .map(({ rank, suit }) => `${rank} ${suit}`)
      .sort()
      .join() + suffix;
  return key(first) === key(second);
}

/** Every way to cut a folded text into `most` cards or fewer. At its end, x is any card. */
function waysToRead(deck: Deck, text: string, most: number): CardPattern[][] {
  if (text.length <= most && /^x*$/.test(text) && (text === "" || !deck.spellings.has("x")))
    return [Array.from(text, () => ({}))];
  if (most === 0) return [];
  const ways: CardPattern[][] = [];
  for (let cut = 1; cut <= Math.min(text.length, LIMITS.nameLength); cut++) {
    const card = cardPatterns(deck).get(text.slice(0, cut));
    if (card) for (const rest of waysToRead(deck, text.slice(cut), most - 1)) ways.push([card, ...rest]);
  }
  return ways;
}

/** By their folded text. A suit stands on the side where the deck prints it, or else AhK could be an ace and Kh. */
const cardPatterns = onceEach(({ spellings, definition }: Deck) => {
  const named = (kind: string): [string, number][] =>
    [...spellings].flatMap(([text, spelling]) => (spelling.kind === kind ? [[text, spelling.index]] : []));
  const variables = SUIT_VARIABLES.filter((letter) => !spellings.has(letter));
  const ranks = [["*", undefined] as const, ...named("rank")];
  const patterns = new Map<string, CardPattern>();
  for (const [rankText, rank] of ranks) {
    for (const letter of variables) patterns.set(rankText + letter, { rank, suit: letter });
    for (const [text, suit] of named("suit"))
      patterns.set(definition.rankFirst ? rankText + text : text + rankText, { rank, suit });
  }
  for (const [text, rank] of ranks) patterns.set(text, { rank });
  return patterns;
});

export function patternText(deck: Deck, { cards, suffix }: Pattern): string {
  const { suits, rankFirst } = deck.definition;
  const cardText = ({ rank, suit = "" }: CardPattern): string => {
    const rankText = rank === undefined ? "*" : rankInRange(deck, rank);
    if (typeof suit === "string") return rankText + suit;
    return rankFirst ? rankText + suits[suit] : suits[suit] + rankText;
  };
  // The cards with a suit go first, since AKh may be taken for AhKh.
  const ordered = cards.toSorted((a, b) => Number(a.suit === undefined) - Number(b.suit === undefined));
  return ordered.map(cardText).join("") + suffix;
}

/** The different ranks that a pattern names, highest first. */
export function ranksOf({ cards }: Pattern): number[] {
  return [...new Set(cards.flatMap(({ rank }) => rank ?? []))].sort((a, b) => b - a);
}

/** The pattern with each of its `ranksOf` raised by so many steps. */
export function raised(pattern: Pattern, steps: readonly number[]): Pattern {
  const ranks = ranksOf(pattern);
  const cards = pattern.cards.map((card) =>
    card.rank === undefined ? card : { ...card, rank: card.rank + steps[ranks.indexOf(card.rank)] },
  );
  return { ...pattern, cards };
}

/** Where "+" ends: the lowest rank rises to just under the next one, or to the top if it is the only one. */
export function topOfSeries(deck: Deck, pattern: Pattern): Pattern {
  const ranks = ranksOf(pattern);
  const ceiling = ranks.at(-2) ?? deck.rankCount;
  return raised(
    pattern,
    ranks.map((rank) => (rank === ranks.at(-1) ? ceiling - 1 - rank : 0)),
  );
}

/** Two patterns and those between. Undefined unless they differ only in ranks, which are all equally far apart. */
export function series(first: Pattern, last: Pattern): Pattern[] | undefined {
  const [from, to] = [ranksOf(first), ranksOf(last)];
  const gaps = from.map((rank, index) => to[index] - rank);
  const [gap = 0, otherGap] = new Set(gaps.filter((size) => size !== 0));
  if (from.length !== to.length || otherGap !== undefined || !isSame(raised(first, gaps), last)) return undefined;
  return Array.from({ length: Math.abs(gap) + 1 }, (_, step) =>
    raised(
      first,
      gaps.map((size) => Math.sign(size) * step),
    ),
  );
}
