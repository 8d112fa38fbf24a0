import { decimalsOf } from "../../../basics/decimal.js";
import { decimal } from "../../../basics/figures.js";

/** The decimal mark. The other of the two groups digits. */
export type DecimalMark = "." | ",";

export const MARKS: readonly DecimalMark[] = [".", ","];

/** A number with the precision and the look that it was printed with. */
export interface Numeral {
  value: number;
  mark: DecimalMark;
  decimals: number;
  exponent: number | undefined;
  /** Significant digits, trailing zeros included. */
  digits: number;
  /** The zeros that end a whole number, which may stand for rounding. */
  zeros: number;
  /** What stands between groups of digits; empty if nothing does. */
  grouping: string;
  /** Of the fraction that ends a mixed number: 3 for "2 1/3", which is rounded to thirds. */
  denominator?: number;
}

export type Accuracy = "right" | "truncated" | "float" | "zero" | "wrong";

const GROUPED = /^[1-9]\d{0,2}(?:([., _'’])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;

/** Undefined if the text is no number where `mark` is the decimal mark. */
export function readNumeral(text: string, mark: DecimalMark): Numeral | undefined {
  if (text.includes("/")) return readMixed(text, mark);
  const [mantissa, power] = text.split("e");
  const [whole, spacedTail = "", ...rest] = mantissa.split(mark);
  const tail = spacedTail.replace(/(?<=\d{3}) /g, "");
  if (rest.length > 0 || !/^\d*$/.test(tail) || !(/^\d*$/.test(whole) || GROUPED.test(whole))) return undefined;
  const plain = whole.replace(/\D/g, "");
  const value = Number(`${plain}.${tail}e${power ?? 0}`);
  if (!Number.isFinite(value)) return undefined;
  const significant = (plain + tail).replace(/^0+/, "");
  return {
    value,
    mark,
    decimals: tail.length,
    exponent: power === undefined ? undefined : Number(power),
    digits: significant.length,
    zeros: tail === "" ? significant.length - significant.replace(/0+$/, "").length : 0,
    grouping: /\D/.exec(whole)?.[0] ?? "",
  };
}

function readMixed(text: string, mark: DecimalMark): Numeral | undefined {
  const [, digits, top, bottom] = /^(.+)[ +](\d+)\/(\d+)$/.exec(text)!;
  const whole = readNumeral(digits, mark);
  const denominator = Number(bottom);
  if (!whole || whole.decimals > 0 || Number(top) >= denominator) return undefined;
  return { ...whole, value: whole.value + Number(top) / denominator, zeros: 0, denominator };
}

/** The place value of the last digit. */
export function unitOf({ exponent = 0, decimals, denominator = 1 }: Numeral): number {
  return 10 ** (exponent - decimals) / denominator;
}

/** Whether `actual`, rounded or else cut off at the numeral's last digit, gives the numeral. */
export function accuracyOf(numeral: Numeral, actual: number): Accuracy {
  const { value, digits, zeros } = numeral;
  if (actual < 0) return accuracyOf({ ...numeral, value: -value }, -actual);
  if (actual === 0 || !Number.isFinite(actual)) return value === actual ? "right" : "wrong";
  const unit = unitOf(numeral);
  if (value === 0) return actual < unit ? "zero" : "wrong";
  // A double printed in full carries the errors of its own arithmetic; elsewhere the tolerance only lets ties go either way.
  const tolerance = actual * (digits >= 14 ? 1e-14 : 1e-15);
  const secondDigit = 10 ** (Math.floor(Math.log10(actual)) - 1);
  const coarsest = Math.max(unit, Math.min(unit * 10 ** zeros, secondDigit));
  if (Math.abs(value - actual) <= coarsest / 2 + tolerance) return "right";
  if (value < actual && actual - value < unit - tolerance) return "truncated";
  // Java and C print a single-precision float with eight or nine digits, of which seven hold.
  const isFloat = (digits === 8 || digits === 9) && Number(Math.fround(value).toPrecision(digits)) === value;
  return isFloat && value < 100 && Math.abs(value - actual) <= actual * 2 ** -23 ? "float" : "wrong";
}

/** `actual` written as `like` is, with more decimals where it would otherwise show fewer than two digits. */
export function writtenLike(like: Numeral, actual: number, isExact = false): string {
  let text: string;
  if (isExact) text = decimal(actual, decimalsOf(actual));
  else if (like.digits >= 15) text = String(actual);
  else if (like.exponent !== undefined) text = actual.toExponential(Math.max(1, like.digits - 1));
  else {
    const needed = Number.isInteger(actual) ? 0 : 1 - Math.floor(Math.log10(Math.abs(actual)));
    text = decimal(actual, Math.min(30, Math.max(like.denominator ? 2 : like.decimals, needed)));
  }
  const grouping = like.grouping || (like.value < 1000 && like.mark === "." ? "," : "");
  return text.replace(/[.,]/g, (sign) => (sign === "." ? like.mark : grouping));
}
