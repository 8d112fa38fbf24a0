import { widthOf } from "../write/terminal-text.js";
import { FONT_SIZE, type Marks, type Plot, type PlotOptions } from "./plot.js";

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

/** Room for a bottom axis and this left one. */
export function margins(left: Axis): PlotOptions {
  return { marginTop: TOP_MARGIN, marginBottom: BOTTOM_MARGIN, marginLeft: leftMargin(left), marginRight: 18 };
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

/** Cut at its end to fit so many pixels. The tables have the whole text. */
export function shortened(text: string, room: number): string {
  if (textWidth(text) <= room) return text;
  const characters = Array.from(text).slice(0, room);
  while (textWidth(`${characters.join("")}…`) > room) characters.pop();
  return `${characters.join("")}…`;
}
