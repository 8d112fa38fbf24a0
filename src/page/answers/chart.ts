// What an answer shows besides text and tables, as plain data that a worker can send.

import type { ExactRules, SampledRules } from "../../formats/charts/rule-charts.js";
import type { CardFace } from "../../formats/write/card-face.js";

/** Large figures over one bar, of which each has a part. The lengths add up to 1 at most. */
export interface SharesChart {
  kind: "shares";
  shares: { name: string; figure: string; length: number }[];
}

/** Columns for one series, and a line for each of several. */
export interface SeriesChart {
  kind: "series";
  xTitle: string;
  yTitle: "Probability" | "Mean";
  points: { series: string; x: number; y: number; tooltip: string }[];
}

/** A simulation's errors, as shares of the true values. Where those are not known, the estimates stand in. */
export interface ErrorChart extends SampledRules {
  kind: "errors";
  centre: "exact" | "estimate";
  caption: string;
}

export interface HandChart {
  kind: "hand";
  cards: (CardFace & { isHeld: boolean })[];
}

export type Chart = SharesChart | SeriesChart | ErrorChart | HandChart | ({ kind: "frequencies" } & ExactRules);
