import { checkpoint } from "../../host/checkpoint.js";
import { type Deal, rangesOf } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { dictionaryOrder, handOfRange, type Range } from "../../model/ranges/range.js";
import { suitsAlikeInGame, swapOfSuits } from "./alike-suits.js";

type Swap = (card: Card) => Card;

/** All the orders of six suits. */
const MOST_PERMUTATIONS = 720;

/** The swaps of two suits that the game, the known cards and the ranges treat alike. */
export class SuitSymmetry {
  private readonly swaps: Swap[];

  constructor(
    game: Game,
    private readonly deal: Deal,
  ) {
    const { deck } = game;
    const keepsRanges = (swap: Swap): boolean =>
      rangesOf(deal).every((range) => preservesRange(range, this.permutationOf(Int32Array.from(deal.pool, swap))));
    // Each suit swaps with the nearest one before it that is like it. Those swaps make all the others.
    this.swaps = suitsAlikeInGame(game, deal).flatMap((alike) =>
      alike.flatMap(
        (suit, index) =>
          alike
            .slice(0, index)
            .map((other) => swapOfSuits(deck, suit, other))
            .findLast(keepsRanges) ?? [],
      ),
    );
  }

  /** All the different hands that swaps of suits make of this one, itself included. */
  orbitOf(hand: Int32Array): Int32Array[] {
    return orbit(hand.toSorted(), this.swaps, (cards) => cards.sort(), Infinity);
  }

  /** Up to `most` permutations of the pool's places that the swaps generate, the identity first. */
  suitPermutations(most: number, swaps = this.swaps): Int32Array[] {
    return orbit(Int32Array.from(this.deal.pool), swaps, (cards) => cards, most).map((cards) =>
      this.permutationOf(cards),
    );
  }

  /** Permutations that are closed under composition: all of them, or with many suits those of the first few swaps. */
  group(swaps = this.swaps): Int32Array[] {
    const permutations = this.suitPermutations(MOST_PERMUTATIONS + 1, swaps);
    return permutations.length <= MOST_PERMUTATIONS ? permutations : this.group(swaps.slice(0, -1));
  }

  /** `moved` has what each card of the pool becomes. Copies of a card keep their order. */
  private permutationOf(moved: Int32Array): Int32Array {
    const { pool } = this.deal;
    return moved.map((card, place) => pool.indexOf(card) + place - pool.indexOf(pool[place]));
  }
}

/** Up to `most` of the lists that repeated swaps make of `start`, by breadth-first search. */
function orbit(
  start: Int32Array,
  swaps: Swap[],
  normalized: (cards: Int32Array) => Int32Array,
  most: number,
): Int32Array[] {
  const found = new Map([[start.join(), start]]);
  for (const cards of found.values()) {
    if (found.size >= most) break;
    for (const swap of swaps) {
      const other = normalized(cards.map(swap));
      found.set(other.join(), other);
    }
  }
  return [...found.values()].slice(0, most);
}

/** Whether a permutation turns each hand of a range into a hand of the range with the same weight. */
function preservesRange(range: Range, permutation: Int32Array): boolean {
  return range.weights.every((weight, hand, weights) => {
    checkpoint();
    const moved = handOfRange(range, hand)
      .map((place) => permutation[place])
      .sort();
    let [low, high] = [0, weights.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (dictionaryOrder(handOfRange(range, middle), moved) < 0) low = middle + 1;
      else high = middle;
    }
    return weights[low] === weight && dictionaryOrder(handOfRange(range, low), moved) === 0;
  });
}
