import { onceEach } from "../../basics/once-each.js";
import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { type Strategy, strategyOf } from "./strategy.js";

/** By the number of a hand: one more than its best hold, or 0 until it has been dealt. */
const knownHolds = onceEach(({ outcomes }: Strategy) => new Uint16Array(outcomes.length));

/** Plays one deal after the other as well as it can be played. */
export class Player {
  /** After `play`: the final hand, with each replacement where its discard lay. */
  readonly hand: Int32Array;
  private readonly strategy: Strategy;
  private readonly holds: Uint16Array;
  private readonly pool: Int32Array;
  /** By card as dealt: how many of the others have a lower place. */
  private readonly positions: Int32Array;
  private readonly sorted: Int32Array;

  constructor(game: Game, deal: Deal) {
    this.strategy = strategyOf(game, deal);
    this.holds = knownHolds(this.strategy);
    this.pool = Int32Array.from(deal.pool);
    [this.hand, this.positions, this.sorted] = [0, 1, 2].map(() => new Int32Array(game.handSize));
  }

  /** For a deal as an Evaluator gets it. Returns a bit for each card kept, in the order dealt. */
  play(places: Uint16Array, start: number): number {
    const { hand, positions, sorted, holds, strategy, pool } = this;
    const size = hand.length;
    let number = 0;
    // Counting sorts without a branch that the processor could not predict.
    for (let card = 0; card < size; card++) {
      const place = places[start + card];
      let position = 0;
      for (let other = 0; other < size; other++) position += (places[start + other] - place) >>> 31;
      sorted[(positions[card] = position)] = place;
      number += strategy.subsets.term(position, place);
    }
    const hold = (holds[number] ||= strategy.best(sorted) + 1) - 1;
    let kept = 0;
    for (let card = 0, spare = size; card < size; card++) {
      const isKept = (hold >> positions[card]) & 1;
      hand[card] = pool[places[start + spare + isKept * (card - spare)]];
      spare += 1 - isKept;
      kept |= isKept << card;
    }
    return kept;
  }
}
