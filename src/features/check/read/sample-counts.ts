// Reads a sample's counts from its table, or works them out from printed shares.

import { sum } from "../../../basics/combinatorics.js";
import { InputError } from "../../../basics/errors.js";
import { listed, quoted } from "../../../basics/words.js";
import type { Resumable } from "../../../engine/work/job.js";
import type { Entry, NamedTable } from "../name/name-rows.js";
import { type CheckOptions, flag } from "../options.js";
import { problemAt } from "../result.js";
import { marksOf, SAMPLE_CELLS } from "./column.js";
import { figuresIn } from "./figure.js";
import { type DecimalMark, type Numeral, readNumeral, unitOf } from "./numeral.js";
import {
  columnKey,
  columnName,
  columnsCalled,
  isRowNumbers,
  type RawCell,
  type RawColumn,
  rawColumns,
} from "./raw-column.js";

const WHOLE = /^(\d+|[1-9]\d{0,2}(?:[., _'’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:[.,]00?)?$/;

/** The hands that a table says were dealt. */
export interface SampleCounts {
  column: RawColumn;
  /** Rows of totals too. */
  counts: Map<Entry, number>;
  /** The number of all hands, where the cells or a column of their own give it. */
  size?: number;
  /** For each column that may hold the counts' shares. */
  shares: Map<RawColumn, Share[]>;
  /** The columns that give neither the counts nor the size. */
  others: RawColumn[];
  /** By how much their sum may be off, if the counts were worked out from rounded shares. */
  tolerance: number;
}

/** The third step, for a sample. Undefined if it has no counts. */
export function* readSampleCounts(
  table: NamedTable,
  { column: wanted, total }: CheckOptions,
): Resumable<SampleCounts | undefined> {
  const { grid, header } = table;
  const columns = rawColumns(table, grid.isSample ? largestSample(table) : table.entries);
  const called = (wanted ?? (grid.ownFormat && ["count"]))?.flatMap((text) => columnsCalled(text, columns));
  const column =
    soleColumn(called ? [called] : countChoices(columns)) ??
    (total && !called ? soleColumn(shareChoices(columns)) : undefined);
  if (!column) return undefined;
  const sizes = columns.find((other) => other.name === "total" && other !== column && !header?.includes("run"));
  const others = columns.filter((other) => other !== column && other !== sizes);

  const printed = grid.ownFormat || holdsCounts(column) ? [] : yield* sharesIn(column);
  if (printed.length > 0) {
    const advice = `give the sample's size with ${flag("total", "N")}`;
    if (!total) throw new InputError(`${columnName(column)} has shares, not counts; ${advice}`);
    const tolerance = Math.ceil(printed.length + total * sum(printed.map(({ least, most }) => most - least)));
    return { column, counts: countsFromShares(column, printed, total), shares: new Map(), others, tolerance };
  }
  const countIn = (cell: RawCell): number => countInCell(cell) ?? unreadable(table, cell, "a count of hands");
  const counts = new Map(column.cells.map((cell) => [cell.entry, countIn(cell)]));
  const size = sizes ? countIn(sizes.cells[0]) : commonDenominator(column);
  const shares = new Map<RawColumn, Share[]>();
  for (const other of grid.ownFormat ? [] : columns) {
    const found = mayBeObserved(other) && other.heading.role !== "other" ? yield* sharesIn(other) : [];
    if (found.length > 0) shares.set(other, found);
  }
  return { column, counts, size, shares, others, tolerance: 0 };
}

/** Reports a cell, and gives the count that stands in for it. */
function unreadable({ judgement }: NamedTable, { entry, text }: RawCell, wanted: string): number {
  judgement.problems.push(problemAt(entry.row.line, `${quoted(text)} is not ${wanted}`));
  return 0;
}

/** A rounded share allows several counts. The one nearest to the expected is taken, so that rounding cannot fail a fair sample. */
function countsFromShares(column: RawColumn, shares: Share[], size: number): Map<Entry, number> {
  const { table, cells } = column;
  const byCell = new Map(shares.map((share) => [share.cell, share]));
  table.judgement.remarks.push(`the counts are worked out from the shares in ${columnName(column)}`);
  const countIn = (cell: RawCell): number => {
    const share = byCell.get(cell);
    if (!share) return unreadable(table, cell, "a share of the hands");
    const expected = (size * cell.entry.exactRow.count) / table.exact.total;
    return Math.round(Math.min(share.most * size, Math.max(share.least * size, expected)));
  };
  return new Map(cells.filter(({ entry }) => !entry.isTotal).map((cell) => [cell.entry, countIn(cell)]));
}

/** The CSV of cardstats may hold several samples: separate runs, which add up, or one run at growing sizes. */
function largestSample({ entries, header = [], judgement }: NamedTable): Entry[] {
  const sizeOf = ({ row }: Entry): number => Number(row.cells[header.indexOf("total")]) || 0;
  const largest = entries.reduce((most, entry) => Math.max(most, sizeOf(entry)), 0);
  const kept = entries.filter((entry) => sizeOf(entry) === largest);
  if (header.includes("run")) judgement.remarks.push("its runs are added up");
  if (kept.length < entries.length) judgement.remarks.push("only the rows with the largest total are tested");
  return kept;
}

/** However its digits are grouped. A spreadsheet may add ".0", or write "1e+05". */
function wholeNumber(text: string, isNumeric = false): number | undefined {
  const digits = isNumeric || text.includes("e") ? text : WHOLE.exec(text)?.[1].replace(/\D/g, "");
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : undefined;
}

/** Of "64", "64 (0.128%)" and "64 of 50000". A dash is none. */
export function countInCell({ text, isNumeric }: RawCell): number | undefined {
  const figure = figuresIn(text)?.[0];
  if (figure?.notation === "none") return 0;
  return figure && !figure.bound && ["plain", "ratio"].includes(figure.notation)
    ? wholeNumber(figure.numbers[0], isNumeric)
    : undefined;
}

/** Its rows add up to this many hands, or its total says so. */
export function addsUpTo({ cells }: RawColumn, hands: number): boolean {
  const counts = (isTotal: boolean): number[] =>
    cells.filter(({ entry }) => entry.isTotal === isTotal).map((cell) => countInCell(cell) ?? 0);
  return sum(counts(false)) === hands || counts(true).includes(hands);
}

function denominators({ cells }: RawColumn): Set<number | undefined> {
  const ratios = cells.slice(0, SAMPLE_CELLS).flatMap(({ text }) => figuresIn(text)?.slice(0, 1) ?? []);
  return new Set(ratios.filter(({ notation }) => notation === "ratio").map(({ numbers }) => wholeNumber(numbers[1])));
}

function commonDenominator(column: RawColumn): number | undefined {
  const [size, ...others] = denominators(column);
  return others.length === 0 ? size : undefined;
}

/** "1 in 509" is no count: the second number would be the same all the way down. */
function holdsCounts(column: RawColumn): boolean {
  const cells = column.cells.slice(0, SAMPLE_CELLS);
  const hasShare = cells.some(({ text }) => /^0[.,]\d*[1-9]/.test(text));
  return (
    !hasShare &&
    [...denominators(column)].every((size, place) => size !== undefined && place === 0) &&
    2 * cells.filter((cell) => countInCell(cell) !== undefined).length > cells.length
  );
}

/** About the hands of its own row, and not what they should have been. */
function mayBeObserved({ heading: { scopes, source } }: RawColumn): boolean {
  return scopes[0] === "row" && source !== "theory" && source !== "expected";
}

/** The likeliest first. */
function countChoices(columns: RawColumn[]): RawColumn[][] {
  const usable = columns.filter(
    (column) =>
      mayBeObserved(column) && !["other", "name", "score"].includes(column.heading.role) && !isRowNumbers(column),
  );
  const counting = usable.filter(({ heading }) => heading.quantities.includes("count"));
  const headed = counting.filter(({ heading }) => heading.role === "figure" && heading.quantities[0] === "count");

  const whole = counting.filter(holdsCounts);
  const observed = whole.filter(({ heading, name }) => heading.source === "sample" || /actual/i.test(name));
  const unheaded = whole.filter(({ heading }) => heading.role !== "figure");
  return [observed, headed.filter(holdsCounts), unheaded, headed, whole];
}

function shareChoices(columns: RawColumn[]): RawColumn[][] {
  const usable = columns.filter(
    (column) =>
      mayBeObserved(column) &&
      column.heading.role !== "other" &&
      figuresIn(column.cells[0].text) &&
      !isRowNumbers(column),
  );
  return [usable.filter(({ heading }) => heading.source === "sample"), usable];
}

function soleColumn(choices: RawColumn[][]): RawColumn | undefined {
  const found = choices.find(({ length }) => length > 0) ?? [];
  if (found.length < 2) return found.at(0);
  const flags = found.slice(0, 5).map((column) => flag("column", columnKey(column)));
  throw new InputError(`several columns may hold the sample; give ${listed(flags, "or")}`);
}

/** A printed share of a sample, as the range of parts of 1 that would be rounded or cut off to it. */
export interface Share {
  cell: RawCell;
  least: number;
  most: number;
}

/** The percentages of a column, also in "64 (0.128%)"; or else its "1 in N", or its numbers if some have decimals. */
function* sharesIn(column: RawColumn): Resumable<Share[]> {
  const { cells, heading, table } = column;
  const [mark] = marksOf(column, cells, "percent");
  const numerals: Record<"percent" | "plain", { cell: RawCell; numeral: Numeral }[]> = { percent: [], plain: [] };
  const ratios: Share[] = [];
  for (const [place, cell] of cells.entries()) {
    yield place / cells.length;
    if (cell.entry.isTotal) continue;
    for (const notation of ["percent", "plain"] as const) {
      const figure = figuresIn(cell.text)?.findLast((other) => other.notation === notation && !other.bound);
      const numeral = figure && readNumeral(figure.numbers[0], cell.isNumeric ? "." : mark);
      if (numeral) numerals[notation].push({ cell, numeral });
    }
    const ratio = oneInShare(cell, mark);
    if (ratio) ratios.push(ratio);
  }
  const percentages = numerals.percent;
  if (percentages.length === 0 && ratios.length > 0) return ratios;
  const found = percentages.length > 0 ? percentages : numerals.plain;
  const total = sum(found.map(({ numeral }) => numeral.value));
  const isHeadedPercent = heading.quantities[0] === "percent" && table.grid.layout !== "workbook";
  const isPercent = percentages.length > 0 || isHeadedPercent || total > 1.1;
  const hasDecimals = found.some(({ numeral }) => !Number.isInteger(numeral.value));
  if (percentages.length === 0 && !isHeadedPercent && (!hasDecimals || total > 110)) return [];
  return found.map(({ cell, numeral }) => {
    const [value, unit] = [numeral.value, unitOf(numeral)].map((number) => number / (isPercent ? 100 : 1));
    // A program that prints all the digits of a float has only about seven of them right.
    const tolerance = value * 1e-7;
    return { cell, least: Math.max(0, value - unit / 2 - tolerance), most: value + unit + tolerance };
  });
}

function oneInShare(cell: RawCell, mark: DecimalMark): Share | undefined {
  const figure = figuresIn(cell.text)?.at(-1);
  const isOneIn = figure?.notation === "ratio" && figure.numbers[0] === "1";
  // "1 of 50000" is a count.
  const numeral = isOneIn && !/of|\//.test(cell.text) ? readNumeral(figure.numbers[1], mark) : undefined;
  if (!numeral || numeral.value < 1) return undefined;
  const unit = unitOf(numeral) * 10 ** numeral.zeros;
  return { cell, least: 1 / (numeral.value + unit), most: 1 / (numeral.value - unit / 2) };
}
