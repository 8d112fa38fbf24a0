import { grouped } from "../../../basics/words.js";
import { widthOf } from "../../../formats/write/terminal-text.js";
import { FONT_SIZE, type Marks, type Plot } from "./canvas.js";

/** Room for tick labels and the title under them. */
export const BOTTOM_MARGIN = 44;
/** Room for the vertical axis's title, which stands above it. */
export const TOP_MARGIN = 30;

export interface Axis {
  title: string;
  ticks: number[];
  format: (tick: number) => string;
}

export function bottomAxis(plot: Plot, { title, ticks, format }: Axis, withGrid = true): Marks {
  const label = { label: title, labelAnchor: "center", labelArrow: "none", labelOffset: BOTTOM_MARGIN - 4 } as const;
  return [withGrid ? plot.gridX(ticks) : null, plot.axisX(ticks, { ...label, tickFormat: format, tickSize: 4 })];
}

export function leftAxis(plot: Plot, { title, ticks, format }: Axis): Marks {
  const label = { label: title, labelAnchor: "top", labelArrow: "none" } as const;
  return [plot.gridY(ticks), plot.axisY(ticks, { ...label, tickFormat: format, tickSize: 0, tickPadding: 6 })];
}

export function leftMargin({ ticks, format }: Axis): number {
  return Math.ceil(Math.max(...ticks.map((tick) => textWidth(format(tick))))) + 12;
}

/** In pixels, erring on the wide side: there is no font here to measure. */
export function textWidth(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    FONT_SIZE *
    (0.56 * text.length +
      0.45 * (widthOf(text) - text.length) +
      0.17 * count(/[A-Zw]/g) +
      0.3 * count(/[MWm%@]/g) -
      0.25 * count(/[ .,]/g))
  );
}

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
