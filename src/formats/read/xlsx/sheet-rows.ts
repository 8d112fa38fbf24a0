import type { Row } from "../row.js";
import { dateText, shortDate } from "./dates.js";
import { cellString, TextRuns } from "./strings.js";
import { type Attributes, type XmlListener, xmlSteps } from "./xml.js";
import { damaged, type ZipEntry } from "./zip.js";

/** What all the sheets of a workbook share. */
export interface SheetContext {
  strings: readonly string[];
  isDateStyle: readonly boolean[];
  startsIn1904: boolean;
  /** The workbook asks to be calculated when it is opened. Programs that write such files store 0 for each formula. */
  isUncalculated: boolean;
  /** Throws once too many empty cells have been filled in. */
  countGaps(cells: number): void;
}

const BATCH_ROWS = 512;
const MOST_COLUMNS = 16_384;

/** A sheet's rows with something in them. Those of a batch are equally wide, as they would be in CSV. */
export function* sheetRows(part: ZipEntry, context: SheetContext): Generator<Row[]> {
  const listener = new SheetListener(context);
  const { rows } = listener;
  for (const _ of xmlSteps(part, listener)) {
    while (rows.length >= BATCH_ROWS) yield squared(rows.splice(0, BATCH_ROWS), context);
  }
  if (rows.length > 0) yield squared(rows, context);
}

type SheetRow = Required<Row>;

function squared(rows: SheetRow[], context: SheetContext): Row[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  for (const row of rows) widen(row, width, context);
  return rows;
}

function widen({ cells, numeric }: SheetRow, width: number, context: SheetContext): void {
  if (cells.length < width) context.countGaps(width - cells.length);
  while (cells.length < width) {
    cells.push("");
    numeric.push(false);
  }
}

class SheetListener implements XmlListener {
  readonly rows: SheetRow[] = [];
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
    if (!this.isInData) return;
    // A row or cell that does not give its place follows the one before it.
    if (name === "c") {
      this.column = attributes.r === undefined ? this.column + 1 : columnOf(attributes.r);
      this.cell = attributes;
      this.value = this.formula = undefined;
    } else if (name === "row") {
      this.row = { line: Number(attributes.r) || this.row.line + 1, cells: [], numeric: [] };
      this.column = -1;
    } else this.runs.open(name);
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
    const { strings, isDateStyle, startsIn1904, isUncalculated } = this.context;
    const { t: type = "n", s: style = "0" } = this.cell;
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
    return isDateStyle[Number(style)] ? (dateText(number, startsIn1904) ?? number) : number;
  }

  private put(content: string | number): void {
    if (content === "") return;
    const { row, column } = this;
    if (column < 0 || column >= MOST_COLUMNS || row.cells[column]) throw damaged();
    widen(row, column, this.context);
    row.cells[column] = typeof content === "number" ? numberText(content) : content;
    row.numeric[column] = typeof content === "number";
  }
}

/** A spreadsheet shows 15 digits; the rest is the noise that turns 0.197% into 0.0019700000000000004. */
function numberText(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

/** A1 is in column 0, and AA1 in column 26. */
function columnOf(reference: string): number {
  let number = 0;
  for (let index = 0; reference.charCodeAt(index) > 64; index++)
    number = 26 * number + (reference.charCodeAt(index) & 31);
  return number - 1;
}
