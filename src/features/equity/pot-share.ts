import { type Shares, seatRow, sharesOf } from "../../engine/evaluators/showdown.js";
import type { WeightedTally } from "../../engine/plan/showdowns.js";
import { quotient } from "../../engine/stats/fraction.js";
import type { Tally } from "../../engine/tally.js";
import type { Showdown } from "./showdown.js";

/** Deals by their weight, which is the sum of the tallies, each times its factor, over the scale. */
export interface WeightedTallies {
  tallies: WeightedTally[];
  scale: bigint;
}

export function unweighted(tally: Tally): WeightedTallies {
  return { tallies: [{ tally, factor: 1n }], scale: 1n };
}

/** The deals in which a seat ends with one rule, and shares the pot in one way. */
export interface SeatOutcome extends Shares {
  rule: number;
  count: bigint;
}

/** Past the last seat come the groups of the first seat's range. */
export function outcomesOf({ game, piles }: Showdown, { tallies }: WeightedTallies, seat: number): SeatOutcome[] {
  return tallies.flatMap(({ tally, factor }) =>
    Array.from({ length: game.rules.length + 1 }, (_, rule) =>
      [...(tally[seatRow(game, seat, rule)] ?? [])].map(([value, count]) => ({
        rule,
        count: BigInt(count) * factor,
        ...sharesOf(value, piles.length - 1),
      })),
    ).flat(),
  );
}

export function dealCountOf(outcomes: readonly SeatOutcome[]): bigint {
  return outcomes.reduce((total, { count }) => total + count, 0n);
}

export interface PotShare {
  /** The mean share of the pot. */
  equity: number;
  squaredDeviations: number;
}

/** Worked out in exact fractions and rounded once, so that no digit depends on the order of adding. */
export function potShare(outcomes: SeatOutcome[], halves: (keyof Shares)[] = ["high", "low"]): PotShare {
  // The sum of the shares is `shares / scale`, and that of their squares `squares / scale²`.
  let [shares, squares, scale] = [0n, 0n, 1n];
  for (const outcome of outcomes) {
    // Each half that the seat has a part in brings one over this.
    const divisors = halves
      .map((half) => BigInt((outcome[half] ?? 0) * (outcome.low === undefined ? 1 : 2)))
      .filter(Boolean);
    for (const divisor of divisors) {
      if (scale % divisor !== 0n)
        [shares, squares, scale] = [shares * divisor, squares * divisor ** 2n, scale * divisor];
    }
    const share = divisors.reduce((sum, divisor) => sum + scale / divisor, 0n);
    shares += outcome.count * share;
    squares += outcome.count * share ** 2n;
  }
  const total = dealCountOf(outcomes);
  return {
    equity: quotient(shares, scale * total),
    squaredDeviations: quotient(squares * total - shares ** 2n, scale ** 2n * total),
  };
}
