import type { Part } from "../../../formats/read/document/part.js";
import type { Row } from "../../../formats/read/row.js";
import { hasNumber } from "../read/figure.js";
import { headingOf, isKnownHeading } from "../words/heading-words.js";
import { exactKey, plainWords } from "../words/keys.js";
import { RuleNames } from "../words/names.js";
import { NOTE, SUMMARY } from "../words/rule-words.js";
import { statedSize } from "../words/sizes.js";
import { isSpaced, textOf } from "./grid.js";

/** Rows with figures that follow each other, and the text and headings above them. */
interface Run {
  above: Row[];
  rows: Row[];
}

/** Rows that belong together, which may be a table or only text. */
interface RowGroup {
  rows: Row[];
  header?: Row;
  keys: Set<string>;
  hasHands: boolean;
}

/**
 * Parts the tables that share one layout, such as two lists in one sheet. After a break, a new table starts with another
 * header, or with rows that the last one has already.
 */
export function splitTables({ rows, layout }: Part, names: RuleNames): Row[][] {
  const isSpacedText = isSpaced(layout.kind);
  // In markup, line numbers tell nothing about empty rows.
  const runs = runsOf(rows, !["html", "latex", "wiki"].includes(layout.kind), names);
  if (runs.length < 2 || (runs.length === 2 && runs[1].rows.length === 0 && !isSpacedText)) return [rows];
  const groups: RowGroup[] = [];
  let table: RowGroup | undefined;
  const start = (run: Run, header: Row | undefined, hasHands: boolean): RowGroup => {
    const group: RowGroup = { rows: [], header, keys: new Set(), hasHands };
    groups.push(group);
    add(group, run);
    return group;
  };
  for (const run of runs) {
    const header = run.above.findLast(isHeader);
    const hasHands = run.rows.some(({ cells }) => cells.some((cell) => !hasNumber(cell) && names.isHand(cell)));
    const isSameHeader = header !== undefined && header.cells.join() === table?.header?.cells.join();
    if (!table) table = start(run, header, hasHands);
    else if (run.rows.length === 0) add(groups.at(-1)!, run);
    else if (2 * run.rows.filter((row) => table!.keys.has(keyOf(row))).length > run.rows.length) {
      // Under a subheading such as "Seven cards", the first header still holds.
      const kept: Row | undefined =
        !header && table.header?.cells.length === run.rows[0].cells.length ? table.header : undefined;
      table = start(kept ? { ...run, above: [...run.above, kept] } : run, header ?? kept, hasHands);
    } else if ((header && !isSameHeader) || (isSpacedText && hasHands && !table.hasHands)) {
      table = start(run, header, hasHands);
    } else if (isSpacedText && table.hasHands && !hasHands && !run.rows.some((row) => mayBelong(row, names))) {
      // Figures about something else, after which the table may go on.
      start(run, header, hasHands);
    } else {
      add(table, { ...run, above: run.above.filter((row) => row !== header) });
      table.hasHands ||= hasHands;
    }
  }
  return groups.map((group) => group.rows);
}

function add(group: RowGroup, { above, rows }: Run): void {
  for (const row of [...above, ...rows]) group.rows.push(row);
  for (const row of rows) group.keys.add(keyOf(row));
}

function runsOf(rows: readonly Row[], linesCount: boolean, names: RuleNames): Run[] {
  const runs: Run[] = [];
  for (const [place, row] of rows.entries()) {
    const isData =
      row.cells.length > 1 &&
      (row.cells.some(hasNumber) ? !isAboutRun(row, names) : names.isHand(row.cells[0]) && !isHeader(row));
    const follows = !linesCount || [0, 1].includes(row.line - rows[place - 1]?.line);
    let run = runs.at(-1);
    if (!run || (run.rows.length > 0 && !(isData && follows))) runs.push((run = { above: [], rows: [] }));
    (isData ? run.rows : run.above).push(row);
  }
  return runs;
}

/** A line on a program's run, which may stand between two tables: "-- 1000 deals --", "Elapsed: 0.52". */
function isAboutRun(row: Row, names: RuleNames): boolean {
  const { cells } = row;
  if (
    cells.length > 3 ||
    hasNumber(cells[0]) ||
    cells.some((cell) => !hasNumber(cell) && names.find(cell) !== undefined)
  )
    return false;
  const name = plainWords(cells[0]);
  return SUMMARY.test(name) || NOTE.test(name) || statedSize(textOf(row)) !== undefined;
}

function isHeader({ cells }: Row): boolean {
  if (cells.length < 2 || cells.some(hasNumber) || NOTE.test(plainWords(cells[0]))) return false;
  // A description may have a heading's word in it.
  const known = cells.map((cell) => cell.length < 40 && isKnownHeading(cell));
  return known.lastIndexOf(true) > 0 && (cells.length === 2 || cells[0] === "" || known.filter(Boolean).length > 1);
}

/** What a row is about: its first cell, and its first name. */
function keyOf({ cells }: Row): string {
  return exactKey(`${cells.find(Boolean)}/${cells.find((cell) => cell !== "" && !hasNumber(cell))}`);
}

/** A total, or a row with a slip in its name. */
function mayBelong({ cells: [name] }: Row, names: RuleNames): boolean {
  return names.find(name) !== undefined || names.nearest(name) !== undefined;
}

const MOST_BLOCKS = 8;

/** A long table printed in blocks side by side, "Score, Count, Score, Count", with each block put under the last. */
export function stacked(rows: Row[]): Row[] {
  for (const [place, header] of rows.slice(0, 8).entries()) {
    const first = header.cells.find(Boolean) ?? "";
    const starts = header.cells.flatMap((cell, column) => (cell === first ? column : []));
    if (starts.length < 2 || starts.length > MOST_BLOCKS || !["name", "score"].includes(headingOf(first).role))
      continue;
    const block = ({ line, cells, numeric }: Row, index: number): Row => ({
      line,
      cells: cells.slice(starts[index], starts[index + 1]),
      numeric: numeric?.slice(starts[index], starts[index + 1]),
    });
    const headings = new Set(starts.map((_, index) => block(header, index).cells.join().replace(/,+$/, "")));
    // Cells left of the first block would be lost.
    const hasMargin = rows.slice(place).some(({ cells }) => cells.slice(0, starts[0]).some(Boolean));
    if (headings.size > 1 || starts[1] - starts[0] < 2 || hasMargin) continue;
    const body = starts.flatMap((_, index) => rows.slice(place + 1).map((row) => block(row, index)));
    return [...rows.slice(0, place), block(header, 0), ...body.filter(({ cells }) => cells.some(Boolean))];
  }
  return rows;
}
