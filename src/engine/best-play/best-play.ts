import { insertSorted } from "../../basics/combinatorics.js";
import { checkpoint } from "../../host/checkpoint.js";
import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { asDealt } from "../../model/redraw.js";
import { SuitSymmetry } from "../symmetry/symmetry.js";
import { type Hold, type Strategy, strategyOf } from "./strategy.js";

/** All the orders of four suits. */
const MOST_PERMUTATIONS = 24;

/** Plays one deal after another by a Strategy, and caches the best hold of each hand. */
export class BestPlay {
  private readonly strategy: Strategy;
  private readonly cache: Uint8Array | Uint16Array;
  private readonly suitPermutations: Int32Array[];
  private readonly sorted: Int32Array;
  private readonly permuted: Int32Array;

  /** `cache` has an entry for each hand's number: its best hold plus one, or 0 until that is known. */
  constructor(game: Game, deal: Deal, cache?: Uint8Array) {
    this.strategy = strategyOf(game, deal);
    this.cache = cache ?? new Uint16Array(this.strategy.outcomes.length);
    this.suitPermutations = new SuitSymmetry(game, asDealt(game, deal)).suitPermutations(MOST_PERMUTATIONS);
    this.sorted = new Int32Array(game.handSize);
    this.permuted = new Int32Array(game.handSize);
  }

  /** For a deal as an Evaluator gets it, fills `final` with the places of the final hand. A replacement lies where its discard lay. */
  play(places: Uint16Array, start: number, final: Uint16Array): void {
    const { sorted, strategy } = this;
    const size = sorted.length;
    for (let card = 0; card < size; card++) insertSorted(sorted, card, places[start + card]);
    let number = 0;
    for (let card = 0; card < size; card++) number += strategy.subsets.term(card, sorted[card]);
    const hold = this.cache[number] > 0 ? this.cache[number] - 1 : this.learn(sorted);
    for (let card = 0, spare = size; card < size; card++) {
      const isKept = (hold >> sorted.indexOf(places[start + card])) & 1;
      final[card] = places[start + (isKept ? card : spare++)];
    }
  }

  /**
   * Finds the best hold of a hand, whose places are lowest first. It is cached for the same cards in other suits too,
   * unless the order of the suits broke a tie.
   */
  learn(hand: Int32Array): Hold {
    const { strategy, suitPermutations, permuted } = this;
    checkpoint();
    const hold = strategy.best(hand);
    // The first permutation is the identity.
    for (let index = 0; index < (strategy.suitsBrokeTie ? 1 : suitPermutations.length); index++) {
      // Each place is doubled, and carries its bit of the hold through the sort.
      for (let card = 0; card < hand.length; card++)
        insertSorted(permuted, card, 2 * suitPermutations[index][hand[card]] + ((hold >> card) & 1));
      let number = 0;
      let moved = 0;
      for (let card = 0; card < hand.length; card++) {
        number += strategy.subsets.term(card, permuted[card] >> 1);
        moved |= (permuted[card] & 1) << card;
      }
      this.cache[number] = moved + 1;
    }
    return hold;
  }
}
