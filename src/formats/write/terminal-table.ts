import CliTable from "cli-table3";
import { sum } from "../../basics/combinatorics.js";
import { printable } from "../../basics/printable.js";
import { batchesOfRows, type Column, RowStream, type Table } from "./output.js";
import { paint } from "./paint.js";
import { PAGE_WIDTH, widthOf } from "./width.js";

const GAP = "  ";
const BAR_WIDTHS = { least: 6, most: 24 };
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/** cli-table3 takes quadratic time (5 s for 7,500 rows), so it draws the top of a table, and the rest is padded to match. */
const DRAWN_ROWS = 24;

const NO_BORDERS = Object.fromEntries(
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid"
    .split(" ")
    .map((part) => [part, ""]),
);

interface Layout {
  /** The columns that are shown, by their place in the table. */
  shown: number[];
  widths: number[];
  /** The room that is left on the page; below 0 if the table is too wide. */
  spare: number;
}

export function* tableChunks(table: Table, color: boolean): Generator<string> {
  const { columns, bars } = table;
  let layout: Layout | undefined;
  for (const batch of batchesOfRows(table.rows)) {
    const rows = cellsOf(columns, batch);
    const drawn = layout ? 0 : DRAWN_ROWS;
    const isFirst = layout === undefined;
    const current = (layout ??= layOut(columns, rows));
    const top = isFirst ? drawTop(columns, rows.slice(0, drawn), current) : [];
    const body = [...top.slice(2), ...rows.slice(drawn).map((row) => padRow(columns, row, current))];
    const barWidth = Math.min(BAR_WIDTHS.most, current.spare - GAP.length);
    const lines = body.map((line, row) =>
      bars && barWidth >= BAR_WIDTHS.least ? line + GAP + paint("bar", bar(bars[row], barWidth), color) : line,
    );
    const head = top.slice(0, 2).map((line, index) => paint(index === 0 ? "title" : "rule", line.trimEnd(), color));
    yield [...head, ...lines].map((line) => `${line.trimEnd()}\n`).join("");
  }
}

/** Whether the table fits the page with all its columns. */
export function fitsPage({ columns, rows }: Table): boolean {
  const { shown, spare } = layOut(columns, rows instanceof RowStream ? [] : cellsOf(columns, rows));
  return spare >= 0 && shown.length === columns.length;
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

function layOut(columns: readonly Column[], rows: string[][]): Layout {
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

/** The heading, the rule under it, and the first rows. */
function drawTop(columns: readonly Column[], rows: string[][], { shown, widths }: Layout): string[] {
  const table = new CliTable({
    head: shown.map((index) => printable(columns[index].heading)),
    colWidths: shown.map((index) => widths[index]),
    colAligns: shown.map((index) => (columns[index].align === "left" ? "left" : "right")),
    chars: { ...NO_BORDERS, middle: GAP },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) table.push(shown.map((index) => row[index]));
  // The rule is put in afterwards: measuring text beyond ASCII would cost the library 4 ms of start-up.
  return table
    .toString()
    .split("\n")
    .toSpliced(1, 0, shown.map((index) => "─".repeat(widths[index])).join(GAP));
}

function padRow(columns: readonly Column[], row: string[], { shown, widths }: Layout): string {
  const padded = shown.map((index) => {
    const padding = " ".repeat(Math.max(0, widths[index] - widthOf(row[index])));
    return columns[index].align === "left" ? row[index] + padding : padding + row[index];
  });
  return padded.join(GAP);
}

/** Anything above 0 shows. */
function bar(length: number, width: number): string {
  const eighths = length > 0 ? Math.max(1, Math.round(length * width * 8)) : 0;
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
