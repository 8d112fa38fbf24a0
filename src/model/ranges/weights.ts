// The ways to write the weight of an entry: AA:0.5, AA:50%, AA@50 and 50:AA.

import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";

export interface WeightedEntry {
  /** The entry without its weight. */
  hands: string;
  /** From 0 to 1. */
  weight?: number;
  /** The weight, where it stands in front. */
  prefix?: string;
  /** Whether it reads as well with the weight behind: 99:75 may be nines, or a seven and a five. */
  isDoubtful?: boolean;
}

const NUMBER = /^(\d+(?:\.\d*)?|\.\d+)(?:e([-+]?\d+))?(%?)$/i;

/** `sides` are the parts of the entry around its `sign`s: colons, or else at signs. */
export function weightedEntry(entry: string, sides: string[], sign: string, notes: Set<string>): WeightedEntry {
  const [left, right] = sides;
  if (sides.length === 1) return { hands: entry };
  if (sides.length > 2) throw new InputError(`${quoted(entry)} has more than one weight`);
  if (left === "") throw new InputError(`${quoted(entry)} is a weight without a hand`);
  const outOf100 = (text: string): number => {
    const weight = valueOf(text, true);
    if (weight > 1) throw new InputError(`${quoted(entry)}: a percentage is at most 100`);
    if (weight > 0 && weight < 0.01 && !text.endsWith("%"))
      notes.add(`A weight after @ or before a colon is out of 100, so ${text} there is ${text}%.`);
    return weight;
  };
  if (NUMBER.test(right)) {
    if (sign === "@" || right.endsWith("%")) return { hands: left, weight: outOf100(right) };
    if (valueOf(right, false) <= 1) return { hands: left, weight: valueOf(right, false) };
  }
  if (sign === ":" && NUMBER.test(left) && right !== "") {
    const isDoubtful = NUMBER.test(right) && /^[1-9]{2}$/.test(left);
    return { hands: right, weight: outOf100(left), prefix: left, isDoubtful };
  }
  const advice = valueOf(right, true) <= 1 ? `write ${entry}%` : "as in AA:0.5 or AA:50%";
  throw new InputError(`${quoted(entry)}: a weight is a number from 0 to 1, or a percentage; ${advice}`);
}

/** By way of the exponent, so that 33.3% is the same double as 0.333. NaN for what is no number. */
function valueOf(text: string, isPercentage: boolean): number {
  const [, digits, exponent = 0] = NUMBER.exec(text) ?? [];
  return Number(`${digits}e${Number(exponent) - (isPercentage ? 2 : 0)}`);
}
