import type { Resumable } from "../../../engine/work/job.js";
import type { Part } from "../../../formats/read/document/part.js";
import type { Row } from "../../../formats/read/row.js";
import { hasNumber } from "../read/figure.js";
import { headingOf, isKnownHeading } from "../words/headings.js";
import { exactKey, plainWords } from "../words/keys.js";
import type { RuleNames } from "../words/names.js";
import { NOTE, SUMMARY } from "../words/rule-words.js";
import { statedSize } from "../words/sizes.js";
import { isSpaceSeparated, textOf } from "./grid.js";

const MOST_BLOCKS = 8;

/** Rows with figures that follow each other, and the text and headings above them. */
interface Block {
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
export function* splitTables({ rows, layout }: Part, names: RuleNames): Resumable<Row[][]> {
  const isSpacedText = isSpaceSeparated(layout.kind);
  // In markup, line numbers tell nothing about empty rows.
  const blocks = yield* blocksOf(rows, !["html", "latex", "wiki"].includes(layout.kind), names);
  if (blocks.length < 2 || (blocks.length === 2 && blocks[1].rows.length === 0 && !isSpacedText)) return [rows];
  const groups: RowGroup[] = [];
  let table: RowGroup | undefined;
  const start = (block: Block, header: Row | undefined, hasHands: boolean): RowGroup => {
    const group: RowGroup = { rows: [], header, keys: new Set(), hasHands };
    groups.push(group);
    add(group, block);
    return group;
  };
  for (const block of blocks) {
    yield 1;
    const header = block.above.findLast((row) => isHeader(row, names));
    const hasHands = block.rows.some(({ cells }) => cells.some((cell) => !hasNumber(cell) && names.isHand(cell)));
    const isSameHeader = header !== undefined && header.cells.join() === table?.header?.cells.join();
    if (!table) table = start(block, header, hasHands);
    else if (block.rows.length === 0) add(groups.at(-1)!, block);
    else if (2 * block.rows.filter((row) => table!.keys.has(keyOf(row))).length > block.rows.length) {
      // Under a subheading such as "Seven cards", the first header still holds.
      const kept: Row | undefined =
        !header && table.header?.cells.length === block.rows[0].cells.length ? table.header : undefined;
      table = start(kept ? { ...block, above: [...block.above, kept] } : block, header ?? kept, hasHands);
    } else if ((header && !isSameHeader) || (isSpacedText && hasHands && !table.hasHands)) {
      table = start(block, header, hasHands);
    } else if (isSpacedText && table.hasHands && !hasHands && !block.rows.some((row) => mayBelong(row, names))) {
      // Figures about something else, after which the table may go on.
      start(block, header, hasHands);
    } else {
      add(table, { ...block, above: block.above.filter((row) => row !== header) });
      table.hasHands ||= hasHands;
    }
  }
  return groups.map((group) => group.rows);
}

function add(group: RowGroup, { above, rows }: Block): void {
  for (const row of [...above, ...rows]) group.rows.push(row);
  for (const row of rows) group.keys.add(keyOf(row));
}

function* blocksOf(rows: readonly Row[], linesCount: boolean, names: RuleNames): Resumable<Block[]> {
  const blocks: Block[] = [];
  for (const [place, row] of rows.entries()) {
    yield place / rows.length;
    const isData =
      row.cells.length > 1 &&
      (row.cells.some(hasNumber) ? !isAboutRun(row, names) : names.isHand(row.cells[0]) && !isHeader(row, names));
    const follows = !linesCount || [0, 1].includes(row.line - rows[place - 1]?.line);
    let block = blocks.at(-1);
    if (!block || (block.rows.length > 0 && !(isData && follows))) blocks.push((block = { above: [], rows: [] }));
    (isData ? block.rows : block.above).push(row);
  }
  return blocks;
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

function isHeader({ cells }: Row, names: RuleNames): boolean {
  if (cells.length < 2 || cells.some(hasNumber) || NOTE.test(plainWords(cells[0]))) return false;
  if (hasHandsAcross(cells, names)) return true;
  // A description may have a heading's word in it.
  const known = cells.map((cell) => cell.length < 40 && isKnownHeading(cell));
  return known.lastIndexOf(true) > 0 && (cells.length === 2 || cells[0] === "" || known.filter(Boolean).length > 1);
}

export function hasHandsAcross(cells: readonly string[], names: RuleNames): boolean {
  return (
    new Set(cells.filter((cell) => !hasNumber(cell) && names.isHand(cell)).map((cell) => names.find(cell))).size > 1
  );
}

/** What a row is about: its first cell, and its first name. */
function keyOf({ cells }: Row): string {
  return exactKey(`${cells.find(Boolean)}/${cells.find((cell) => cell !== "" && !hasNumber(cell))}`);
}

/** A total, or a row with a typo in its name. */
function mayBelong({ cells: [name] }: Row, names: RuleNames): boolean {
  return names.find(name) !== undefined || names.nearest(name) !== undefined;
}

/** A long table printed in blocks side by side, "Score, Count, Score, Count", with each block put under the last. */
export function withBlocksStacked(rows: Row[]): Row[] {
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
