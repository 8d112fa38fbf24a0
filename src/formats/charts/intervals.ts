import { percentRange } from "../../basics/figures.js";
import { grouped } from "../../basics/words.js";
import type { Marks, Plot } from "./plot.js";

export interface DrawnInterval {
  /** Its row or column. */
  index: number;
  low: number;
  estimate: number;
  high: number;
  missed: boolean;
  title?: string;
}

/** A count in a sample, with the interval of its probability. */
export interface SampledCount {
  count: number;
  total: number;
  ci_low: number | null;
  ci_high: number | null;
}

export function intervalInWords(name: string, { count, total, ci_low, ci_high }: SampledCount): string {
  return `${name}: ${grouped(count)} of ${grouped(total)}, ${percentRange(ci_low, ci_high)}`;
}

/** A miss differs in shape and weight as well as in colour, so that it shows in a grey print. */
export function intervalMarks(
  plot: Plot,
  intervals: DrawnInterval[],
  direction: "across" | "up",
  radius: number,
): Marks {
  return [false, true].map((missed) => {
    const group = intervals.filter((interval) => interval.missed === missed);
    const stroke = missed ? "var(--miss)" : "var(--accent)";
    const line = { stroke, strokeWidth: radius * (missed ? 0.8 : 0.5) };
    const dot = missed
      ? ({ symbol: "diamond2", r: radius + 1.5, stroke, fill: "var(--paper)", ariaDescription: "missed" } as const)
      : { r: radius, fill: stroke };
    return direction === "across"
      ? [
          plot.ruleY(group, { ...line, y: "index", x1: "low", x2: "high" }),
          plot.dot(group, { ...dot, y: "index", x: "estimate", title: "title" }),
        ]
      : [
          plot.ruleX(group, { ...line, x: "index", y1: "low", y2: "high" }),
          plot.dot(group, { ...dot, x: "index", y: "estimate", title: "title" }),
        ];
  });
}
