import { printable } from "../../../basics/printable.js";
import { ruleColumn } from "../../../formats/write/game-blocks.js";
import type { ExactResult } from "../../frequencies/exact-result.js";
import { BOTTOM_MARGIN, textWidth } from "./axes.js";
import type { Marks, Plot, PlotOptions } from "./canvas.js";

/** Keeps text clear of the lines behind it. */
export const HALO = { fill: "currentColor", stroke: "var(--paper)", strokeWidth: 4 } as const;

/** What names beside the rows must leave for the chart itself. */
const LEAST_CHART_WIDTH = 320;

export interface RuleRows {
  /** A rule's `y` is its place. */
  layout: PlotOptions & { marginLeft: number };
  labels: Marks;
}

/** A row for each rule. Names stand beside their rows where there is room, and else above them. */
export function ruleRows(plot: Plot, width: number, { game, rules }: ExactResult): RuleRows {
  const column = ruleColumn(game);
  const names = rules.map((row) => printable(column.cell(row).trim()));
  const longest = Math.ceil(Math.max(...names.map(textWidth)));
  const isBeside = longest <= width - LEAST_CHART_WIDTH;
  const marginLeft = isBeside ? longest + 20 : 28;
  const headroom = isBeside ? 0.5 : 0.7;
  return {
    layout: {
      height: rules.length * (isBeside ? 26 : 42) + BOTTOM_MARGIN + 4,
      marginTop: 4,
      marginBottom: BOTTOM_MARGIN,
      marginLeft,
      y: { type: "linear", domain: [rules.length - headroom, -headroom], axis: null },
    },
    labels: [
      // Without a line between them, a name above its row could belong to the row before.
      plot.ruleY(isBeside ? [] : names.map((_, place) => place + 1 - headroom), {
        strokeOpacity: 0.2,
        insetLeft: -marginLeft,
      }),
      plot.text(names, {
        ...HALO,
        text: (name: string) => shortened(name, width - 4),
        y: (_: string, place: number) => place,
        frameAnchor: "left",
        dx: 2 - marginLeft,
        dy: isBeside ? 0 : -15,
      }),
    ],
  };
}

/** The rule's number survives, and the tables have the whole name. */
function shortened(name: string, room: number): string {
  if (textWidth(name) <= room) return name;
  const characters = Array.from(name);
  while (textWidth(`${characters.join("")}…`) > room) characters.pop();
  return `${characters.join("")}…`;
}
