// A column with a meaning, and the choice between a decimal point and a decimal comma in its cells.

import type { ExactTable } from "../exact-table.js";
import { type ColumnMeaning, SCORED, type Statistic } from "../words/headings.js";
import { accuracy, type Claim, claimOf, type Facts, isPlausible } from "./claim.js";
import { type Figure, figuresIn, scoresIn } from "./figure.js";
import { type DecimalMark, MARKS } from "./numeral.js";
import type { RawCell, RawColumn } from "./raw-column.js";

/** A meaning or a mark is chosen from this many cells. */
export const SAMPLE_CELLS = 100;

/** A column that can be judged. */
export interface JudgedColumn extends RawColumn {
  meaning: ColumnMeaning;
  /** The decimal marks that are still possible. */
  marks: readonly DecimalMark[];
  /** The mark that the table suggests where no cell proves one. It can pass a cell, but never fail it. */
  likelyMark?: DecimalMark;
  /** What its counts are out of, if that is not the exact total. */
  total?: number;
  /** What its pays or returns are multiplied by. */
  factor?: number;
}

/** A column's cells under a meaning. Its decimal mark is told from `sample`. */
export function withMeaning(raw: RawColumn, meaning: ColumnMeaning, sample = raw.cells): JudgedColumn {
  return { ...raw, meaning, marks: marksOf(raw, sample, meaning.quantity) };
}

/** A column that does not show its decimal mark follows the others, if they agree. */
export function withMarksSettled(columns: JudgedColumn[]): JudgedColumn[] {
  const settled = new Set(columns.flatMap(({ marks }) => (marks.length === 1 ? marks : [])));
  if (settled.size === 1) return columns.map((column) => ({ ...column, marks: [...settled] }));
  if (columns.every(({ marks }) => marks.length === 1)) return columns;
  const likelyMark = likelyMarkOf(columns);
  return columns.map((column) => ({ ...column, likelyMark }));
}

/** Going by several cells that are right with one mark alone, or else by the file's separator and language. */
function likelyMarkOf(columns: readonly JudgedColumn[]): DecimalMark | undefined {
  const votes: DecimalMark[] = [];
  for (const column of columns) {
    for (const cell of column.cells.slice(0, SAMPLE_CELLS)) {
      const parses = parsesOf(column, cell);
      // One cell is proof of a mark, yet the table is not settled: its cells disagree.
      if (parses.length === 1 && !cell.isNumeric) return undefined;
      const facts = factsOf(column, cell);
      const fitting = parses.filter((claims) => claims.every((claim) => accuracy(claim, facts) !== "wrong"));
      if (parses.length === 2 && fitting.length === 1) votes.push(markOf(fitting[0]) ?? ".");
    }
  }
  if (new Set(votes).size > 1) return undefined;
  if (votes.length > 1) return votes[0];
  return columns[0].table.grid.favoursPoint ? "." : undefined;
}

export function markOf(parse: readonly Claim[]): DecimalMark | undefined {
  return parse.flatMap(({ numerals }) => numerals)[0]?.mark;
}

/** The marks under which no cell of the column is nonsense; both, if its cells disagree. */
export function marksOf(
  { table: { grid } }: RawColumn,
  cells: readonly RawCell[],
  quantity: Statistic,
): readonly DecimalMark[] {
  if (grid.ownFormat === "view" || grid.layout === "json") return ["."];
  const shown = new Set<DecimalMark>();
  for (const { text, isNumeric } of cells) {
    if (isNumeric || /^\d+$/.test(text)) continue;
    for (const figure of figuresAs(quantity, text) ?? []) {
      const marks = sensibleMarks(figure, quantity);
      if (marks.length === 1) shown.add(marks[0]);
    }
  }
  return shown.size === 1 ? [...shown] : MARKS;
}

function figuresAs(quantity: Statistic, text: string): Figure[] | undefined {
  return SCORED.includes(quantity) ? scoresIn(text) : figuresIn(text);
}

function sensibleMarks(figure: Figure, quantity: Statistic): DecimalMark[] {
  const readable = MARKS.filter((mark) => claimOf(figure, mark, quantity));
  const plausible = readable.filter((mark) => isPlausible(claimOf(figure, mark, quantity)!));
  return plausible.length > 0 ? plausible : readable;
}

/** Each way to read a cell, as a claim for each of its figures. None if it is unreadable. */
export function parsesOf({ marks, meaning }: JudgedColumn, { text, isNumeric }: RawCell): Claim[][] {
  const figures = figuresAs(meaning.quantity, text);
  if (!figures) return [];
  const sensible = MARKS.filter((mark) =>
    figures.every((figure) => sensibleMarks(figure, meaning.quantity).includes(mark)),
  );
  const agreed = isNumeric ? MARKS.slice(0, 1) : sensible.filter((mark) => marks.includes(mark));
  return (agreed.length > 0 ? agreed : sensible)
    .map((mark) => figures.map((figure) => claimOf(figure, mark, meaning.quantity)))
    .filter((claims) => claims.every((claim) => claim !== undefined));
}

export function factsOf(
  { meaning: { scope }, table: { exact }, total = exact.total, factor }: JudgedColumn,
  { entry }: RawCell,
): Facts {
  const { exactRow } = entry;
  const hands = scope === "row" ? exactRow.count : scope === "above" ? entry.above : exactRow[scope];
  return { hands: outOf(total, hands, exact), total, outcomes: exactRow.outcomes, pay: exactRow.pay, factor };
}

/** A number of hands, scaled to another total. */
export function outOf(total: number, hands: number, exact: ExactTable): number {
  if (total === exact.total) return hands;
  const product = BigInt(hands) * BigInt(total);
  return Number(product / BigInt(exact.total)) + Number(product % BigInt(exact.total)) / exact.total;
}
