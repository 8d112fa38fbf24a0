import { grouped } from "./words.js";

/** Shown where a figure is undefined. */
const BLANK = "-";

const MOST_DECIMALS = 10;

/** To four significant digits, or `decimals` places. Only 0 prints as 0%, and only 1 as 100%. */
export function percent(share: number | null, decimals?: number): string {
  if (share === null) return BLANK;
  if (share === 0 || share === 1) return `${100 * share}%`;
  const value = 100 * share;
  let places = decimals ?? decimalsFor(value, 4);
  while (places < 15 && [0, 100].includes(Number(value.toFixed(places)))) places++;
  return `${value < 1 && places > MOST_DECIMALS ? value.toExponential(3) : value.toFixed(places)}%`;
}

/** The decimal places that show `digits` significant digits of a positive number. */
export function decimalsFor(value: number, digits: number): number {
  return Math.max(0, digits - 1 - Math.floor(Math.log10(value)));
}

/** The N of "1 in N", to four significant digits and never fewer than one decimal. */
export function oneIn(ratio: number | null): string {
  return ratio === null ? BLANK : decimal(ratio, Math.max(1, decimalsFor(ratio, 4)));
}

/** What a bet gives back, which may be over 100%, or below 0. */
export function returnPercent(mean: number, places = 4): string {
  return `${decimal(100 * mean, places)}%`;
}

export function significant(value: number | null, digits: number): string {
  return decimal(value, value ? Math.min(20, decimalsFor(Math.abs(value), digits)) : 0);
}

export function decimal(value: number | null, places: number): string {
  if (value === null) return BLANK;
  const rounded = Number(value.toFixed(places));
  // A value that rounds to 0 has no sign.
  const [whole, tail] = Math.abs(rounded).toFixed(places).split(".");
  return `${rounded < 0 ? "-" : ""}${grouped(Number(whole))}${tail === undefined ? "" : `.${tail}`}`;
}

/** A confidence level: 0.95 is "95%". */
export function level(confidence: number): string {
  return `${Number((100 * confidence).toPrecision(12))}%`;
}

/** "= 0.42", or a bound where the digits would mean nothing. */
export function pValue(value: number): string {
  if (value < 1e-300) return "< 1e-300";
  return `= ${value < 0.0001 ? value.toExponential(1) : value.toFixed(decimalsFor(value, 2))}`;
}

/** The places at which an interval's half-width, as a percentage, has two significant digits. */
export function intervalDecimals(low: number | null, high: number | null): number | undefined {
  return low === null || high === null || high <= low ? undefined : decimalsFor(50 * (high - low), 2);
}

export function percentRange(low: number | null, high: number | null): string {
  const decimals = intervalDecimals(low, high);
  return low === null ? BLANK : `${percent(low, decimals).slice(0, -1)}–${percent(high, decimals)}`;
}

/** To three digits, as `-n` reads it: 2,500,000 is "2.5M". */
export function compact(value: number): string {
  const thousands = Math.min(4, Math.floor((String(Math.floor(value)).length - 1) / 3));
  return `${grouped(Number((value / 1000 ** thousands).toPrecision(3)))}${["", "k", "M", "B", "T"][thousands]}`;
}
