import { insertSorted } from "../../basics/combinatorics.js";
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

  /** `visit` gets the product of the hands' weights. With `fixed`, only the seatings that give the first ranges those hands. */
  each(visit: (weight: number) => void, fixed: readonly number[] = []): void {
    this.triesLeft = Infinity;
    this.seat(0, 1, visit, fixed);
  }

  /** How many there are, up to `enough`; undefined if that takes more than so many tries of a hand. */
  count(tries: number, enough = Infinity): number | undefined {
    let count = 0;
    this.triesLeft = tries;
    const visit = (): void => {
      if (++count === enough) this.triesLeft = 0;
    };
    this.seat(0, 1, visit, []);
    return this.triesLeft > 0 || count === enough ? count : undefined;
  }

  private seat(index: number, weight: number, visit: (weight: number) => void, fixed: readonly number[]): void {
    if (index === this.ranges.length) return visit(weight);
    const { size, places, weights } = this.ranges[index];
    const { held } = this;
    const isFixed = index < fixed.length;
    const end = isFixed ? fixed[index] + 1 : weights.length;
    for (let hand = isFixed ? fixed[index] : 0; hand < end && this.triesLeft-- > 0; hand++) {
      let clashes = 0;
      for (let card = hand * size; card < (hand + 1) * size; card++) clashes += held[places[card]];
      if (clashes > 0) continue;
      this.hands[index] = hand;
      for (let card = hand * size; card < (hand + 1) * size; card++) held[places[card]] = 1;
      this.seat(index + 1, weight * weights[hand], visit, fixed);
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

/** Whether the ranges are sure to have no seating. Where that is hard to tell, the answer is no. */
export function alwaysClash(ranges: readonly Range[], poolSize: number): boolean {
  const narrowFirst = ranges.toSorted((a, b) => a.weights.length - b.weights.length);
  const found = new Seatings(narrowFirst, poolSize).count(TRIES, 1);
  return found === undefined ? needTooManyCards(ranges, poolSize) : found === 0;
}

/**
 * The pigeonhole test. With the pool sorted by how often the ranges use each card, do they need more than n of the
 * first n cards? Five ranges that each need an ace do.
 */
function needTooManyCards(ranges: readonly Range[], poolSize: number): boolean {
  const demand = new Float64Array(poolSize);
  for (const { places, weights } of ranges)
    for (let card = 0; card < places.length; card++) demand[places[card]] += 1 / weights.length;
  const byDemand = [...demand.keys()].sort((a, b) => demand[b] - demand[a]);
  const positionOf = Uint16Array.from(demand.keys(), (place) => byDemand.indexOf(place));
  // For each card that is needed: its latest possible position in that order.
  const latestPositions = ranges.flatMap(({ size, places }) => {
    const furthest = Array<number>(size).fill(0);
    const positions = new Int32Array(size);
    for (let start = 0; start < places.length; start += size) {
      for (let card = 0; card < size; card++) insertSorted(positions, card, positionOf[places[start + card]]);
      for (let card = 0; card < size; card++) furthest[card] = Math.max(furthest[card], positions[card]);
    }
    return furthest;
  });
  return latestPositions.sort((a, b) => a - b).some((latest, taken) => latest < taken);
}
