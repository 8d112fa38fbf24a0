import type { PartialHand } from "../scorer/partial-hand.js";
import { Combinations } from "./combinations.js";

/**
 * Steps through the ways numbered `first` to `end - 1` to complete hands with the same `draw` cards of a pool.
 * A row is the ways that differ in the last card alone; each hand scores it into its `lastOutcomes`.
 */
export class Rows {
  /** The places of the last card in this row: `from` to `end - 1`. */
  from = 0;
  end = 0;
  private readonly hands: readonly PartialHand[];
  private readonly pool: Int32Array;
  private readonly combinations: Combinations;
  private left: number;

  constructor(hands: readonly PartialHand[], pool: Int32Array, draw: number, first: number, end: number) {
    this.hands = hands;
    this.pool = pool;
    this.combinations = new Combinations(pool.length, draw, first);
    this.left = end - first;
  }

  next(): boolean {
    if (this.left === 0) return false;
    const { hands, pool, combinations } = this;
    const { places } = combinations;
    const last = places.length - 1;
    const changed = this.end === 0 ? 0 : combinations.advance();
    const from = places[last];
    const end = this.left < pool.length - from ? from + (this.left | 0) : pool.length;
    for (let seat = 0; seat < hands.length; seat++) {
      const hand = hands[seat];
      const known = hand.cards.length - places.length;
      for (let index = changed; index < last; index++) hand.put(known + index, pool[places[index]]);
      hand.scoreLastCards(pool, from, end);
    }
    places[last] = pool.length - 1;
    this.from = from;
    this.end = end;
    this.left -= end - from;
    return true;
  }
}
