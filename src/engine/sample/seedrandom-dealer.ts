import seedrandom from "seedrandom";
import type { Dealer } from "./plain-dealer.js";
import type { RngName } from "./rng-names.js";
import { BATCH } from "./stream.js";

/** A second opinion that shares only its keys with the main stream: a partial Fisher-Yates shuffle for each deal. */
export class SeedrandomDealer implements Dealer {
  readonly places: Uint16Array;
  private readonly order: Uint16Array;
  private readonly create: (key: string) => { int32(): number };
  private random: { int32(): number };

  constructor(
    rng: RngName,
    poolSize: number,
    private readonly draws: number,
  ) {
    this.places = new Uint16Array(BATCH * draws);
    this.order = new Uint16Array(poolSize);
    this.create = rng === "arc4" ? (key) => seedrandom(key) : (key) => seedrandom[rng](key);
    this.random = this.create("");
  }

  startBlock(key: string): void {
    this.random = this.create(key);
    for (let place = 0; place < this.order.length; place++) this.order[place] = place;
  }

  nextBatch(): number {
    const { order, places, draws } = this;
    for (let index = 0; index < places.length; index++) {
      const draw = index % draws;
      const picked = draw + this.below(order.length - draw);
      places[index] = order[picked];
      order[picked] = order[draw];
      order[draw] = places[index];
    }
    return BATCH;
  }

  /** Multiply and reject. The product stays below 2^43, so doubles hold it exactly. */
  private below(bound: number): number {
    for (;;) {
      const product = (this.random.int32() >>> 0) * bound;
      const remainder = product >>> 0;
      if (remainder >= bound || remainder >= 2 ** 32 % bound) return Math.floor(product / 2 ** 32);
    }
  }
}
