import { sum } from "../../basics/combinatorics.js";
import { chiSquaredTail } from "./distributions.js";

export interface Fit {
  chi_squared: number;
  df: number;
  p_value: number;
}

export interface FitCell {
  observed: number;
  expected: number;
}

const LEAST_EXPECTED = 5;

/** Pearson's test; null when pooling leaves one cell. Cells that expect nothing are the caller's to judge. */
export function goodnessOfFit(cells: readonly FitCell[]): Fit | null {
  const pooled = poolThinCells(cells);
  if (pooled.length < 2) return null;
  const chiSquared = sum(pooled.map(({ observed, expected }) => (observed - expected) ** 2 / expected));
  return { chi_squared: chiSquared, df: pooled.length - 1, p_value: chiSquaredTail(chiSquared, pooled.length - 1) };
}

/** Joins the cells that expect under 5, and then the next rarest too, since a thin pool raises false alarms. */
export function poolThinCells(cells: readonly FitCell[]): FitCell[] {
  const sorted = cells.filter(({ expected }) => expected > 0).sort((a, b) => a.expected - b.expected);
  const pool = { observed: 0, expected: 0 };
  let joined = 0;
  for (; joined < sorted.length && Math.min(pool.expected, sorted[joined].expected) < LEAST_EXPECTED; joined++) {
    pool.observed += sorted[joined].observed;
    pool.expected += sorted[joined].expected;
  }
  return joined === 0 ? [] : [pool, ...sorted.slice(joined)];
}
