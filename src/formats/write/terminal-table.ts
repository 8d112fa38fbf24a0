import CliTable from "cli-table3";
import { sum } from "../../basics/combinatorics.js";
import { printable } from "../../basics/printable.js";
import { listed } from "../../basics/words.js";
import {
  batchesOfRows,
  type Column,
  type Passage,
  passage,
  type RowColumn,
  RowStream,
  type Table,
  tableOf,
} from "./output.js";
import { PAGE_WIDTH, paint, widthOf, wrapped } from "./terminal-text.js";

const GAP = "  ";
const BAR_WIDTHS = { least: 6, most: 24 };
const NARROWEST_WRAPPED = 16;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/**
 * cli-table3 needs all the rows at once, and takes a millisecond for ten and 5 s for 7,500. So it draws an output's main
 * table, if that is short, and any other is padded to the same look.
 */
const SHORT_ROWS = 24;

const NO_BORDERS = Object.fromEntries(
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid"
    .split(" ")
    .map((part) => [part, ""]),
);

interface ColumnLayout {
  /** The columns that are shown, by their place in the table. */
  shown: number[];
  widths: number[];
  /** The room that is left on the page; below 0 if the table is too wide. */
  spare: number;
}

export function* tableChunks({ columns, rows, bars }: Table, color: boolean, isMain: boolean): Generator<string> {
  const render = isMain && !(rows instanceof RowStream) && rows.length <= SHORT_ROWS ? drawnLines : paddedLines;
  let layout: ColumnLayout | undefined;
  for (const batch of batchesOfRows(rows)) {
    if (batch.length === 0 && rows instanceof RowStream) {
      yield "";
      continue;
    }
    const cells = wrappedRows(columns, cellsOf(columns, batch));
    const headings = layout ? [] : [columns.map(({ heading }) => printable(heading))];
    const { shown, widths, spare } = (layout ??= layOut(columns, cells));
    const lines = render(columns, [...headings, ...cells], layout);
    // The rule is put in afterwards: measuring text beyond ASCII would cost cli-table3 4 ms of start-up.
    const rule = shown.map((index) => "─".repeat(widths[index])).join(GAP);
    const head = lines
      .splice(0, headings.length)
      .flatMap((line) => [paint("title", line.trimEnd(), color), paint("rule", rule, color)]);
    const barWidth = Math.min(BAR_WIDTHS.most, spare - GAP.length);
    const body = lines.map((line, row) =>
      bars && barWidth >= BAR_WIDTHS.least ? line + GAP + paint("bar", bar(bars[row], barWidth), color) : line,
    );
    yield [...head, ...body].map((line) => `${line.trimEnd()}\n`).join("");
  }
}

/** For a table that loses columns to the page's width, a note that names them. */
export function narrowingNotes({ columns, rows }: Table): Passage[] {
  if (rows instanceof RowStream || !columns.some(({ optional }) => optional)) return [];
  const { shown } = layOut(columns, cellsOf(columns, rows));
  const lost = columns.flatMap(({ heading }, index) => (shown.includes(index) ? [] : `"${heading}"`));
  return lost.length > 0 ? [passage("note", `No room for ${listed(lost)}; -f markdown has every column.`)] : [];
}

/** Whether the table fits the page with all its columns, and perhaps with bars beside them. */
export function fitsPage({ columns, rows }: Table, withBars = false): boolean {
  const { shown, spare } = layOut(columns, rows instanceof RowStream ? [] : cellsOf(columns, rows));
  return spare >= (withBars ? GAP.length + 2 * BAR_WIDTHS.least : 0) && shown.length === columns.length;
}

function cellsOf(columns: readonly Column[], batch: readonly (readonly string[])[]): string[][] {
  const rows = batch.map((row) => row.map(printable));
  // What follows the whole part of a number: its point, decimals and unit.
  const tailOf = (cell: string): number => cell.length - Math.max(0, cell.search(/[.%]|$/));
  for (const [index, { align }] of columns.entries()) {
    if (align !== "point") continue;
    const longest = rows.reduce((most, row) => Math.max(most, tailOf(row[index])), 0);
    for (const row of rows) row[index] += " ".repeat(longest - tailOf(row[index]));
  }
  return rows;
}

/** Narrows the widest of the columns that wrap, until the table fits. */
function wrappedRows(columns: readonly Column[], rows: string[][]): string[][] {
  const wrapping = [...columns.keys()].filter((index) => columns[index].wraps);
  if (wrapping.length === 0) return rows;
  const { widths, spare } = layOut(columns, rows);
  for (let excess = -spare; excess > 0; excess--) {
    const widest = wrapping.reduce((a, b) => (widths[b] > widths[a] ? b : a));
    if (widths[widest] > NARROWEST_WRAPPED) widths[widest]--;
  }
  return rows.flatMap((row) => {
    const cells = row.map((cell, index) => wrapped(cell, widths[index], GAP));
    const height = Math.max(...cells.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => cells.map((lines) => lines[line] ?? ""));
  });
}

function layOut(columns: readonly Column[], rows: string[][]): ColumnLayout {
  const widths = columns.map(({ heading, minWidth = 1 }, index) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[index])), Math.max(minWidth, widthOf(printable(heading)))),
  );
  const spareWith = (shown: number[]): number =>
    PAGE_WIDTH + GAP.length - sum(shown.map((index) => widths[index] + GAP.length));
  let shown = [...columns.keys()];
  for (const index of shown.toReversed()) {
    if (columns[index].optional && spareWith(shown) < 0) shown = shown.filter((other) => other !== index);
  }
  return { shown, widths, spare: spareWith(shown) };
}

function drawnLines(columns: readonly Column[], rows: string[][], { shown, widths }: ColumnLayout): string[] {
  const table = new CliTable({
    colWidths: shown.map((index) => widths[index]),
    colAligns: shown.map((index) => (columns[index].align === "left" ? "left" : "right")),
    chars: { ...NO_BORDERS, middle: GAP },
    style: { border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) table.push(shown.map((index) => row[index]));
  return table.toString().split("\n");
}

function paddedLines(columns: readonly Column[], rows: string[][], { shown, widths }: ColumnLayout): string[] {
  const padded = (cell: string, index: number): string => {
    const padding = " ".repeat(Math.max(0, widths[index] - widthOf(cell)));
    return columns[index].align === "left" ? cell + padding : padding + cell;
  };
  return rows.map((row) => shown.map((index) => padded(row[index], index)).join(GAP));
}

/** Anything above 0 shows. */
function bar(length: number, width: number): string {
  const eighths = length > 0 ? Math.max(1, Math.round(length * width * 8)) : 0;
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

/** A table with any number of columns, as several that each fit the page and start with `firstColumn`. */
export function splitToFitPage<Row>(
  rows: readonly Row[],
  firstColumn: RowColumn<NoInfer<Row>>,
  columns: RowColumn<NoInfer<Row>>[],
): Table[] {
  const roomFor = (column: RowColumn<Row>): number => {
    const table = tableOf(rows, [column]);
    return layOut(table.columns, cellsOf(table.columns, table.rows as string[][])).widths[0] + GAP.length;
  };
  const room = PAGE_WIDTH + GAP.length - roomFor(firstColumn);
  const pages: RowColumn<Row>[][] = [];
  let left = 0;
  for (const column of columns.filter(Boolean)) {
    const needed = roomFor(column);
    if (needed > left) {
      pages.push([firstColumn]);
      left = room;
    }
    pages[pages.length - 1].push(column);
    left -= needed;
  }
  return pages.map((page) => tableOf(rows, page));
}
