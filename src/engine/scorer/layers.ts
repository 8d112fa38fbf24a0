import { LIMITS } from "../../model/limits.js";

/** Cards as rank bitmasks: `masks[k]` has the ranks held more than k times. Wild cards are only counted. */
export class Layers {
  readonly masks = new Int32Array(LIMITS.handSize + 1);
  /** How many ranks each mask has. */
  readonly widths = new Int32Array(LIMITS.handSize + 1);
  wilds = 0;
  size = 0;
  private readonly wildFace: number;

  constructor(rankCount: number) {
    this.wildFace = rankCount;
  }

  /** Replaces the cards with the first `size` of `faces`. */
  load(faces: ArrayLike<number>, size: number): this {
    for (let layer = 0; layer < this.size; layer++) this.masks[layer] = this.widths[layer] = 0;
    this.wilds = 0;
    this.size = size;
    for (let index = 0; index < size; index++) {
      if (faces[index] === this.wildFace) this.wilds++;
      else {
        const layer = this.held(faces[index]);
        this.masks[layer] |= 1 << faces[index];
        this.widths[layer]++;
      }
    }
    return this;
  }

  /** How many cards have this rank. */
  held(rank: number): number {
    let cards = 0;
    while ((this.masks[cards] >> rank) & 1) cards++;
    return cards;
  }
}
