import { onceEach } from "../../basics/once-each.js";
import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { BATCH } from "../sample/stream.js";
import { type Strategy, strategyOf } from "./strategy.js";

/** By the number of a hand: one more than its best hold, or 0 until it has been dealt. */
const knownHolds = onceEach(
  ({ outcomes, holds }: Strategy) => new (holds[0] < 0xff ? Uint8Array : Uint16Array)(outcomes.length),
);

/** Plays batches of deals as well as they can be played. */
export class Player {
  private readonly strategy: Strategy;
  private readonly known: Uint8Array | Uint16Array;
  private readonly size: number;
  private readonly draws: number;
  /** By deal: its hand's places, lowest first, and then the hand's number and its hold. */
  private readonly sorted: Int32Array;
  private readonly numbers = new Int32Array(BATCH);
  private readonly holds = new Int32Array(BATCH);

  constructor(game: Game, deal: Deal) {
    this.strategy = strategyOf(game, deal);
    this.known = knownHolds(this.strategy);
    [this.size, this.draws] = [game.handSize, deal.draws];
    this.sorted = new Int32Array(BATCH * game.handSize);
  }

  /** Decides every deal of a batch, as a Dealer gives it. */
  decide(places: Uint16Array, deals: number): void {
    const { sorted, numbers, holds, known, strategy, size, draws } = this;
    for (let deal = 0; deal < deals; deal++) {
      const first = deal * size;
      for (let card = 0; card < size; card++) {
        let place = places[deal * draws + card];
        // An insertion sort without branches, which the processor could not predict.
        for (let at = first; at < first + card; at++) {
          const lead = place - sorted[at];
          const drop = lead & (lead >> 31);
          sorted[at] += drop;
          place -= drop;
        }
        sorted[first + card] = place;
      }
      let number = 0;
      for (let card = 0; card < size; card++) number += strategy.subsets.term(card, sorted[first + card]);
      numbers[deal] = number;
    }
    // A pass of its own, so that many reads of a table too large for the caches are under way at once.
    for (let deal = 0; deal < deals; deal++) holds[deal] = known[numbers[deal]] - 1;
    for (let deal = 0; deal < deals; deal++) {
      if (holds[deal] >= 0) continue;
      holds[deal] = strategy.best(sorted.subarray(deal * size, (deal + 1) * size));
      known[numbers[deal]] = holds[deal] + 1;
    }
  }

  /** Fills `hand` with the places of a decided deal's final hand, the kept ones first, and returns how many those are. */
  finish(places: Uint16Array, deal: number, hand: Uint16Array): number {
    const { sorted, size } = this;
    const hold = this.holds[deal];
    let kept = 0;
    for (let card = 0; card < size; card++) {
      hand[kept] = sorted[deal * size + card];
      kept += (hold >> card) & 1;
    }
    for (let card = kept, spare = deal * this.draws + size; card < size; card++) hand[card] = places[spare++];
    return kept;
  }
}
