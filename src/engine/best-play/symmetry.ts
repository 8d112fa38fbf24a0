import type { Deal } from "../../model/deal.js";
import { type Card, suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { suitsOf, swapOfSuits } from "../class-counter/suit-contents.js";

/** The swaps of two suits that the game and the pool treat alike. */
export class Symmetry {
  private readonly swaps: ((card: Card) => Card)[];

  constructor(
    game: Game,
    private readonly deal: Deal,
  ) {
    const { deck } = game;
    this.swaps = suitsOf(game, deal).flatMap(({ kinds, alikeBefore }, index, all) =>
      alikeBefore > 0 ? swapOfSuits(deck, suitOf(deck, kinds[0]), suitOf(deck, all[index - 1].kinds[0])) : [],
    );
  }

  /** All the different hands that they make of this one, itself included. */
  variantsOf(hand: Int32Array): Int32Array[] {
    return this.reached(hand.toSorted(), (cards) => cards.sort(), Infinity);
  }

  /** Up to `most` of the ways in which they move the pool: for each place, where its card goes. */
  shuffles(most: number): Int32Array[] {
    const { pool } = this.deal;
    return this.reached(Int32Array.from(pool), (cards) => cards, most).map((cards) =>
      cards.map((card, place) => pool.indexOf(card) + place - pool.indexOf(pool[place])),
    );
  }

  private reached(start: Int32Array, tidied: (cards: Int32Array) => Int32Array, most: number): Int32Array[] {
    const found = new Map([[start.join(), start]]);
    for (const cards of found.values()) {
      if (found.size >= most) break;
      for (const swap of this.swaps) {
        const other = tidied(cards.map(swap));
        found.set(other.join(), other);
      }
    }
    return [...found.values()].slice(0, most);
  }
}
