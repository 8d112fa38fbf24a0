import { choose, subsets } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import type { Card } from "../deck.js";

/** The hands that a pile may draw. Two copies of a card are two places, and so make two hands. */
export interface Range {
  /** Cards in a hand. */
  size: number;
  /** One hand after the other, in dictionary order, each as ascending places in the pool. */
  places: Uint16Array;
  /** For each hand, a whole number above 0. */
  weights: Uint32Array;
  /** For each hand, a number from 0, where an exact tally is to tell groups of them apart. */
  groups?: Uint16Array;
}

/** A `where` range is listed if the pool has up to this many hands. Seeded results depend on it. */
export const MOST_LISTED_HANDS = 3_000_000;

export const totalWeight = onceEach(({ weights }: Range) => weights.reduce((total, weight) => total + weight, 0));

export function handOfRange({ size, places }: Range, hand: number): Uint16Array {
  return places.subarray(hand * size, (hand + 1) * size);
}

/** Every hand of `size` cards of a pool, or those that pass a test. */
export function listedRange(poolSize: number, size: number, passes?: (hand: Uint16Array) => boolean): Range {
  const places = new Uint16Array(choose(poolSize, size) * size);
  const hand = Uint16Array.from({ length: size }, (_, card) => card);
  let hands = 0;
  for (let moved = 0; moved >= 0; ) {
    if (!passes || passes(hand)) {
      for (let card = 0; card < size; card++) places[hands * size + card] = hand[card];
      hands++;
    }
    for (moved = size - 1; moved >= 0 && hand[moved] === poolSize - size + moved; ) moved--;
    for (let card = moved, place = hand[moved]; moved >= 0 && card < size; card++) hand[card] = ++place;
  }
  return { size, places: places.slice(0, hands * size), weights: new Uint32Array(hands).fill(1) };
}

/** Every way in which the pool can supply one of these different hands. */
export function namedRange(pool: readonly Card[], size: number, hands: { cards: Card[]; weight: number }[]): Range {
  const copies = new Map<Card, number[]>();
  for (const [place, card] of pool.entries()) copies.set(card, [...(copies.get(card) ?? []), place]);
  const listed = hands.flatMap(({ cards, weight }) =>
    [...new Set(cards)]
      .map((card) => subsets(copies.get(card) ?? [], cards.filter((other) => other === card).length))
      .reduce((firsts, lasts) => firsts.flatMap((first) => lasts.map((last) => [...first, ...last])))
      .map((places) => ({ places: places.sort((a, b) => a - b), weight })),
  );
  listed.sort((a, b) => dictionaryOrder(a.places, b.places));
  return {
    size,
    places: Uint16Array.from(listed.flatMap(({ places }) => places)),
    weights: Uint32Array.from(listed, ({ weight }) => weight),
  };
}

/** The range with new weights. A hand that gets 0 leaves it. */
export function reweighed(range: Range, weightOf: (hand: number) => number): Range {
  const { size, groups } = range;
  const weights = range.weights.map((_, hand) => weightOf(hand));
  return {
    size,
    places: range.places.filter((_, index) => weights[Math.floor(index / size)] > 0),
    weights: weights.filter(Boolean),
    groups: groups?.filter((_, hand) => weights[hand] > 0),
  };
}

/** For two hands of one size. */
export function dictionaryOrder(a: ArrayLike<number>, b: ArrayLike<number>): number {
  for (let card = 0; card < a.length; card++) if (a[card] !== b[card]) return a[card] - b[card];
  return 0;
}
