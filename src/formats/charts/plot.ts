// What all charts share. A chart is a function from a width to Observable Plot's options. It is handed the library,
// which a command must not load unless it draws, and of which the page carries only the part that is used.

import type * as Library from "@observablehq/plot";

export type Plot = Pick<
  typeof Library,
  "areaY" | "axisX" | "axisY" | "dot" | "gridX" | "gridY" | "line" | "rect" | "ruleX" | "ruleY" | "text"
>;
export type PlotOptions = Library.PlotOptions;
export type Marks = Library.Markish[];

/** The width is in pixels. Colours are the CSS variables paper, muted, accent and miss, so they follow dark mode. */
export type ChartLayout = (plot: Plot, width: number) => PlotOptions;

export const FONT_SIZE = 12;

/** Mid-tones that show on light and dark paper, with neighbours far apart. Numbers, not colours, identify rules. */
const COLOURS = "#c2549b #2f9e8f #e08a1e #7b6fd6 #6aa632 #d9574a #3aa5d9 #b8962e #4a78c4 #a9714b".split(" ");

export function ruleColour({ rules }: { rules: readonly unknown[] }, index: number): string {
  if (index >= rules.length) return "#8b929c";
  // Further hues go round by the golden angle, which never repeats, and are by turns darker and paler.
  return COLOURS[index] ?? `hsl(${Math.round((index * 137.508) % 360)}, 50%, ${index % 2 === 0 ? 38 : 70}%)`;
}

/** For the lines of a chart, or the players of a showdown. */
export function seriesColour(index: number): string {
  return index === 0 ? "var(--accent)" : COLOURS[(index + 1) % COLOURS.length];
}
