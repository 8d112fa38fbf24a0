// Ticks are chosen here, not by Plot, since the margins are sized by their labels before it draws.

import { grouped } from "../../basics/words.js";

/** Parsed, since `10 ** exponent` is not always the nearest double. */
function powerOfTen(exponent: number): number {
  return Number(`1e${exponent}`);
}

/** The powers of ten just outside `low` and `high`, and up to `most` ticks from the upper one down. */
export function decades(low: number, high: number, most: number): { domain: number[]; ticks: number[] } {
  const top = Math.ceil(Math.log10(high));
  const bottom = Math.min(top - 1, Math.floor(Math.log10(low)));
  const step = Math.ceil((top - bottom + 1) / most);
  const length = Math.floor((top - bottom) / step) + 1;
  return {
    domain: [powerOfTen(bottom), powerOfTen(top)],
    ticks: Array.from({ length }, (_, index) => powerOfTen(top - index * step)),
  };
}

/** Round numbers from `low` to `high`, at most about `most` of them. */
export function roundTicks(low: number, high: number, most: number): number[] {
  const least = (high - low) / most;
  const unit = powerOfTen(Math.floor(Math.log10(least)));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= least) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** A round number without the noise of binary fractions, and with a true minus sign. */
export function plainTick(value: number): string {
  const size = Number(Math.abs(value).toPrecision(10));
  return `${value < 0 ? "−" : ""}${size > 0 && size < 1e-6 ? size.toExponential() : grouped(size)}`;
}

export function percentTick(share: number): string {
  return `${plainTick(100 * share)}%`;
}
