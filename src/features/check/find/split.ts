import type { Part } from "../../../formats/read/document/part.js";
import type { Row } from "../../../formats/read/row.js";
import { hasNumber } from "../read/figure.js";
import { headingOf, isKnownHeading } from "../words/headings.js";
import { exactKey } from "../words/keys.js";
import type { RuleNames } from "../words/names.js";
import { isSpaced } from "./grid.js";

/** Rows with figures that follow each other, and the text and headings above them. */
interface Run {
  above: Row[];
  rows: Row[];
}

/** Rows that belong together, which may be a table or only text. */
interface Stretch {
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
  const stretches: Stretch[] = [];
  let table: Stretch | undefined;
  for (const run of runs) {
    const header = run.above.findLast(isHeader);
    const hasHands = run.rows.some(({ cells }) => cells.some((cell) => !hasNumber(cell) && names.isHand(cell)));
    const repeats = 2 * run.rows.filter((row) => table?.keys.has(keyOf(row))).length > run.rows.length;
    const isRepeatedHeader = header !== undefined && header.cells.join() === table?.header?.cells.join();
    const isNew = run.rows.length > 0 && (repeats || (header !== undefined && !isRepeatedHeader));
    // In free text, figures about something else may follow a table or come before it.
    const isForeign = isSpacedText && table?.hasHands !== hasHands && !run.rows.some((row) => mayBelong(row, names));
    const startsHands = isSpacedText && hasHands && table?.hasHands === false;
    if (!table || isNew || startsHands || (isForeign && run.rows.length > 0)) {
      const inherited = !header && repeats && table?.header?.cells.length === run.rows[0].cells.length && table.header;
      const isAside = table?.hasHands && isForeign && !header;
      const stretch: Stretch = { rows: [], header: header ?? (inherited || undefined), keys: new Set(), hasHands };
      stretches.push(stretch);
      add(stretch, inherited ? { ...run, above: [...run.above, inherited] } : run);
      if (!isAside) table = stretch;
    } else if (table !== stretches.at(-1) && run.rows.length === 0) add(stretches.at(-1)!, run);
    else add(table, isRepeatedHeader ? { ...run, above: run.above.filter((row) => row !== header) } : run);
    table!.hasHands ||= hasHands;
  }
  return stretches.map((stretch) => stretch.rows);
}

function add(stretch: Stretch, { above, rows }: Run): void {
  for (const row of [...above, ...rows]) stretch.rows.push(row);
  for (const row of rows) stretch.keys.add(keyOf(row));
}

function runsOf(rows: readonly Row[], linesCount: boolean, names: RuleNames): Run[] {
  const runs: Run[] = [];
  for (const [place, row] of rows.entries()) {
    const isData =
      row.cells.length > 1 && (row.cells.some(hasNumber) || (names.isHand(row.cells[0]) && !isHeader(row)));
    const follows = !linesCount || row.line === rows[place - 1]?.line + 1;
    let run = runs.at(-1);
    if (!run || (run.rows.length > 0 && !(isData && follows))) runs.push((run = { above: [], rows: [] }));
    (isData ? run.rows : run.above).push(row);
  }
  return runs;
}

function isHeader({ cells }: Row): boolean {
  if (cells.length < 2 || cells.some(hasNumber)) return false;
  // A note may have a heading's word in it.
  return (
    cells.some((cell, column) => column > 0 && cell.length < 40 && isKnownHeading(cell)) &&
    (cells[0] === "" ||
      headingOf(cells[0]).role !== "unknown" ||
      cells.filter(isKnownHeading).length > 1 ||
      cells.length === 2)
  );
}

/** What a row is about: its first cell, and its first name. */
function keyOf({ cells }: Row): string {
  return exactKey(`${cells.find(Boolean)}/${cells.find((cell) => cell !== "" && !hasNumber(cell))}`);
}

/** A total, or a row with a slip in its name. */
function mayBelong({ cells: [name] }: Row, names: RuleNames): boolean {
  return names.find(name) !== undefined || names.nearest(name) !== undefined;
}
