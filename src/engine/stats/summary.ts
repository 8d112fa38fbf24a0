import { decimalsOf, digitsOf } from "../../basics/decimal.js";
import type { TallyEntry } from "../tally.js";
import { quotient } from "./fraction.js";

/** Null where there are no hands; `mean` and `sd` also in a ranked game, whose scores only give an order. */
export interface Summary {
  mean: number | null;
  /** The population's. */
  sd: number | null;
  min: number | null;
  max: number | null;
  /** The lowest that qualifies, as is the mode. */
  median: number | null;
  mode: number | null;
  distinct_scores: number | null;
}

/** `entries` are highest first, as `entriesOf` gives them. */
export function summarize(entries: readonly TallyEntry[], ranked: boolean): Summary {
  const ascending: { score: number; count: number }[] = [];
  let total = 0;
  for (const { score, count } of entries.toReversed()) {
    const last = ascending[ascending.length - 1];
    if (last?.score === score) last.count += count;
    else ascending.push({ score, count });
    total += count;
  }
  if (total === 0) return { mean: null, sd: null, min: null, max: null, median: null, mode: null, distinct_scores: 0 };

  let upTo = 0;
  const median = ascending.find(({ count }) => (upTo += count) >= total - upTo);
  return {
    ...(ranked ? { mean: null, sd: null } : moments(ascending)),
    min: ascending[0].score,
    max: ascending[ascending.length - 1].score,
    median: median!.score,
    mode: ascending.reduce((most, next) => (next.count > most.count ? next : most)).score,
    distinct_scores: ascending.length,
  };
}

/** In whole numbers until the last step, so that no digit depends on the order of adding. */
export function moments(entries: readonly { score: number; count: number | bigint }[]): { mean: number; sd: number } {
  const decimals = entries.reduce((most, { score }) => Math.max(most, decimalsOf(score)), 0);
  let [hands, scores, squares] = [0n, 0n, 0n];
  for (const entry of entries) {
    const [score, count] = [BigInt(digitsOf(entry.score, decimals)), BigInt(entry.count)];
    hands += count;
    scores += count * score;
    squares += count * score * score;
  }
  const whole = hands * 10n ** BigInt(decimals);
  return { mean: quotient(scores, whole), sd: Math.sqrt(quotient(hands * squares - scores * scores, whole * whole)) };
}
