import type { Row } from "../../../formats/read/row.js";
import type { Grid } from "../find/grid.js";
import { hasNumber } from "../read/figure.js";
import { headingOf, isKnownHeading } from "../words/headings.js";

const MOST_HEADER_WORDS = 12;
const MOST_TRANSPOSED_ROWS = 120;

/** No heading starts or ends so. */
const DANGLING = /^(?:of|de|in|or)\b| (?:of|de|or)$/i;

export interface Header {
  cells: string[];
  /** Its rows, the end not included. */
  start: number;
  end: number;
}

/** The headings among the rows above the first row of figures. They may take several rows, as groups and units do. */
export function headerIn(rows: readonly Row[], nameColumn: number | undefined, width: number): Header | undefined {
  const place = mainPlace(rows);
  if (place < 0) return undefined;
  const main = rows[place].cells;
  const isMore = (row: Row | undefined): boolean => {
    if (!row || nameColumn === undefined || row.cells.some(hasNumber)) return false;
    const [name, mainName] = [row.cells[nameColumn], main[nameColumn]];
    const fits = !name || name === mainName || (!mainName && headingOf(name).role === "name");
    return fits && row.cells.some((cell, column) => cell !== "" && column !== nameColumn);
  };
  const start = isMore(rows[place - 1]) && rows[place - 1].cells.filter(Boolean).length > 1 ? place - 1 : place;
  const end = isMore(rows[place + 1]) ? place + 2 : place + 1;
  const layers = rows.slice(start, end).map(({ cells }) => cells);
  const cells = Array.from({ length: Math.max(...layers.map(({ length }) => length)) }, (_, column) => {
    const words = layers.map(
      (layer, depth) => layer[column] || groupOver(layer, layers[depth + 1], column, nameColumn),
    );
    return [...new Set(words)].join(" ").trim();
  });
  // R and pandas write no heading over the rows' names.
  const lacksFirst = nameColumn === 0 && cells.length === width - 1 && headingOf(cells[0]).role === "figure";
  // NumPy writes the header as a comment.
  const isComment = cells[0] === "#" && cells.length === width + 1;
  return { cells: lacksFirst ? ["", ...cells] : cells.slice(isComment ? 1 : 0), start, end };
}

/**
 * In aligned text, headings one space apart come as one cell. A header with fewer cells than `figures`, the row under
 * it, is split between its words in the way that suits the columns.
 */
export function withTightHeadingsSplit(header: Row, figures: string[], nameColumn: number): Row {
  const cells = header.cells.filter(Boolean);
  const words = cells.flatMap((cell) => cell.split(" "));
  if (words.length === 0 || words.length > MOST_HEADER_WORDS) return header;
  // R and pandas write no heading over the rows' names.
  const blanks = nameColumn === 0 && headingOf(words[0]).role === "figure" && !/^n[ou]/i.test(words[0]) ? [""] : [];
  const suits = (text: string, column: number): boolean => {
    const { role, quantities } = headingOf(text);
    // A line that is all one cell may be a title.
    if (column === nameColumn) return cells.length > 1 ? role !== "figure" : role === "name" || text === "";
    const isCountOverShare = role === "figure" && quantities[0] === "count" && figures[column].includes("%");
    return role !== "unknown" && role !== "name" && !isCountOverShare;
  };
  const misfits = (split: string[]): number => split.filter((text, column) => !suits(text, column)).length;
  const lowerCase = (split: string[]): number => split.filter((text) => /^\p{Ll}/u.test(text)).length;
  // With a word for each column there is only one way, so one heading may be unknown.
  const mostMisfits = blanks.length + words.length === figures.length ? 1 : 0;
  const [best] = splitsOf(cells, figures.length - blanks.length)
    .map((split) => [...blanks, ...split])
    .filter((split) => suits(split[nameColumn], nameColumn) && misfits(split) <= mostMisfits)
    .filter((split) => !split.some((text) => DANGLING.test(text)))
    .sort((a, b) => lowerCase(a) - lowerCase(b));
  return best && best.length - blanks.length > cells.length ? { ...header, cells: best } : header;
}

/** Every way to split cells between their words into `count` cells. */
function splitsOf([first, ...rest]: string[], count: number): string[][] {
  if (first === undefined || count === 0) return first === undefined && count === 0 ? [[]] : [];
  const words = first.split(" ");
  return words.flatMap((_, last) => {
    const others = [words.slice(last + 1).join(" "), ...rest].filter(Boolean);
    return splitsOf(others, count - 1).map((split) => [words.slice(0, last + 1).join(" "), ...split]);
  });
}

/** Of the rows without figures, the last with the most headings that we know. */
function mainPlace(rows: readonly Row[]): number {
  const firstFigures = rows.findIndex(({ cells }) => cells.some(hasNumber));
  const scores = rows.map(({ cells }, place) => {
    const filled = cells.filter(Boolean);
    const known = filled.filter(isKnownHeading).length;
    if (cells.some(hasNumber) || (filled.length < 2 && cells[0] !== "")) return 0;
    return known > 0 || firstFigures < 0 || place < firstFigures ? 1 + known : 0;
  });
  const most = Math.max(0, ...scores);
  return most === 0 ? -1 : scores.lastIndexOf(most);
}

/** A merged cell of a spreadsheet has its text in the first of its columns only. */
function groupOver(
  layer: string[],
  below: string[] | undefined,
  column: number,
  nameColumn: number | undefined,
): string {
  const start = layer.slice(0, column).findLastIndex(Boolean);
  const isGroup = below !== undefined && start >= 0 && start !== nameColumn && Boolean(below[start] && below[column]);
  return isGroup ? layer[start] : "";
}

/** A table with its rules across the top is transposed, so that each is a row. All take the line of the names. */
export function transposedIfAcross(
  { rows, ownFormat }: Grid,
  isName: (cell: string) => boolean,
): { titles: Row[]; rows: Row[] } {
  if (ownFormat || rows.length > MOST_TRANSPOSED_ROWS) return { titles: [], rows };
  const namesIn = ({ cells }: Row): number => new Set(cells.filter(isName)).size;
  const across = rows.slice(0, 8).findIndex((row, place) => {
    const isOnlyRow = (): boolean => !row.cells.some(hasNumber) && !rows.slice(place + 1).some(namesIn);
    return namesIn(row) >= 4 || (namesIn(row) >= 2 && isOnlyRow());
  });
  if (across < 0) return { titles: [], rows };
  const table = rows.slice(across);
  const transposedRows = Array.from(
    { length: Math.max(...table.map(({ cells }) => cells.findLastIndex(Boolean) + 1)) },
    (_, column) => ({
      line: table[0].line,
      cells: table.map(({ cells }) => cells[column] ?? ""),
      numeric: table.map(({ numeric }) => numeric?.[column] ?? false),
    }),
  );
  return { titles: rows.slice(0, across), rows: transposedRows };
}
