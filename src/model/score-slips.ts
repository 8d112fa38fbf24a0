import { LIMITS } from "./limits.js";

/** A pay as casinos print it: 3/2, 3:2, 3 to 2 or 9 for 1. */
const RATIO = /^(-?\d+(?:\.\d+)?) ?(?:[/÷:]|to|for) ?([1-9]\d*)$/i;

/** For a score that is written as a number often is elsewhere: what to write here. */
export function scoreSlip(text: string): string | undefined {
  const [thousands] = /(?<![\d.])[1-9]\d{0,2}\.\d00(?!\d)/.exec(text) ?? [];
  if (thousands)
    return `in some countries ${thousands} is thousands; write ${thousands.replace(".", "")} or ${Number(thousands)}`;
  const [, top, bottom] = RATIO.exec(text) ?? [];
  if (top) return asDecimal(text, Number(top) / Number(bottom));
  if (/^-?\d+(?:\.\d+)? ?%$/.test(text)) return asDecimal(text, Number.parseFloat(text) / 100);
  if (/^-?\d+,\d\d?$/.test(text)) return asDecimal(text, Number(text.replace(",", ".")));
  return /[/÷]/.test(text.replace(/"[^"]*"|'[^']*'/g, ""))
    ? "there is no division; multiply by a decimal, as in 0.5 * a"
    : undefined;
}

function asDecimal(text: string, value: number): string {
  const rounded = Number(value.toFixed(LIMITS.scoreDecimals));
  return rounded === Number(value.toPrecision(15))
    ? `${text} must be a decimal; write ${rounded}`
    : `${text} has no exact decimal; write ${rounded}, or multiply all the scores so that this one is whole`;
}
