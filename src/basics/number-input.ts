// Checks and reads the numbers that users give as options.

import { InputError } from "./errors.js";
import { grouped } from "./words.js";

export function wholeNumber(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a whole number from ${least} to ${grouped(most)}, not ${String(value)}`);
}

export function fraction(name: string, value: number): number {
  if (typeof value === "number" && value > 0 && value < 1) return value;
  throw new InputError(`${name} must lie between 0 and 1, not ${String(value)}`);
}

const POWERS: Record<string, number> = { "": 0, k: 3, m: 6, b: 9, g: 9, t: 12 };
const COUNT = /^(\d+|\d{1,3}(?:[,_]\d{3})+)(?:\.(\d+))?(?:e\+?(\d{1,3}))?([kmbgt]?)$/;

/** 1000000, 1,000,000, 1_000_000, 1e6 or 1M. Worked out in whole numbers, so that 1.1k is 1,100 exactly. */
export function readCount(text: string): number {
  const [, whole, decimals = "", exponent = "0", unit] = COUNT.exec(text.trim().toLowerCase()) ?? [];
  // "1.000" is a thousand in half the world, and must not pass as one.
  const isScaled = exponent !== "0" || unit !== "";
  if (whole !== undefined && (decimals === "" || isScaled)) {
    const scaled = BigInt(whole.replace(/[,_]/g, "") + decimals) * 10n ** BigInt(Number(exponent) + POWERS[unit]);
    const divisor = 10n ** BigInt(decimals.length);
    if (scaled / divisor > Number.MAX_SAFE_INTEGER) throw new InputError("The most is 2^53 - 1.");
    if (scaled > 0n && scaled % divisor === 0n) return Number(scaled / divisor);
  }
  throw new InputError("Expected a whole number above 0, such as 1000, 1,000,000, 1e6 or 2.5M.");
}
