import { seatRow } from "../../engine/evaluators/showdown.js";
import { quotient } from "../../engine/stats/fraction.js";
import type { Tally } from "../../engine/tally.js";
import type { Game } from "../../model/game.js";

/** How often a seat shares the pot each number of ways, by its rule. Entry 1 is its wins, and entry 0 its losses. */
export function sharesByRule(game: Game, tally: Tally, seat: number): ReadonlyMap<number, number>[] {
  return Array.from({ length: game.rules.length + 1 }, (_, rule) => tally[seatRow(game, seat, rule)] ?? new Map());
}

export interface PotShare {
  /** The mean share of the pot. */
  equity: number;
  squaredDeviations: number;
}

/** Worked out in exact fractions and rounded once, so that no digit depends on the order of adding. */
export function potShare(game: Game, tally: Tally, seat: number, deals: number): PotShare {
  // The sum of the shares is `shares / scale`, and that of their squares `squares / scale²`.
  let [shares, squares, scale] = [0n, 0n, 1n];
  for (const [ways, count] of sharesByRule(game, tally, seat).flatMap((counts) => [...counts])) {
    if (ways === 0) continue;
    const step = scale % BigInt(ways) === 0n ? 1n : BigInt(ways);
    scale *= step;
    const share = scale / BigInt(ways);
    [shares, squares] = [shares * step + BigInt(count) * share, squares * step ** 2n + BigInt(count) * share ** 2n];
  }
  const total = BigInt(deals);
  return {
    equity: quotient(shares, scale * total),
    squaredDeviations: quotient(squares * total - shares ** 2n, scale ** 2n * total),
  };
}
