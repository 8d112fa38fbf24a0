// The charts that both the page and the report show. Each has a row for each rule.

import { percent } from "../../basics/figures.js";
import { printable } from "../../basics/printable.js";
import { grouped } from "../../basics/words.js";
import type { GameDefinition } from "../../model/definition.js";
import { ruleColumn } from "../write/game-blocks.js";
import { type Axis, BOTTOM_MARGIN, bottomAxis, shortened, textWidth } from "./axes.js";
import { intervalInWords, intervalMarks, type SampledCount } from "./intervals.js";
import { type ChartLayout, type Marks, type Plot, type PlotOptions, ruleColour } from "./plot.js";
import { decades, percentTick } from "./ticks.js";

/** Keeps text clear of the lines behind it. */
const HALO = { fill: "currentColor", stroke: "var(--paper)", strokeWidth: 4 } as const;

/** What names beside the rows must leave for the chart itself. */
const LEAST_CHART_WIDTH = 320;

export interface ExactRules {
  game: GameDefinition;
  rules: { rule: string; count: number; total: number; probability: number }[];
}

/** Each rule's probability, on a log scale. */
export function frequencyLayout({ game, rules }: ExactRules, hasDagger: readonly boolean[] = []): ChartLayout {
  const rows = rules.map((row, index) => ({
    ...row,
    index,
    tooltip: `${row.rule}: ${grouped(row.count)} of ${grouped(row.total)}`,
    isAbsent: row.count === 0,
    figure: percent(row.probability) + (hasDagger[index] ? " †" : ""),
  }));
  const present = rows.filter(({ isAbsent }) => !isAbsent);
  const rarest = Math.min(...present.map(({ probability }) => probability));
  return (plot, width) => {
    const { layout, labels } = ruleRows(plot, width, game, rows);
    const marginRight = 68;
    const { domain, ticks } = decades(rarest / 1.2, 1, Math.floor((width - layout.marginLeft - marginRight) / 56));
    const point = { x: "probability", y: "index" };
    const marks = [
      bottomAxis(plot, { title: "Probability (log scale)", ticks, format: percentTick }),
      plot.ruleY(present, { y: "index", x1: domain[0], x2: "probability", strokeOpacity: 0.3 }),
      plot.dot(present, { ...point, r: 5.5, fill: ({ index }: RuleRow) => ruleColour(game, index) }),
      plot.text(present, { ...point, ...HALO, text: "figure", textAnchor: "start", dx: 10 }),
      labels,
    ];
    return { ...layout, marginRight, x: { type: "log", domain }, marks };
  };
}

export interface SampledRules {
  game: GameDefinition;
  rules: SampledRule[];
}

interface SampledRule extends SampledCount {
  rule: string;
  /** How far the interval lies from the true value, in the axis's unit. Undefined for a rule that never comes up. */
  error: { low: number; estimate: number; high: number; missed: boolean } | undefined;
}

/** Each rule's estimate and interval, around a line at the true value. */
export function errorLayout({ game, rules }: SampledRules, x: PlotOptions["x"], axis: Axis): ChartLayout {
  const rows = rules.map((row, index) => ({
    ...row,
    index,
    tooltip: intervalInWords(row.rule, row),
    isAbsent: !row.error,
  }));
  const intervals = rows.flatMap(({ index, error }) => (error ? { index, ...error } : []));
  return (plot, width) => {
    const { layout, labels } = ruleRows(plot, width, game, rows);
    const marks = [bottomAxis(plot, axis), plot.ruleX([0]), intervalMarks(plot, intervals, "across", 4), labels];
    return { ...layout, marginRight: 22, x, marks };
  };
}

interface RuleRow {
  rule: string;
  /** Also its `y`. */
  index: number;
  tooltip: string;
  isAbsent: boolean;
}

/** Names stand beside their rows where there is room, and else above them. */
function ruleRows(
  plot: Plot,
  width: number,
  game: GameDefinition,
  rows: RuleRow[],
): { layout: PlotOptions & { marginLeft: number }; labels: Marks } {
  const column = ruleColumn(game);
  const names = rows.map((row) => printable(column.cell(row).trim()));
  const longest = Math.ceil(Math.max(...names.map(textWidth)));
  const isBeside = longest <= width - LEAST_CHART_WIDTH;
  const marginLeft = isBeside ? longest + 20 : 28;
  const headroom = isBeside ? 0.5 : 0.7;
  const [top, bottom] = [0, 1].map((below) => (row: RuleRow) => row.index + below - headroom);
  const atLeft = { ...HALO, y: "index", frameAnchor: "left" } as const;
  const absent = rows.filter(({ isAbsent }) => isAbsent);
  return {
    layout: {
      height: rows.length * (isBeside ? 26 : 42) + BOTTOM_MARGIN + 4,
      marginTop: 4,
      marginBottom: BOTTOM_MARGIN,
      marginLeft,
      y: { type: "linear", domain: [rows.length - headroom, -headroom], axis: null },
    },
    labels: [
      // Without a line between them, a name above its row could belong to the row before.
      plot.ruleY(isBeside ? [] : rows, { y: bottom, strokeOpacity: 0.2, insetLeft: -marginLeft }),
      plot.text(absent, { ...atLeft, text: () => "never", fontStyle: "italic" }),
      plot.text(rows, {
        ...atLeft,
        text: names.map((name) => shortened(name, width - 4)),
        dx: 2 - marginLeft,
        dy: isBeside ? 0 : -15,
      }),
      // A row's tooltip shows anywhere along it.
      plot.rect(rows, {
        y1: top,
        y2: bottom,
        insetLeft: -marginLeft,
        fill: "transparent",
        title: (row: RuleRow) => printable(row.tooltip),
      }),
    ],
  };
}
