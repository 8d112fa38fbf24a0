import { compact, level } from "../../../basics/figures.js";
import { criticalZ } from "../../../engine/stats/distributions.js";
import { FEW_HITS } from "../../../engine/stats/interval.js";
import * as axes from "../../../formats/charts/axes.js";
import { intervalInWords } from "../../../formats/charts/intervals.js";
import type { Marks, Plot, PlotOptions } from "../../../formats/charts/plot.js";
import { decades, plainTick, roundTicks } from "../../../formats/charts/ticks.js";
import type { SampleRuleRow } from "../../frequencies/sample-tables.js";
import type { Report } from "../report.js";
import type { ChartFigure } from "./figure.js";

const BAND = { fill: "var(--accent)", fillOpacity: 0.15 };
/** Enough for the band's edge to look smooth. */
const BAND_POINTS = 48;

const errorOf = ({ probability, exact }: SampleRuleRow): number => probability! - exact!;
const varianceOf = ({ exact }: SampleRuleRow): number => exact! * (1 - exact!);

/** One rule's error inside the funnel that should hold it. */
export function funnelChart({ convergence, featured, simulation }: Report): ChartFigure {
  const path = convergence.map((rows) => rows[featured]);
  const range = sizeRange(path);
  const [first, last] = range;
  const spread = criticalZ(simulation.confidence) * Math.sqrt(varianceOf(path[0]));
  const band = Array.from({ length: BAND_POINTS + 1 }, (_, step) => {
    const total = first * (last / first) ** (step / BAND_POINTS);
    return { total, low: -spread / Math.sqrt(total), high: spread / Math.sqrt(total) };
  });
  const extent = 1.05 * Math.max(band[0].high, ...path.map((row) => Math.abs(errorOf(row))));
  const axis: axes.Axis = {
    title: "Estimate − exact, in percentage points",
    ticks: roundTicks(-extent, extent, 8),
    format: (error) => plainTick(100 * error),
  };
  return {
    id: "funnel",
    title: `${path[0].rule}: the error as the sample grows`,
    caption: `One run, looked at after more and more of its hands. At any one size, about ${level(simulation.confidence)} of runs are inside the band; a run may well leave it somewhere along the way.`,
    layOut: (plot, width) =>
      overSizes(plot, width, range, axis, { type: "linear", domain: [-extent, extent] }, [
        plot.areaY(band, { ...BAND, x: "total", y1: "low", y2: "high" }),
        plot.ruleY([0], { strokeOpacity: 0.6 }),
        trace(plot, path, errorOf),
      ]),
  };
}

/** Every rule's error on log scales, where 1/√n is a straight line. */
export function shrinkingChart({ convergence, featured, simulation }: Report): ChartFigure {
  const path = convergence.map((rows) => rows[featured]);
  const others = convergence.flatMap((rows) =>
    rows.filter((row, index) => index !== featured && row.total * varianceOf(row) >= FEW_HITS),
  );
  const range = sizeRange(path);
  const z = criticalZ(simulation.confidence);
  const scaled = (row: SampleRuleRow): number => Math.abs(errorOf(row)) / Math.sqrt(varianceOf(row));
  const largest = Math.max(Math.max(1, z) / Math.sqrt(range[0]), ...[...path, ...others].map(scaled));
  const { domain, ticks } = decades(0.05 / Math.sqrt(range[1]), largest, 7);
  // An error of 0 has no place on a log scale.
  const floored = (row: SampleRuleRow): number => Math.max(domain[0], scaled(row));
  const axis = { title: "Size of the error ÷ √(p(1 − p)) (log scale)", ticks, format: plainTick };
  const slope = (factor: number) => (total: number) => Math.max(domain[0], factor / Math.sqrt(total));
  return {
    id: "shrinking",
    title: "Errors shrink along 1/√n",
    caption:
      `Scaled by its rule's exact probability p, every error follows one law: the dashed line, 1/√n. About ${level(simulation.confidence)} of the points belong in the shaded band. ` +
      `The joined points are ${path[0].rule}; grey ones are the other rules, once about ${FEW_HITS} hits are expected. Errors too small for the scale lie on its floor.`,
    layOut: (plot, width) =>
      overSizes(plot, width, range, axis, { type: "log", domain }, [
        plot.areaY(range, { ...BAND, x: range, y1: domain[0], y2: slope(z) }),
        plot.line(range, { x: range, y: slope(1), strokeDasharray: "5 4", strokeWidth: 1.2 }),
        plot.dot(others, { x: "total", y: floored, r: 2.2, fill: "var(--muted)", fillOpacity: 0.7 }),
        trace(plot, path, floored),
      ]),
  };
}

/** At least a decade, so that the smallest run still has an axis. */
function sizeRange(path: SampleRuleRow[]): number[] {
  const [first, last] = [path[0].total, path.at(-1)!.total];
  return last >= 10 * first ? [first, last] : first < 10 ? [1, 10] : [10, 100];
}

function trace(plot: Plot, path: SampleRuleRow[], y: (row: SampleRuleRow) => number): Marks {
  const title = (row: SampleRuleRow): string => intervalInWords(row.rule, row);
  return [
    plot.line(path, { x: "total", y, stroke: "var(--accent)" }),
    plot.dot(path, { x: "total", y, r: 3, fill: "var(--accent)", title }),
  ];
}

function overSizes(
  plot: Plot,
  width: number,
  range: number[],
  axis: axes.Axis,
  y: PlotOptions["y"],
  marks: Marks,
): PlotOptions {
  const ticks = decades(range[0], range[1], Math.floor(width / 45)).ticks.filter((tick) => tick <= range[1]);
  return {
    height: 280,
    ...axes.margins(axis),
    x: { type: "log", domain: range, insetLeft: 6 },
    y,
    marks: [
      axes.bottomAxis(plot, { title: "Hands dealt, n (log scale)", ticks, format: compact }),
      axes.leftAxis(plot, axis),
      marks,
    ],
  };
}
