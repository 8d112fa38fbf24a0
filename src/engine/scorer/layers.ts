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

export function bitCount(mask: number): number {
  let bits = mask - ((mask >>> 1) & 0x55555555);
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowestBit(mask: number): number {
  return highestBit(mask & -mask);
}
