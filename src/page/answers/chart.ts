// Charts as plain data. Every place and length is a share of the chart's room, from 0 to 1.

import type { CardFace } from "../card-face.js";

export interface Tick {
  at: number;
  label: string;
}

/** One bar, cut into parts. */
export interface SharesChart {
  kind: "shares";
  shares: { name: string; figure: string; length: number }[];
}

/** Columns for one series, and a line for each of several. */
export interface SeriesChart {
  kind: "series";
  title: string;
  across: { title: string; ticks: Tick[] };
  up: Tick[];
  /** Where 0 lies. */
  floor: number;
  columnWidth: number;
  series: { name: string; points: { x: number; y: number; words: string }[] }[];
}

/** A row for each rule, with a stretch and a point on it. */
export interface RowsChart {
  kind: "rows";
  title: string;
  ticks: (Tick & { isMain?: boolean })[];
  /** No mark for a rule that never comes up. */
  rows: { name: string; words: string; mark?: { from: number; to: number; at: number; isMiss?: boolean } }[];
}

/** A hand, some of it held. */
export interface HandChart {
  kind: "hand";
  cards: (CardFace & { isHeld: boolean })[];
}

export type Chart = SharesChart | SeriesChart | RowsChart | HandChart;
