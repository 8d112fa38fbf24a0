import { choose } from "../../basics/combinatorics.js";
import type { Resumable } from "../work/job.js";

/** `below[i]` is the number of the first set without its i-th lowest place. */
type RunVisitor = (first: number, length: number, below: Int32Array, places: Int32Array) => void;

const SETS_BETWEEN_PAUSES = 1024;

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
  *forEachRun(size: number, visit: RunVisitor): Resumable<void> {
    const places = Int32Array.from({ length: size }, (_, position) => position);
    const below = new Int32Array(size);
    const sets = this.count(size);
    for (let first = 0; first < sets; ) {
      first = this.visitRuns(first, places, below, visit);
      yield first / sets;
    }
  }

  /** Visits some runs from set `first` on, whose places are `places`, and gives the number of the next set. */
  private visitRuns(first: number, places: Int32Array, below: Int32Array, visit: RunVisitor): number {
    const size = places.length;
    const sets = this.count(size);
    let set = first;
    while (set < Math.min(sets, first + SETS_BETWEEN_PAUSES)) {
      // `upper` sums the terms above the omitted place, each moved down a position, and `lower` those below it.
      let upper = 0;
      for (let position = 1; position < size; position++) upper += this.term(position - 1, places[position]);
      below[0] = upper;
      for (let omitted = 1, lower = 0; omitted < size; omitted++) {
        upper -= this.term(omitted - 1, places[omitted]);
        below[omitted] = lower + upper;
        lower += this.term(omitted, places[omitted]);
      }
      const length = size > 1 ? places[1] : this.poolSize;
      visit(set, length, below, places);
      set += length;
      let moved = 1;
      for (; moved + 1 < size && places[moved] + 1 === places[moved + 1]; moved++) places[moved] = moved;
      places[moved]++;
    }
    return set;
  }

  /** For each set of `size - 1`, the sum over its supersets of `values[set]`, or with `keys`, `values[keys[set]]`. */
  *sumOverSupersets(size: number, values: Float64Array, keys?: Uint16Array): Resumable<Float64Array> {
    const sums = new Float64Array(this.count(size - 1));
    yield* this.forEachRun(size, (first, length, below) => {
      let runTotal = 0;
      for (let lowest = 0; lowest < length; lowest++) {
        const value = values[keys ? keys[first + lowest] : first + lowest];
        if (value === 0) continue;
        runTotal += value;
        for (let omitted = 1; omitted < size; omitted++) sums[below[omitted] + lowest] += value;
      }
      sums[below[0]] += runTotal;
    });
    return sums;
  }

  /** The reverse: adds to each set of `size` the values of its subsets one smaller, divided by `divisor`. */
  addFromSubsets(
    size: number,
    values: Float64Array,
    divisor: number,
    sums: Float64Array,
    keys?: Uint16Array,
  ): Resumable<void> {
    return this.forEachRun(size, (first, length, below) => {
      const shared = values[below[0]];
      for (let lowest = 0; lowest < length; lowest++) {
        let value = shared;
        for (let omitted = 1; omitted < size; omitted++) value += values[below[omitted] + lowest];
        sums[keys ? keys[first + lowest] : first + lowest] += value / divisor;
      }
    });
  }
}
