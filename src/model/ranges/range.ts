import { choose } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import type { Card, Deck } from "../deck.js";
import type { GameDefinition } from "../definition.js";

/** All of a game that its ranges depend on. */
export interface RangeGame {
  definition: GameDefinition;
  deck: Deck;
}

/** How many cards a player holds, which is the size of a range's hands. */
export function ownCardCount({ definition }: RangeGame): number {
  return definition.handSize - definition.board;
}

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

/** Every hand of `size` cards of a pool. */
export function listedRange(poolSize: number, size: number): Range {
  const hands = choose(poolSize, size);
  const places = new Uint16Array(hands * size);
  const hand = Uint16Array.from({ length: size }, (_, card) => card);
  for (let start = 0; start < places.length; start += size) {
    for (let card = 0; card < size; card++) places[start + card] = hand[card];
    let moved = size - 1;
    while (moved > 0 && hand[moved] === poolSize - size + moved) moved--;
    for (let card = moved, place = hand[moved]; card < size; card++) hand[card] = ++place;
  }
  return { size, places, weights: new Uint32Array(hands).fill(1) };
}

/** A range over all the cards of a deck, narrowed to a pool that has some of them in the same order. */
export function rangeInPool(range: Range, cards: readonly Card[], pool: readonly Card[]): Range {
  let next = 0;
  const placeInPool = Int16Array.from(cards, (card) => (pool[next] === card ? next++ : -1));
  const { size } = range;
  const narrowed = reweighed(range, (hand) => {
    for (let card = hand * size; card < (hand + 1) * size; card++) if (placeInPool[range.places[card]] < 0) return 0;
    return range.weights[hand];
  });
  const { places } = narrowed;
  for (let card = 0; card < places.length; card++) places[card] = placeInPool[places[card]];
  return narrowed;
}

/** The range with new weights. A hand that gets 0 leaves it. */
export function reweighed(range: Range, weightOf: (hand: number) => number): Range {
  const { size, groups } = range;
  const [places, weights, keptGroups] = [range.places.slice(), range.weights.slice(), groups?.slice()];
  let kept = 0;
  for (let hand = 0; hand < weights.length; hand++) {
    weights[kept] = weightOf(hand);
    if (weights[kept] === 0) continue;
    for (let card = 0; card < size; card++) places[kept * size + card] = places[hand * size + card];
    if (keptGroups) keptGroups[kept] = keptGroups[hand];
    kept++;
  }
  return {
    size,
    places: places.slice(0, kept * size),
    weights: weights.slice(0, kept),
    groups: keptGroups?.slice(0, kept),
  };
}

/** For two hands of one size. */
export function dictionaryOrder(a: ArrayLike<number>, b: ArrayLike<number>): number {
  for (let card = 0; card < a.length; card++) if (a[card] !== b[card]) return a[card] - b[card];
  return 0;
}
