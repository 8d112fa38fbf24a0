import { BATCH_ROWS } from "../lines.js";
import type { Row } from "../row.js";
import { dateText, GENERAL, type NumberFormat, shortDate } from "./number-formats.js";
import { cellString, TextRuns } from "./strings.js";
import { type Attributes, type XmlListener, xmlSteps } from "./xml.js";
import { damaged, type ZipEntry } from "./zip.js";

/** What all the sheets of a workbook share. */
export interface SheetContext {
  strings: readonly string[];
  formats: readonly NumberFormat[];
  /** Rows are handed on as they are read. A sheet lists its merged cells at its end, so those are not filled in. */
  isStreamed: boolean;
  startsIn1904: boolean;
  /** The workbook asks to be calculated when it is opened. Programs that write such files store 0 for each formula. */
  isUncalculated: boolean;
  /** Throws once too many empty cells have been filled in. */
  countGaps(cells: number): void;
}

const MOST_COLUMNS = 16_384;

/** A sheet's rows with something in them. Those of a batch are equally wide, as they would be in CSV. */
export function* sheetRows(part: ZipEntry, context: SheetContext): Generator<Row[]> {
  const listener = new SheetListener(context);
  const { rows } = listener;
  for (const _ of xmlSteps(part, listener)) {
    while (context.isStreamed && rows.length >= BATCH_ROWS) yield equallyWide(rows.splice(0, BATCH_ROWS), context);
  }
  if (!context.isStreamed) fillMergedCells(rows, listener.mergedRanges, context);
  for (let start = 0; start < rows.length; start += BATCH_ROWS)
    yield equallyWide(rows.slice(start, start + BATCH_ROWS), context);
}

type SheetRow = Row & { numeric: boolean[] };

/** Repeats the first cell of each range, such as A2:A4, in the rows below it. */
function fillMergedCells(rows: SheetRow[], ranges: readonly string[], context: SheetContext): void {
  const indexOfLine = new Map(rows.map(({ line }, index) => [line, index]));
  for (const range of ranges) {
    const [firstLine, lastLine] = range.split(":").map((corner) => Number(corner.replace(/\D+/, "")));
    const column = columnOf(range);
    const top = indexOfLine.get(firstLine);
    if (top === undefined || !rows[top].cells[column]) continue;
    for (let index = top + 1; index < rows.length && rows[index].line <= lastLine; index++) {
      const row = rows[index];
      context.countGaps(1);
      padRow(row, column, context);
      row.cells[column] = rows[top].cells[column];
      row.numeric[column] = rows[top].numeric[column];
      (row.merged ??= []).push(column);
    }
  }
}

function equallyWide(rows: SheetRow[], context: SheetContext): Row[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  for (const row of rows) padRow(row, width, context);
  return rows;
}

function padRow({ cells, numeric }: SheetRow, width: number, context: SheetContext): void {
  if (cells.length < width) context.countGaps(width - cells.length);
  while (cells.length < width) {
    cells.push("");
    numeric.push(false);
  }
}

class SheetListener implements XmlListener {
  readonly rows: SheetRow[] = [];
  readonly mergedRanges: string[] = [];
  private row: SheetRow = { line: 0, cells: [], numeric: [] };
  private column = -1;
  private cell: Attributes = {};
  private value: string | undefined;
  private formula: string | undefined;
  private readonly runs = new TextRuns();
  /** Drawings and extensions have elements called "row" and "f", too. */
  private isInData = false;

  constructor(private readonly context: SheetContext) {}

  open(name: string, attributes: Attributes): void {
    if (name === "sheetData") this.isInData = true;
    if (name === "mergeCell" && !this.context.isStreamed) this.mergedRanges.push(attributes.ref ?? "");
    if (!this.isInData) return;
    // A row or cell that does not give its place follows the one before it.
    if (name === "c") {
      this.column = attributes.r === undefined ? this.column + 1 : columnOf(attributes.r);
      this.cell = attributes;
      this.value = this.formula = undefined;
    } else if (name === "row") {
      this.row = { line: Number(attributes.r) || this.row.line + 1, cells: [], numeric: [] };
      this.column = -1;
    } else this.runs.open(name, attributes);
  }

  close(name: string, text: string): void {
    if (name === "sheetData") this.isInData = false;
    if (!this.isInData) return;
    if (name === "v") this.value = text;
    else if (name === "c") this.put(this.content());
    else if (name === "f") this.formula = text;
    else if (name !== "row") this.runs.close(name, text);
    else if (this.row.cells.length > 0) this.rows.push(this.row);
  }

  private content(): string | number {
    const { strings, startsIn1904, isUncalculated } = this.context;
    const { t: type = "n" } = this.cell;
    const value = this.value?.trim() ?? "";
    const inline = this.runs.take();
    if (inline !== "") return inline;
    if (type === "str" && this.value !== undefined) return cellString(value);
    if (this.formula !== undefined && (value === "" || (isUncalculated && type === "n" && value === "0"))) {
      // A formula that was filled down has its text in the first cell only.
      return `=${this.formula.trim() || "..."}`;
    }
    if (value === "") return type === "e" ? "#N/A" : "";
    if (type === "s") {
      if (!(Number(value) in strings)) throw damaged();
      return strings[Number(value)];
    }
    if (type === "b") return String(value === "1" || value === "true");
    if (type === "d") return shortDate(value);
    const number = Number(value);
    if (type !== "n" || !Number.isFinite(number)) return value;
    return this.format().isDate ? (dateText(number, startsIn1904) ?? number) : number;
  }

  private format(): NumberFormat {
    return this.context.formats[Number(this.cell.s ?? 0)] ?? GENERAL;
  }

  private put(content: string | number): void {
    if (content === "") return;
    const { row, column } = this;
    if (column < 0 || column >= MOST_COLUMNS || row.cells[column]) throw damaged();
    padRow(row, column, this.context);
    row.cells[column] = typeof content === "number" ? numberText(content, this.format()) : content;
    row.numeric[column] = typeof content === "number";
  }
}

/** A spreadsheet shows 15 digits; the rest is the noise that turns 0.197% into 0.0019700000000000004. */
function numberText(value: number, { prefix, suffix }: NumberFormat): string {
  return `${prefix}${Number.isInteger(value) ? value : Number(value.toPrecision(15))}${suffix}`.trim();
}

/** A1 is in column 0, and AA1 in column 26. */
function columnOf(reference: string): number {
  let number = 0;
  for (let index = 0; reference.charCodeAt(index) > 64; index++)
    number = 26 * number + (reference.charCodeAt(index) & 31);
  return number - 1;
}
