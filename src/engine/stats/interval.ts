export const DEFAULT_CONFIDENCE = 0.95;

/** Wilson intervals cover too little (85% at worst, for 95%) where fewer hits than this are expected. */
export const FEW_HITS = 10;

export interface Interval {
  low: number;
  high: number;
}

/**
 * Wilson's interval for the mean of `total` values between 0 and 1, from their sum and the sum of their squared
 * deviations. For hits and misses this is the usual one; it has width even if all values are alike.
 */
export function meanInterval(sum: number, squaredDeviations: number, total: number, z: number): Interval {
  const centre = (sum + (z * z) / 2) / (total + z * z);
  const half = halfWidth(squaredDeviations, total, z);
  return { low: sum === 0 ? 0 : Math.max(0, centre - half), high: sum === total ? 1 : Math.min(1, centre + half) };
}

export function halfWidth(squaredDeviations: number, total: number, z: number): number {
  return (z * Math.sqrt(squaredDeviations + (z * z) / 4)) / (total + z * z);
}

export function wilsonInterval(hits: number, total: number, z: number): Interval {
  return meanInterval(hits, hitDeviations(hits, total), total, z);
}

/** The sum of squared deviations of `hits` ones among zeros. */
export function hitDeviations(hits: number, total: number): number {
  return total === 0 ? 0 : (hits * (total - hits)) / total;
}

/** How many standard errors the hits lie from their expectation; null where there can be no error. */
export function zScore(hits: number, total: number, probability: number): number | null {
  const variance = total * probability * (1 - probability);
  return variance === 0 ? null : (hits - total * probability) / Math.sqrt(variance);
}
