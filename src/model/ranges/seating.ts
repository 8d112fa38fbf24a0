import type { Range } from "./range.js";

/** Goes through the seatings of some ranges: the ways to give each a hand, with no card in two of them. */
export class Seatings {
  /** By range: its hand in the present seating. */
  readonly hands: Int32Array;
  /** By place in the pool: 1 where that seating holds it. */
  readonly held: Uint8Array;
  private triesLeft = Infinity;

  constructor(
    private readonly ranges: readonly Range[],
    poolSize: number,
  ) {
    this.hands = new Int32Array(ranges.length);
    this.held = new Uint8Array(poolSize);
  }

  /** `visit` gets the product of the hands' weights. With `first`, only the seatings that give the first range that hand. */
  each(visit: (weight: number) => void, first?: number): void {
    this.triesLeft = Infinity;
    this.seat(0, 1, visit, first);
  }

  /** How many there are, up to `enough`; undefined if that takes more than so many tries of a hand. */
  count(tries: number, enough = Infinity): number | undefined {
    let count = 0;
    this.triesLeft = tries;
    this.seat(0, 1, () => {
      if (++count === enough) this.triesLeft = 0;
    });
    return this.triesLeft > 0 || count === enough ? count : undefined;
  }

  private seat(index: number, weight: number, visit: (weight: number) => void, only?: number): void {
    if (index === this.ranges.length) return visit(weight);
    const { size, places, weights } = this.ranges[index];
    const { held } = this;
    const end = only === undefined ? weights.length : only + 1;
    for (let hand = only ?? 0; hand < end && this.triesLeft-- > 0; hand++) {
      let clashes = 0;
      for (let card = hand * size; card < (hand + 1) * size; card++) clashes += held[places[card]];
      if (clashes > 0) continue;
      this.hands[index] = hand;
      for (let card = hand * size; card < (hand + 1) * size; card++) held[places[card]] = 1;
      this.seat(index + 1, weight * weights[hand], visit);
      for (let card = hand * size; card < (hand + 1) * size; card++) held[places[card]] = 0;
    }
  }
}

/** Some 10 ms of search. */
const TRIES = 1_000_000;

/** How many seatings there are, or more. */
export function mostSeatings(ranges: readonly Range[], poolSize: number): number {
  const all = ranges.reduce((product, { weights }) => product * weights.length, 1);
  return (ranges.length > 3 && all > TRIES ? new Seatings(ranges, poolSize).count(TRIES) : undefined) ?? all;
}

/** Whether the ranges are sure to have no seating. A long search is given up, and the answer is then no. */
export function alwaysClash(ranges: readonly Range[], poolSize: number): boolean {
  const narrowFirst = ranges.toSorted((a, b) => a.weights.length - b.weights.length);
  const isReached = new Uint8Array(poolSize);
  let [reached, needed] = [0, 0];
  for (const { size, places } of narrowFirst) {
    for (let card = 0; card < places.length && reached < poolSize; card++) {
      reached += 1 - isReached[places[card]];
      isReached[places[card]] = 1;
    }
    if (reached < (needed += size)) return true;
  }
  return new Seatings(narrowFirst, poolSize).count(TRIES, 1) === 0;
}
