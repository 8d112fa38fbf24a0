import { printable } from "../../basics/printable.js";
import { percentTick, plainTick, roundTicks } from "../../basics/ticks.js";
import { chanceText, meanText } from "../../features/odds/figures.js";
import type { Answer, OddsResult, OddsRow } from "../../features/odds/odds-result.js";
import { valueText } from "../../features/odds/tables.js";
import type { Chart, SeriesChart } from "./chart.js";

const MOST_POINTS = 1200;
const MOST_LINES = 10;

interface Point {
  series: string;
  x: number;
  y: number | null;
  words: string;
}

/** For one question. Shapes and rules have none, nor have very many figures: their tables have bars. */
export function oddsChart(result: OddsResult): Chart | undefined {
  const answers: Answer<OddsRow>[] = result.answers;
  const [{ type, rows, understood }] = answers;
  if (type === "shape" || type === "rule") return undefined;
  if (answers.length === 1 && type === "condition") {
    return { kind: "shares", shares: [{ name: "", figure: chanceText(rows[0]), length: rows[0].probability ?? 0 }] };
  }
  if (answers.length === 1) {
    const points = rows.map((row) => ({
      series: "",
      x: Number(row.value),
      y: row.probability,
      words: `${valueText(row)}: ${chanceText(row)}`,
    }));
    return seriesChart("Probability", understood, points, percentTick);
  }

  const isByDraw = answers.some(({ draw }) => draw !== answers[0].draw);
  const across = isByDraw ? "Cards drawn" : result.spanned!;
  const points = answers.map(({ draw, copies, mean, rows: [row] }) => ({
    series: isByDraw && copies !== null ? printable(`${copies} ${result.spanned}`) : "",
    x: isByDraw ? draw : copies!,
    y: type === "number" ? mean : row.probability,
    words: `${isByDraw ? draw : copies}: ${type === "number" ? meanText(mean) : chanceText(row)}`,
  }));
  return type === "number"
    ? seriesChart("Mean", across, points, plainTick)
    : seriesChart("Probability", across, points, percentTick);
}

function seriesChart(
  title: string,
  across: string,
  all: Point[],
  format: (tick: number) => string,
): SeriesChart | undefined {
  const points = all.filter((point): point is Point & { y: number } => point.y !== null);
  const names = [...new Set(points.map(({ series }) => series))];
  if (points.length < 2 || points.length > MOST_POINTS || names.length > MOST_LINES) return undefined;

  const xs = [...new Set(points.map(({ x }) => x))].sort((a, b) => a - b);
  const gap = xs.length > 1 ? Math.min(...xs.slice(1).map((x, index) => x - xs[index])) : 1;
  const [left, width] = [xs[0] - gap / 2, xs.at(-1)! - xs[0] + gap];
  const ys = points.map(({ y }) => y);
  const bottom = Math.min(0, ...ys);
  const height = 1.04 * (Math.max(0, ...ys) - bottom);
  if (height < 1e-12) return undefined;
  const [placeX, placeY] = [(x: number) => (x - left) / width, (y: number) => (y - bottom) / height];
  const isFew = width / gap < 13 && xs.every((x) => plainTick(x).length < 4);
  const xTicks = isFew ? xs : roundTicks(xs[0], xs.at(-1)!, Math.min(xs.at(-1)! < 1000 ? 8 : 4, width / gap - 1 || 1));
  return {
    kind: "series",
    title,
    across: { title: printable(across), ticks: xTicks.map((x) => ({ at: placeX(x), label: plainTick(x) })) },
    up: roundTicks(bottom, bottom + height, 6).map((y) => ({ at: placeY(y), label: format(y) })),
    columnWidth: gap / width,
    series: names.map((name) => ({
      name,
      points: points
        .filter(({ series }) => series === name)
        .map(({ x, y, words }) => ({ x: placeX(x), y: placeY(y), words })),
    })),
    floor: placeY(0),
  };
}
