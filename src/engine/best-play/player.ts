import { insertSorted } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { asDealt } from "../../model/redraw.js";
import { Symmetry } from "../symmetry/symmetry.js";
import { checkpoint } from "../work/checkpoint.js";
import { type Hold, type Strategy, strategyOf } from "./strategy.js";

/** All the orders of four suits. */
const MOST_SHUFFLES = 24;

/** Plays one deal after the other as well as it can be played, and remembers how. */
export class Player {
  private readonly strategy: Strategy;
  private readonly known: Uint8Array | Uint16Array;
  private readonly shuffles: Int32Array[];
  private readonly sorted: Int32Array;
  private readonly variant: Int32Array;

  /** `known` is by the number of a hand: one more than its best hold, or 0 until that is known. */
  constructor(game: Game, deal: Deal, known?: Uint8Array) {
    this.strategy = strategyOf(game, deal);
    this.known = known ?? new Uint16Array(this.strategy.outcomes.length);
    this.shuffles = new Symmetry(game, asDealt(game, deal)).shuffles(MOST_SHUFFLES);
    this.sorted = new Int32Array(game.handSize);
    this.variant = new Int32Array(game.handSize);
  }

  /** For a deal as an Evaluator gets it, fills `final` with the places of the final hand. A replacement lies where its discard lay. */
  play(places: Uint16Array, start: number, final: Uint16Array): void {
    const { sorted, strategy } = this;
    const size = sorted.length;
    for (let card = 0; card < size; card++) insertSorted(sorted, card, places[start + card]);
    let number = 0;
    for (let card = 0; card < size; card++) number += strategy.subsets.term(card, sorted[card]);
    const hold = this.known[number] > 0 ? this.known[number] - 1 : this.learn(sorted);
    for (let card = 0, spare = size; card < size; card++) {
      const isKept = (hold >> sorted.indexOf(places[start + card])) & 1;
      final[card] = places[start + (isKept ? card : spare++)];
    }
  }

  /** Finds the best hold of some places, lowest first. It holds for the same cards in other suits too, unless those decided. */
  learn(hand: Int32Array): Hold {
    const { strategy, shuffles, variant } = this;
    checkpoint();
    const hold = strategy.best(hand);
    // The first shuffle moves nothing.
    for (let index = 0; index < (strategy.wasArbitrary ? 1 : shuffles.length); index++) {
      // Each place is doubled, and carries its bit of the hold through the sort.
      for (let card = 0; card < hand.length; card++)
        insertSorted(variant, card, 2 * shuffles[index][hand[card]] + ((hold >> card) & 1));
      let number = 0;
      let moved = 0;
      for (let card = 0; card < hand.length; card++) {
        number += strategy.subsets.term(card, variant[card] >> 1);
        moved |= (variant[card] & 1) << card;
      }
      this.known[number] = moved + 1;
    }
    return hold;
  }
}
