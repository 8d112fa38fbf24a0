import { printable } from "../../basics/printable.js";
import { counted } from "../../basics/words.js";
import { chanceText, meanText } from "../../features/odds/figures.js";
import type { OddsResult, OddsRow, QuestionAnswer } from "../../features/odds/odds-result.js";
import { valueText } from "../../features/odds/tables.js";
import type { Chart, SeriesChart } from "./chart.js";

const MOST_POINTS = 1200;
const MOST_LINES = 10;

type Point = Omit<SeriesChart["points"][number], "y"> & { y: number | null };

/** For one question. Shapes and rules have none, nor have very many figures: their tables have bars. */
export function oddsChart(result: OddsResult): Chart | undefined {
  const answers: QuestionAnswer<OddsRow>[] = result.answers;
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
      tooltip: `${valueText(row)}: ${chanceText(row)}`,
    }));
    return seriesChart("Probability", understood, points);
  }

  const isByDraw = answers.some(({ draw }) => draw !== answers[0].draw);
  const xTitle = isByDraw ? "Cards drawn" : result.spanned!;
  const points = answers.map(({ draw, copies, mean, rows: [row] }) => {
    const version = copies === null ? "" : printable(`${copies} ${result.spanned}`);
    const place = [version, isByDraw && `${counted(draw, "card")} drawn`].filter(Boolean).join(", ");
    return {
      series: isByDraw ? version : "",
      x: isByDraw ? draw : copies!,
      y: type === "number" ? mean : row.probability,
      tooltip: `${place}: ${type === "number" ? meanText(mean) : chanceText(row)}`,
    };
  });
  return seriesChart(type === "number" ? "Mean" : "Probability", xTitle, points);
}

function seriesChart(yTitle: SeriesChart["yTitle"], xTitle: string, all: Point[]): SeriesChart | undefined {
  const points = all.flatMap(({ y, ...point }) => (y === null ? [] : { ...point, y }));
  const lines = new Set(points.map(({ series }) => series)).size;
  const isFlat = points.every(({ y }) => Math.abs(y) < 1e-12);
  if (points.length < 2 || points.length > MOST_POINTS || lines > MOST_LINES || isFlat) return undefined;
  return { kind: "series", xTitle: printable(xTitle), yTitle, points };
}
