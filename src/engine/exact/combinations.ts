import { choose } from "../../basics/combinatorics.js";

/** Steps through the ways to pick `size` of `count` places, in dictionary order, from the way numbered `first`. */
export class Combinations {
  /** Ascending. */
  readonly places: Int32Array;
  private readonly slack: number;

  constructor(count: number, size: number, first: number) {
    this.places = new Int32Array(size);
    this.slack = count - size;
    for (let index = 0, place = 0, skip = first; index < size; index++, place++) {
      const startingAt = (start: number): number => choose(count - 1 - start, size - 1 - index);
      for (; skip >= startingAt(place); place++) skip -= startingAt(place);
      this.places[index] = place;
    }
  }

  /** Moves on to the next way, and returns the first index that changed; -1 after the last way. */
  advance(): number {
    const { places } = this;
    let changed = places.length - 1;
    while (changed >= 0 && places[changed] === this.slack + changed) changed--;
    if (changed < 0) return changed;
    places[changed]++;
    for (let index = changed + 1; index < places.length; index++) places[index] = places[index - 1] + 1;
    return changed;
  }
}
