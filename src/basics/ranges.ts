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
