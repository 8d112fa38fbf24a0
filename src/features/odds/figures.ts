// How the numbers of an answer are written for people.

import { decimal, intervalDecimals, oneIn, percent } from "../../basics/figures.js";
import { grouped } from "../../basics/words.js";
import { quotient, scientific } from "../../engine/stats/fraction.js";
import type { OddsRow } from "./odds-result.js";

const LONGEST_COUNT = 24;
/** Below this a double loses digits, and then becomes 0. */
const TINY = 1e-300;

/** In full, or if it is too long as 1.234e+56. CSV and JSON always have every digit. */
export function countText(count: string, longest = LONGEST_COUNT): string {
  return count.length > longest ? scientific(BigInt(count), 1n, 4) : grouped(BigInt(count));
}

export function isTiny({ count, probability }: OddsRow): boolean {
  return count !== "0" && probability! < TINY;
}

/** A share that is less than 1 may be 1 as a double, and must not look certain. */
export function shareText(share: number | null, isCertain: boolean, decimals?: number): string {
  return share !== null && share > 0.999999995 && !isCertain ? ">99.999999%" : percent(share, decimals);
}

export function chanceText(row: OddsRow): string {
  const { count, total, probability } = row;
  if (isTiny(row)) return `${scientific(100n * BigInt(count), BigInt(total), 4)}%`;
  return shareText(probability, count === total, "seed" in row ? intervalDecimals(row.ci_low, row.ci_high) : undefined);
}

export function oneInText({ count, total }: OddsRow): string {
  if (count === "0") return oneIn(null);
  const [all, hits] = [BigInt(total), BigInt(count)];
  if (total.length - count.length > 11) return scientific(all, hits, 4);
  return all % hits === 0n ? grouped(all / hits) : oneIn(quotient(all, hits));
}

/** To six significant digits, without zeros at the end. */
export function meanText(value: number | null): string {
  if (value === null) return decimal(null, 0);
  return grouped(Math.abs(value) < 1e5 ? Number(value.toPrecision(6)) : Math.round(value));
}
