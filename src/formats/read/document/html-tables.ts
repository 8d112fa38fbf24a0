import type { Line } from "../lines.js";
import { withoutMath } from "../tex-text.js";
import type { Piece } from "./part.js";
import { SpanLayout, type SpanningRow } from "./spans.js";

/** Old pages use a table for their layout. A cell with this many lines of figures holds the page's text. */
const LAYOUT_CELL_LINES = 4;
const ROW_GROUP = /^t(?:head|body|foot)$/;

export interface HtmlCell {
  lines: Line[];
  isLineOpen: boolean;
  /** What its first picture stands for, in case it has no text. */
  imageAlt: string;
  columns: number;
  rows: number;
}

interface OpenTable {
  rows: { line: number; cells: HtmlCell[] }[];
  /** The first row of the <thead>, <tbody> or <tfoot> that is open. */
  groupStart: number;
  cell?: HtmlCell;
}

/** Gathers the cells of a page's tables. A table within a cell is a table of its own. */
export class HtmlTables {
  private readonly tables: OpenTable[] = [];
  private readonly layout = new SpanLayout();

  /** Each table is added to `pieces` as it closes. */
  constructor(private readonly pieces: Piece[]) {}

  get cell(): HtmlCell | undefined {
    return this.tables.at(-1)?.cell;
  }

  open(name: string, { colspan, rowspan }: Record<string, string | undefined>, line: number): void {
    if (name === "table") this.tables.push({ rows: [], groupStart: 0 });
    const table = this.tables.at(-1);
    const isCell = name === "td" || name === "th";
    if (!table) return;
    if (ROW_GROUP.test(name)) endRowGroup(table);
    if (name === "tr" || (isCell && table.rows.length === table.groupStart)) table.rows.push({ line, cells: [] });
    if (!isCell) return;
    const columns = Number.parseInt(colspan ?? "", 10) || 1;
    // rowspan=0 reaches to the end of the row group.
    const rows = rowspan?.trim() === "0" ? Infinity : Number.parseInt(rowspan ?? "", 10) || 1;
    table.cell = { lines: [], isLineOpen: false, imageAlt: "", columns, rows };
    table.rows.at(-1)!.cells.push(table.cell);
  }

  close(name: string): void {
    const table = this.tables.at(-1);
    if (table && (name === "td" || name === "th")) table.cell = undefined;
    if (table && ROW_GROUP.test(name)) endRowGroup(table);
    if (!table || name !== "table") return;
    this.tables.pop();
    const rows = this.layout.rowsOf(table.rows.flatMap(({ line, cells }) => this.rowsOf(line, cells)));
    if (rows.length > 0) this.pieces.push({ layout: { kind: "html" }, rows });
  }

  private rowsOf(line: number, cells: HtmlCell[]): SpanningRow[] {
    const rowOf = (linesOf: (cell: HtmlCell) => Line[]): SpanningRow => ({
      line: cells.flatMap(linesOf)[0]?.line ?? line,
      cells: cells.map((cell) => ({ ...cell, text: textOf(linesOf(cell)) || cell.imageAlt })),
    });
    const heights = cells.map(({ lines }) => lines.length).filter((height) => height > 0);
    // One row may hold whole columns: all the names in one cell, and all the counts in the next.
    if (heights.length > 1 && heights[0] > 2 && new Set(heights).size === 1 && cells.some(hasManyFigureLines)) {
      return Array.from({ length: heights[0] }, (_, index) => rowOf(({ lines }) => lines.slice(index, index + 1)));
    }
    for (const { lines } of cells.filter(
      (cell) => hasManyFigureLines(cell) && cell.lines.length >= LAYOUT_CELL_LINES,
    )) {
      for (const prose of lines.splice(0)) this.pieces.push({ line: prose.line, text: textOf([prose]) });
    }
    return [rowOf(({ lines }) => lines)];
  }
}

/** A cell spans no rows beyond its group. */
function endRowGroup(table: OpenTable): void {
  const group = table.rows.slice(table.groupStart);
  for (const [index, { cells }] of group.entries()) {
    for (const cell of cells) cell.rows = Math.min(cell.rows, group.length - index);
  }
  table.groupStart = table.rows.length;
}

function hasManyFigureLines({ lines }: HtmlCell): boolean {
  return lines.filter(({ text }) => /\d/.test(text) && !/[♠-♧]/.test(text)).length > 2;
}

function textOf(lines: readonly Line[]): string {
  const text = lines.map((line) => line.text).join(" ");
  return withoutMath(text.replace(/\s+/g, " ").trim());
}
