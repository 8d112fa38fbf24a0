import { level, percent, percentRange, returnPercent } from "../../basics/figures.js";
import { printable } from "../../basics/printable.js";
import { decades, percentTick } from "../../basics/ticks.js";
import type { ExactResult } from "../../features/frequencies/exact-result.js";
import { missesExact } from "../../features/frequencies/runs-result.js";
import type { SimulationResult } from "../../features/frequencies/sample-tables.js";
import { type Game, isPayTable } from "../../model/game.js";
import type { RowsChart, SharesChart } from "./chart.js";

export function frequencyChart({ rules }: ExactResult): RowsChart {
  const rarest = Math.min(...rules.map(({ probability }) => probability || 1));
  const { domain, ticks } = decades(rarest / 1.2, 1, 4);
  const place = (share: number): number => 1 - Math.log(share) / Math.log(domain[0]);
  return {
    kind: "rows",
    title: "Probability, on a log scale",
    ticks: ticks.map((tick) => ({ at: place(tick), label: percentTick(tick) })),
    rows: rules.map(({ rule, probability }) => ({
      name: printable(rule),
      words: percent(probability),
      mark: probability > 0 ? { from: 0, to: place(probability), at: place(probability) } : undefined,
    })),
  };
}

export function returnChart(result: ExactResult, game: Game): SharesChart | undefined {
  if (result.return === undefined || !isPayTable(game)) return undefined;
  const share = { name: "Return", figure: returnPercent(result.return), length: Math.min(1, result.return) };
  return { kind: "shares", shares: [share] };
}

/** The axis is linear this close to its centre, and logarithmic beyond. */
const LINEAR_SHARE = 3e-4;

/** The axis never changes, so the intervals are seen to narrow, those of rare and of common rules alike. */
export function intervalChart({ rules, confidence }: SimulationResult): RowsChart {
  const stretch = (error: number): number => Math.asinh(Math.min(1, error) / LINEAR_SHARE);
  const place = (error: number): number => (1 + stretch(error) / stretch(1)) / 2;
  const centre = rules[0].exact === null ? "estimate" : "exact";
  return {
    kind: "rows",
    title: `${level(confidence)} intervals, on a log scale around the ${centre === "exact" ? "exact value. A diamond marks a miss" : centre}.`,
    ticks: [-1, -0.01, 0, 0.01, 1].map((error) => ({
      at: place(error),
      label: error === 0 ? centre : (error > 0 ? "+" : "") + percentTick(error),
      isMain: error === 0,
    })),
    rows: rules.map((row) => {
      const truth = row.exact ?? row.probability;
      const [from, to, at] = [row.ci_low, row.ci_high, row.probability].map((share) => place(share! / truth! - 1));
      return {
        name: printable(row.rule),
        words: percentRange(row.ci_low, row.ci_high),
        mark: truth ? { from, to, at, isMiss: missesExact(row) } : undefined,
      };
    }),
  };
}
