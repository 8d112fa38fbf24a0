import { level, percent } from "../../../basics/figures.js";
import { counted } from "../../../basics/words.js";
import * as axes from "../../../formats/charts/axes.js";
import { intervalInWords, intervalMarks } from "../../../formats/charts/intervals.js";
import { percentTick, roundTicks } from "../../../formats/charts/ticks.js";
import { missesExact } from "../../frequencies/runs-result.js";
import type { Report } from "../report.js";
import type { ChartFigure } from "./figure.js";

export function smallRunsChart({ exact, featured, smallRuns }: Report): ChartFigure {
  const { rule, probability } = exact.rules[featured];
  const { runs, handsPerRun, pooled, spread } = smallRuns;
  const intervals = Array.from(smallRuns.rules(), ({ [featured]: row }) => ({
    index: row.run,
    low: row.ci_low!,
    estimate: row.probability!,
    high: row.ci_high!,
    missed: missesExact(row),
    title: intervalInWords(`Sample ${row.run}`, row),
  }));
  const low = Math.min(probability, ...intervals.map((interval) => interval.low));
  const high = Math.max(probability, ...intervals.map((interval) => interval.high));
  const share = { title: "Estimated probability", ticks: roundTicks(low, high, 7), format: percentTick };
  return {
    id: "small-samples",
    title: `${rule}: ${runs} samples of ${counted(handsPerRun, "hand")}`,
    caption:
      `Each sample's estimate and ${level(pooled.confidence)} interval. The line is the exact value, ${percent(probability)}. ` +
      `Intervals that miss it are orange, with a hollow diamond: here ${spread[featured].missed} of ${runs}.`,
    layOut: (plot, width) => ({
      height: 300,
      ...axes.margins(share),
      x: { type: "linear", domain: [0, runs + 1] },
      y: { type: "linear", domain: [low, high], insetBottom: 8 },
      marks: [
        axes.bottomAxis(plot, { title: "Sample", ticks: [1, ...roundTicks(2, runs, 6)], format: String }, false),
        axes.leftAxis(plot, share),
        plot.ruleY([probability]),
        intervalMarks(plot, intervals, "up", width > 500 ? 3 : 2),
      ],
    }),
  };
}
