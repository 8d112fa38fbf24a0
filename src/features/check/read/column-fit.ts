import type { Statistic } from "../words/headings.js";
import { accuracy, isNear } from "./claim.js";
import { factsOf, type JudgedColumn, parsesOf, SAMPLE_CELLS, withMeaning } from "./column.js";
import { type Figure, figuresIn } from "./figure.js";
import type { RawCell, RawColumn } from "./raw-column.js";
import { withCommonFactor } from "./scale.js";

/** How the first cells of a column agree with the game, under one meaning. */
export interface ColumnFit {
  column: JudgedColumn;
  /** What its first readable cell claims, which their notation may say. */
  quantity: Statistic;
  cells: number;
  right: number;
  /** Within 5%, in three digits or more. */
  near: number;
  /** Right in three digits or more, which a column about something else would not be by chance. */
  precise: number;
  /** Right in five digits or more, which an estimate would not be. */
  veryPrecise: number;
  /** Right in more than a single digit: "Pair = 1" in a program's source is no claim about odds. */
  nontrivial: number;
}

export interface ColumnFits {
  /** The meaning that its heading and its notation suggest, and the one that fits best. */
  likeliest: ColumnFit;
  best: ColumnFit;
  /** The first figure of each cell that has a number. */
  figures: Figure[];
  /** Most are more than bare numbers: "0.197%", "1 in 509". */
  isNotated: boolean;
}

export function fitsOf(raw: RawColumn): ColumnFits {
  const sample = raw.cells.slice(0, SAMPLE_CELLS);
  const figures = sample
    .flatMap(({ text }) => figuresIn(text)?.slice(0, 1) ?? [])
    .filter(({ numbers }) => numbers.length > 0);
  const notated = figures.filter(({ notation }) => notation !== "plain");
  const isNotated = 2 * notated.length > figures.length;
  let { quantities } = raw.heading;
  if (isNotated) quantities = [notated[0].notation === "percent" ? "percent" : "probability", ...quantities];
  // A workbook shows 0.197% and holds 0.00197.
  else if (raw.table.grid.layout === "workbook" && quantities[0] === "percent")
    quantities = [...quantities, "probability"];

  const fits: ColumnFit[] = [];
  for (const scope of raw.heading.scopes) {
    for (const quantity of new Set(quantities)) {
      if (fits.at(-1)?.right === sample.length) break;
      const fit = fitOf(withCommonFactor(withMeaning(raw, { quantity, scope }, sample)), sample);
      // One coarse figure would fit some cumulative value by chance.
      if (scope === raw.heading.scopes[0] || raw.heading.role === "figure" || fit.right > 1 || fit.precise > 0)
        fits.push(fit);
    }
  }
  // Counts with many typos are still near. Other figures can be near by chance, unless one is precise.
  const score = ({ right, near, precise, quantity }: ColumnFit): number =>
    raw.heading.role !== "figure" && (quantity === "count" || precise > 0) ? Math.max(right, near - 0.5) : right;
  const isBetter = (next: ColumnFit, most: ColumnFit): boolean =>
    score(next) > score(most) || (score(most) === 0 && raw.heading.role !== "figure" && 2 * next.near > next.cells);
  const best = fits.reduce((most, next) => (isBetter(next, most) ? next : most));
  return { likeliest: fits[0], best, figures, isNotated };
}

function fitOf(column: JudgedColumn, sample: RawCell[]): ColumnFit {
  const { quantity } = column.meaning;
  const cells = sample.map((cell) => {
    const facts = factsOf(column, cell);
    const claims = parsesOf(column, cell).map(([claim]) => claim);
    const isRight = claims.some((claim) => accuracy(claim, facts) !== "wrong");
    return { text: cell.text, claims, isRight, isClose: claims.some((claim) => isNear(claim, facts)) };
  });
  const right = cells.filter(({ isRight }) => isRight);
  return {
    column,
    quantity: cells.flatMap(({ claims }) => claims).at(0)?.quantity ?? quantity,
    cells: cells.length,
    right: right.length,
    near: cells.filter(({ isClose }) => isClose).length,
    precise: right.filter(({ isClose }) => isClose).length,
    veryPrecise: right.filter(({ claims }) => claims.some(({ numerals }) => numerals.some(({ digits }) => digits >= 5)))
      .length,
    nontrivial: right.filter(({ text }) => (quantity === "count" ? /[1-9]/.test(text) : !/^\d$/.test(text))).length,
  };
}
