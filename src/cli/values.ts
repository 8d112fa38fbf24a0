import { InvalidArgumentError } from "commander";
import { FORMATS, type Format } from "../formats/write/output.js";

// Readers of option values. Commander puts the option and the value in front of their complaints.

const POWERS: Record<string, number> = { "": 0, k: 3, m: 6, b: 9, g: 9, t: 12 };
const COUNT = /^(\d+|\d{1,3}(?:[,_]\d{3})+)(?:\.(\d+))?(?:e\+?(\d{1,3}))?([kmbgt]?)$/;
const DECIMAL = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%?)$/i;

/** 1000000, 1,000,000, 1_000_000, 1e6 or 1M. Worked out in whole numbers, so that 1.1k is 1,100 exactly. */
export function parseCount(text: string): number {
  const [, whole, decimals = "", exponent = "0", unit] = COUNT.exec(text.trim().toLowerCase()) ?? [];
  // "1.000" is a thousand in half the world, and must not pass as one.
  const isScaled = exponent !== "0" || unit !== "";
  if (whole !== undefined && (decimals === "" || isScaled)) {
    const scaled = BigInt(whole.replace(/[,_]/g, "") + decimals) * 10n ** BigInt(Number(exponent) + POWERS[unit]);
    const divisor = 10n ** BigInt(decimals.length);
    if (scaled / divisor > Number.MAX_SAFE_INTEGER) throw new InvalidArgumentError("The most is 2^53 - 1.");
    if (scaled > 0n && scaled % divisor === 0n) return Number(scaled / divisor);
  }
  throw new InvalidArgumentError("Expected a whole number above 0, such as 1000, 1,000,000, 1e6 or 2.5M.");
}

export function parseWhole(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Expected a whole number.");
}

/** A share between 0 and 1: 0.001 or 0.1%. */
export function parseShare(text: string): number {
  const share = shareOf(text, () => false);
  if (share > 0 && share < 1) return share;
  throw new InvalidArgumentError("Expected a number between 0 and 1, such as 0.001 or 0.1%.");
}

/** 0.95, 95 or 95%. */
export function parseConfidence(text: string): number {
  const share = shareOf(text, (value) => value > 1);
  if (share > 0 && share < 1) return share;
  throw new InvalidArgumentError("Expected a level between 0 and 100%, such as 0.95, 95 or 95%.");
}

function shareOf(text: string, meansPercent: (value: number) => boolean): number {
  const [, digits, sign] = DECIMAL.exec(text.trim()) ?? [];
  const value = Number(digits);
  // Rounded, since 99.9 / 100 is not quite 0.999.
  return sign === "%" || meansPercent(value) ? Number((value / 100).toPrecision(15)) : value;
}

export function parseShard(text: string): { index: number; count: number } {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Expected I/N with I from 1 to N, such as 3/8.");
}

export function parseFormat(text: string): Format {
  const format = FORMATS.find((name) => name === text.toLowerCase().replace(/^md$/, "markdown"));
  if (format) return format;
  throw new InvalidArgumentError(`Allowed choices are ${FORMATS.join(", ")}.`);
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
