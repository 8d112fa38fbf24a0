import type { Row } from "../../../formats/read/row.js";
import { hasNumber } from "../read/figure.js";
import { headingOf, isKnownHeading } from "../words/headings.js";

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

/** Of the rows without figures, the last with the most headings that we know. */
function mainPlace(rows: readonly Row[]): number {
  const firstFigures = rows.findIndex(({ cells }) => cells.some(hasNumber));
  const worths = rows.map(({ cells }, place) => {
    const filled = cells.filter(Boolean);
    const known = filled.filter(isKnownHeading).length;
    if (cells.some(hasNumber) || (filled.length < 2 && cells[0] !== "")) return 0;
    return known > 0 || firstFigures < 0 || place < firstFigures ? 1 + known : 0;
  });
  const most = Math.max(0, ...worths);
  return most === 0 ? -1 : worths.lastIndexOf(most);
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
