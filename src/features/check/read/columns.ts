import { quoted } from "../../../basics/words.js";
import type { Grid } from "../find/grid.js";
import type { Entry } from "../name/entries.js";
import type { Frame } from "../name/frame.js";
import type { Judgement } from "../result.js";
import type { Truth } from "../truth.js";
import { describe, type Heading, headingOf, type Meaning, type Quantity } from "../words/headings.js";
import { accuracy, type Claim, claimOf, type Facts, isNear, isPlausible } from "./claim.js";
import { type Figure, figuresIn } from "./figure.js";
import { MARKS, type Mark } from "./numeral.js";

/** A meaning is chosen from this many cells. */
const SAMPLE_CELLS = 100;

export interface Cell {
  entry: Entry;
  text: string;
  /** Undefined if unreadable. */
  figures: Figure[] | undefined;
  /** Held as a number, so its point is a decimal point. */
  isNumeric: boolean;
}

/** A column as it stands, without its empty cells. */
export interface RawColumn {
  /** Its heading, or else its number. */
  name: string;
  isHeaded: boolean;
  heading: Heading;
  cells: Cell[];
}

export interface Column extends RawColumn {
  meaning: Meaning;
  /** The decimal marks that are still possible. */
  marks: readonly Mark[];
  /** The mark that the table suggests where no cell proves one. It can pass a cell, but never fail it. */
  likelyMark?: Mark;
}

export function rawColumns(frame: Frame, entries: readonly Entry[]): RawColumn[] {
  const width = entries.reduce((most, { row }) => Math.max(most, row.cells.findLastIndex(Boolean) + 1), 0);
  return [...Array<number>(width).keys()].flatMap((place) => {
    if (place === frame.nameColumn || place === frame.scoreColumn) return [];
    const title = frame.header?.[place] ?? "";
    const cells = entries.flatMap((entry) => {
      const text = entry.row.cells[place]?.trim() ?? "";
      return text ? { entry, text, figures: figuresIn(text), isNumeric: entry.row.numeric?.[place] ?? false } : [];
    });
    return cells.length > 0
      ? { name: title || `column ${place + 1}`, isHeaded: title !== "", heading: headingOf(title), cells }
      : [];
  });
}

export function columnName({ name, isHeaded }: RawColumn): string {
  return isHeaded ? `the column ${quoted(name)}` : name;
}

/** The columns that can be judged, each with its meaning. */
export function readColumns(grid: Grid, raw: RawColumn[], truth: Truth, judgement: Judgement): Column[] {
  const columns = raw.flatMap((column) => {
    const chosen = withMeaning(grid, column, truth, judgement);
    if (!chosen) judgement.leftOut.push(columnName(column));
    return chosen ?? [];
  });
  // A column that does not show its decimal mark follows the others, if they agree.
  const settled = new Set(columns.flatMap(({ marks }) => (marks.length === 1 ? marks : [])));
  if (settled.size === 1) return columns.map((column) => ({ ...column, marks: [...settled] }));
  if (columns.every(({ marks }) => marks.length === 1)) return columns;
  const likelyMark = likelyMarkOf(grid, columns, truth);
  return columns.map((column) => ({ ...column, likelyMark }));
}

/** Going by several cells that are right with one mark alone, or else by the file's separator and language. */
function likelyMarkOf(grid: Grid, columns: readonly Column[], truth: Truth): Mark | undefined {
  const votes: Mark[] = [];
  for (const column of columns) {
    for (const cell of column.cells.slice(0, SAMPLE_CELLS)) {
      const readings = readingsOf(column, cell);
      // One cell is proof of a mark, yet the table is not settled: its cells disagree.
      if (readings.length === 1 && !cell.isNumeric) return undefined;
      const facts = factsOf(column, cell, truth);
      const fitting = readings.filter((claims) => claims.every((claim) => accuracy(claim, facts) !== "wrong"));
      if (readings.length === 2 && fitting.length === 1) votes.push(markOf(fitting[0]) ?? ".");
    }
  }
  if (new Set(votes).size > 1) return undefined;
  if (votes.length > 1) return votes[0];
  return grid.favoursPoint ? "." : undefined;
}

export function markOf(reading: readonly Claim[]): Mark | undefined {
  return reading.flatMap(({ numerals }) => numerals)[0]?.mark;
}

function withMeaning(grid: Grid, column: RawColumn, truth: Truth, judgement: Judgement): Column | undefined {
  const { scopes, isVague } = column.heading;
  const role = isVague ? "unknown" : column.heading.role;
  const sample = column.cells.slice(0, SAMPLE_CELLS);
  const figures = sample.flatMap((cell) => cell.figures?.slice(0, 1) ?? []).filter(({ numbers }) => numbers.length > 0);
  if (role !== "figure" && (role !== "unknown" || 2 * figures.length < sample.length)) return undefined;
  if (isRowNumbers(column)) return undefined;
  const notated = figures.filter(({ notation }) => notation !== "plain");
  const isNotated = 2 * notated.length > figures.length;
  let { quantities } = column.heading;
  if (isNotated) quantities = [notated[0].notation === "percent" ? "percent" : "probability", ...quantities];
  // A workbook shows 0.197% and holds 0.00197.
  else if (grid.layout === "workbook" && quantities[0] === "percent") quantities = ["percent", "probability"];

  const candidates = scopes.flatMap((scope) =>
    quantities.map((quantity) => {
      const candidate = { ...column, meaning: { quantity, scope }, marks: marksOf(grid, sample, quantity) };
      const fits = (cell: Cell): boolean =>
        readingsOf(candidate, cell).some(([claim]) => accuracy(claim, factsOf(candidate, cell, truth)) !== "wrong");
      const nears = (cell: Cell): boolean =>
        readingsOf(candidate, cell).some(([claim]) => isNear(claim, factsOf(candidate, cell, truth)));
      const fitting = sample.filter(fits);
      // Left out, a column with many slips would let the table pass. Estimates are near too, but never right.
      const precise = role === "unknown" ? fitting.filter(nears).length : 0;
      const mayBeSlips = role === "unknown" && (quantity === "count" || precise > 0);
      const near = mayBeSlips ? sample.filter(nears).length : 0;
      return { candidate, fitting: Math.max(fitting.length, near), precise };
    }),
  );
  const { candidate, fitting, precise } = candidates.reduce((best, next) =>
    next.fitting > best.fitting ? next : best,
  );
  const fitsMost = 2 * fitting > sample.length || 3 * precise >= sample.length;
  if (role === "unknown" && (isVague || !isNotated) && !fitsMost) return undefined;
  const chosen = fitsMost || role === "figure" ? candidate : candidates[0].candidate;
  const isGuess = chosen !== candidates[0].candidate || (role === "unknown" && !isNotated);
  if (isGuess && !grid.own) {
    const [{ quantity }] = readingsOf(chosen, sample[0])[0] ?? [chosen.meaning];
    judgement.remarks.push(
      `${columnName(column)} is read as ${describe({ ...chosen.meaning, quantity })}, which fits it best`,
    );
  }
  return { ...chosen, marks: marksOf(grid, column.cells, chosen.meaning.quantity) };
}

/** "Number" may head the counts, or just 1, 2, 3. */
function isRowNumbers({ name, heading, cells }: RawColumn): boolean {
  const mayBeIndex = heading.isVague || /^(?:number|n)$/i.test(name);
  return mayBeIndex === true && cells.length > 2 && cells.every(({ text }, place) => text === String(place + 1));
}

/** The marks under which no cell of the column is nonsense; both, if its cells disagree. */
export function marksOf(grid: Grid, cells: readonly Cell[], quantity: Quantity): readonly Mark[] {
  if (grid.own === "view" || grid.layout === "json") return ["."];
  const shown = new Set<Mark>();
  for (const { figures = [], isNumeric } of cells) {
    for (const figure of isNumeric ? [] : figures) {
      const marks = sensibleMarks(figure, quantity);
      if (marks.length === 1) shown.add(marks[0]);
    }
  }
  return shown.size === 1 ? [...shown] : MARKS;
}

function sensibleMarks(figure: Figure, quantity: Quantity): Mark[] {
  const readable = MARKS.filter((mark) => claimOf(figure, mark, quantity));
  const plausible = readable.filter((mark) => isPlausible(claimOf(figure, mark, quantity)!));
  return plausible.length > 0 ? plausible : readable;
}

/** Each way to read a cell, as a claim for each of its figures. None if it is unreadable. */
export function readingsOf({ marks, meaning }: Column, { figures, isNumeric }: Cell): Claim[][] {
  if (!figures) return [];
  const sensible = MARKS.filter((mark) =>
    figures.every((figure) => sensibleMarks(figure, meaning.quantity).includes(mark)),
  );
  const agreed = isNumeric ? MARKS.slice(0, 1) : sensible.filter((mark) => marks.includes(mark));
  return (agreed.length > 0 ? agreed : sensible)
    .map((mark) => figures.map((figure) => claimOf(figure, mark, meaning.quantity)))
    .filter((claims) => claims.every((claim) => claim !== undefined));
}

export function factsOf({ meaning: { scope } }: Column, { entry }: Cell, { total }: Truth): Facts {
  const { exact } = entry;
  const hands = scope === "own" ? exact.count : scope === "above" ? entry.above : exact[scope];
  return { hands, total, entries: exact.entries };
}
