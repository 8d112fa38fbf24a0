import { InvalidArgumentError } from "commander";
import { InputError } from "../basics/errors.js";
import { readCount } from "../basics/number-input.js";
import { FORMATS, type Format } from "../formats/write/output.js";

// Readers of option values. Commander puts the option and the value in front of their complaints.

const DECIMAL = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%?)$/i;

export function parseCount(text: string): number {
  try {
    return readCount(text);
  } catch (error) {
    throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
  }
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
