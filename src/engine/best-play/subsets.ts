import { choose } from "../../basics/combinatorics.js";

/** `below[i]` is the number of the first set without its i-th lowest place. */
type RunVisitor = (first: number, length: number, below: Int32Array, places: Int32Array) => void;

/** Numbers the sets of each size of a pool's places: the i-th lowest place p, from 0, adds C(p, i + 1). */
export class Subsets {
  private readonly terms: Int32Array;

  constructor(
    readonly poolSize: number,
    mostCards: number,
  ) {
    this.terms = Int32Array.from({ length: mostCards * poolSize }, (_, at) =>
      choose(at % poolSize, Math.floor(at / poolSize) + 1),
    );
  }

  term(position: number, place: number): number {
    return this.terms[position * this.poolSize + place];
  }

  count(size: number): number {
    return choose(this.poolSize, size);
  }

  /**
   * Goes through the sets of one size in runs, whose sets differ only in their lowest place: 0, 1, 2 and so on. Along
   * a run, the numbers of the sets count up by one, and so do those of their subsets that keep the lowest place.
   */
  forEachRun(size: number, visit: RunVisitor): void {
    const places = new Int32Array(size);
    const below = new Int32Array(size);
    // `first` has the terms of the places above `position`, and `shifted` the same once they have moved down by one.
    const fill = (position: number, end: number, first: number, shifted: number): void => {
      if (position === 0) {
        below[0] = shifted;
        for (let left = 1, lower = 0, upper = shifted; left < size; left++) {
          upper -= this.term(left - 1, places[left]);
          below[left] = lower + upper;
          lower += this.term(left, places[left]);
        }
        return visit(first, end, below, places);
      }
      for (let place = position; place < end; place++) {
        places[position] = place;
        fill(position - 1, place, first + this.term(position, place), shifted + this.term(position - 1, place));
      }
    };
    fill(size - 1, this.poolSize, 0, 0);
  }

  /** For each set one smaller than `size`, the sum over the sets that hold it. With `keys`, which are by set, `values` is by key. */
  gather(size: number, values: Float64Array, keys?: Uint16Array): Float64Array {
    const sums = new Float64Array(this.count(size - 1));
    this.forEachRun(size, (first, length, below) => {
      let all = 0;
      for (let lowest = 0; lowest < length; lowest++) {
        const value = values[keys ? keys[first + lowest] : first + lowest];
        if (value === 0) continue;
        all += value;
        for (let left = 1; left < size; left++) sums[below[left] + lowest] += value;
      }
      sums[below[0]] += all;
    });
    return sums;
  }

  /** The reverse: adds to each set of `size` the values of its subsets one smaller, divided by `divisor`. */
  spread(size: number, values: Float64Array, divisor: number, sums: Float64Array, keys?: Uint16Array): void {
    this.forEachRun(size, (first, length, below) => {
      const shared = values[below[0]];
      for (let lowest = 0; lowest < length; lowest++) {
        let value = shared;
        for (let left = 1; left < size; left++) value += values[below[left] + lowest];
        sums[keys ? keys[first + lowest] : first + lowest] += value / divisor;
      }
    });
  }
}
