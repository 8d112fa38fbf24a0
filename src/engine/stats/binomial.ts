import { chiSquaredTail } from "./distributions.js";

/** From this variance on, the normal curve is as good as the sum, which would take millions of terms. */
const NORMAL_VARIANCE = 1e10;

/** The exact two-sided test: twice the chance of `hits` or a count further from the mean on that side. */
export function binomialPValue(hits: number, trials: number, chance: number): number {
  const mean = trials * chance;
  if (chance === 0 || chance === 1) return hits === mean ? 1 : 0;
  const variance = mean * (1 - chance);
  if (variance > NORMAL_VARIANCE) return chiSquaredTail((hits - mean) ** 2 / variance, 1);
  const tail =
    hits >= mean ? upperTail(hits, trials, chance, 1 - chance) : upperTail(trials - hits, trials, 1 - chance, chance);
  return Math.min(1, 2 * tail);
}

/** Terms only fall from `hits` on, so the sum ends where they no longer count. */
function upperTail(hits: number, trials: number, chance: number, missChance: number): number {
  let total = 0;
  for (let count = hits, term = 1; term > total * 1e-17; count++) {
    total += term;
    term *= ((trials - count) / (count + 1)) * (chance / missChance);
  }
  return total * Math.exp(logMass(hits, trials, chance, missChance));
}

/** By Stirling's formula, arranged so that no two huge logarithms are subtracted. */
function logMass(hits: number, trials: number, chance: number, missChance: number): number {
  const misses = trials - hits;
  if (misses === 0) return trials * (missChance < 0.5 ? Math.log1p(-missChance) : Math.log(chance));
  const deviance = (count: number, mean: number): number => count * Math.log1p((count - mean) / mean) - (count - mean);
  const corrections = stirlingError(trials) - stirlingError(hits) - stirlingError(misses);
  const spread = Math.log(trials / (2 * Math.PI * hits * misses)) / 2;
  return corrections + spread - deviance(hits, trials * chance) - deviance(misses, trials * missChance);
}

/** log(n!) less Stirling's approximation of it. */
function stirlingError(n: number): number {
  if (n > 20) return 1 / (12 * n) - 1 / (360 * n ** 3) + 1 / (1260 * n ** 5);
  let logFactorial = 0;
  for (let factor = 2; factor <= n; factor++) logFactorial += Math.log(factor);
  return logFactorial - (n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2);
}
