import { bottomAxis, leftAxis, margins, shortened } from "../../formats/charts/axes.js";
import { type ChartLayout, seriesColour } from "../../formats/charts/plot.js";
import { percentTick, plainTick, roundTicks } from "../../formats/charts/ticks.js";
import type { SeriesChart } from "../answers/chart.js";

type Point = SeriesChart["points"][number];

/** `names` are those of the series. */
export function seriesLayout({ xTitle, yTitle, points }: SeriesChart, names: string[]): ChartLayout {
  const xs = [...new Set(points.map(({ x }) => x))].sort((a, b) => a - b);
  const [first, last] = [xs[0], xs.at(-1)!];
  const gap = xs.length > 1 ? Math.min(...xs.slice(1).map((x, index) => x - xs[index])) : 1;
  const gaps = (last - first) / gap;
  const isFew = gaps < 12 && xs.every((x) => plainTick(x).length < 4);
  const ticks = isFew ? xs : roundTicks(first, last, Math.min(last < 1000 ? 8 : 4, gaps || 1));
  const [low, high] = [Math.min, Math.max].map((extreme) => 1.04 * extreme(0, ...points.map(({ y }) => y)));
  const yAxis = { title: yTitle, ticks: roundTicks(low, high, 6), format: yTitle === "Mean" ? plainTick : percentTick };
  const colour = ({ series }: Point): string => seriesColour(names.indexOf(series));
  const halfColumn = Math.max(0.42 * gap, 0.001 * (last - first));
  const [x1, x2] = [-halfColumn, halfColumn].map((shift) => (point: Point) => point.x + shift);
  return (plot, width) => ({
    ...margins(yAxis),
    height: 280,
    x: { type: "linear", domain: [first - gap / 2, last + gap / 2] },
    y: { type: "linear", domain: [low, high] },
    marks: [
      bottomAxis(plot, { title: shortened(xTitle, width - 60), ticks, format: plainTick }, false),
      leftAxis(plot, yAxis),
      names.length === 1
        ? plot.rect(points, { x1, x2, y1: 0, y2: "y", fill: colour, title: "tooltip" })
        : [
            plot.line(points, { x: "x", y: "y", z: "series", stroke: colour, strokeWidth: 2, title: "series" }),
            plot.dot(points, { x: "x", y: "y", r: xs.length > 30 ? 1 : 3.5, fill: colour, title: "tooltip" }),
          ],
    ],
  });
}
