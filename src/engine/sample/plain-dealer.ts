import { fillWords } from "./sfc32.js";
import { BATCH, type DrawGroup, drawGroups, generatorState } from "./stream.js";

/** Deals places in a pool: distinct, and in uniform order. */
export interface Dealer {
  /** The last batch, one deal after another. */
  readonly places: Uint16Array;
  startBlock(key: string): void;
  /** Returns how many deals the batch holds: up to BATCH, and perhaps none. */
  nextBatch(): number;
}

/** Defines the stream. The kernel must deal the same cards. */
export class PlainDealer implements Dealer {
  readonly places: Uint16Array;
  private readonly groups: DrawGroup[];
  private readonly words = new Int32Array(BATCH / 2);
  private readonly rejected = new Uint8Array(BATCH);
  private readonly deal: Int32Array;
  private state: Int32Array = new Int32Array(16);

  constructor(
    private readonly poolSize: number,
    private readonly draws: number,
  ) {
    this.groups = drawGroups(poolSize, draws);
    this.places = new Uint16Array(BATCH * draws);
    this.deal = new Int32Array(draws);
  }

  startBlock(key: string): void {
    this.state = generatorState(key);
  }

  nextBatch(): number {
    const { places, draws } = this;
    this.rejected.fill(0);
    for (const group of this.groups) this.drawDigits(group);
    let deals = 0;
    for (let candidate = 0; candidate < BATCH; candidate++) {
      if (this.rejected[candidate]) continue;
      // Digit d picks the d-th card still in the pool. Going backwards, each earlier card is put back,
      // which moves the later ones at or above its place up by one.
      const start = deals++ * draws;
      for (let draw = draws - 1; draw >= 0; draw--) {
        const digit = places[candidate * draws + draw];
        this.deal[draw] = digit;
        for (let later = draw + 1; later < draws; later++) this.deal[later] += (digit - 1 - this.deal[later]) >>> 31;
      }
      for (let draw = 0; draw < draws; draw++) places[start + draw] = this.deal[draw];
    }
    return deals;
  }

  /** Multiply and reject: the high half of a product is a digit, and the low half goes on to the next draw. */
  private drawDigits({ first, size, threshold }: DrawGroup): void {
    fillWords(this.state, this.words);
    for (let candidate = 0; candidate < BATCH; candidate++) {
      let remainder = (this.words[candidate >> 1] >>> (16 * (candidate & 1))) & 0xffff;
      for (let draw = first; draw < first + size; draw++) {
        const product = remainder * (this.poolSize - draw);
        this.places[candidate * this.draws + draw] = product >>> 16;
        remainder = product & 0xffff;
      }
      if (remainder < threshold) this.rejected[candidate] = 1;
    }
  }
}
