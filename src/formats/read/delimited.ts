// Written here, not with a library, because people type these files. csv-parse and Papa Parse both let two ditto marks
// swallow the rows between them without an error, and neither reads on past a stray quote or `"Ann" Lee`.

import type { Line } from "./lines.js";
import { RepeatedWarning } from "./repeated-warning.js";
import type { Row } from "./row.js";

const SPACE = 0x20;
const QUOTE = 0x22;

/** A row whose quoted cell goes on past the end of a line. */
interface OpenRow {
  /** The lines as they stand in the file, in case the quote turns out to be a stray one. */
  lines: Line[];
  length: number;
  /** The column in which the quote opened. */
  column: number;
}

/**
 * Reads CSV and its kin, line by line. A quoted cell may hold separators, doubled quotes and line breaks.
 * A quote that would swallow other rows, such as a ditto mark, is an ordinary character.
 */
export class DelimitedReader {
  private cells: string[] = [];
  /** The text so far of a quoted cell. */
  private quoted: string | undefined;
  private open: OpenRow | undefined;
  private lastWidth = 0;
  private readonly strayQuotes = new RepeatedWarning(
    "a quote opens here and does not close its cell, so it is read as an ordinary character",
  );
  private readonly joinedLines = new RepeatedWarning(
    "a quoted cell opens here and takes in the next line; if that is a row, remove the quote",
  );

  constructor(
    private readonly separator: string,
    private readonly longestRow: number,
    private readonly emit: (row: Row) => void,
  ) {}

  get isInsideCell(): boolean {
    return this.open !== undefined;
  }

  read(text: string, line: number): void {
    const { open } = this;
    if (!open) this.cells = [];
    const state = this.scan(text, true);
    if (!open) {
      if (state === "whole") this.emitRow(line, this.cells);
      else this.open = { lines: [{ line, text }], length: text.length, column: this.cells.length };
      return;
    }
    open.lines.push({ line, text });
    open.length += text.length + 1;
    if (state === "broken" || open.length > this.longestRow) this.readAsSeparateRows(open);
    else if (state === "whole") this.close(open);
  }

  /** To be called after the last line. */
  end(): void {
    while (this.open) this.readAsSeparateRows(this.open);
  }

  remarks(): string[] {
    return [...this.strayQuotes.remarks(), ...this.joinedLines.remarks()];
  }

  private emitRow(line: number, cells: string[]): void {
    // Two ditto marks side by side look like a quoted separator, but leave the row short.
    const isShort = cells.length < this.lastWidth && cells.includes(this.separator);
    const withDittos = isShort ? cells.flatMap((cell) => (cell === this.separator ? ['"', '"'] : cell)) : cells;
    if (isShort && withDittos.length === this.lastWidth) this.strayQuotes.add(line);
    const row = { line, cells: withDittos.length === this.lastWidth ? withDittos : cells };
    this.lastWidth = row.cells.length;
    this.emit(row);
  }

  /** The quotes pair up. Whether they were meant to shows in the lines between them. */
  private close(open: OpenRow): void {
    const { cells } = this;
    const separateRows = open.lines.map(({ text }) => this.cellsOf(text));
    if (areRows(separateRows, open.column)) return this.readAsSeparateRows(open);
    const width = separateRows[0].length;
    if (cells.length > 1 && width > 1 && separateRows.slice(1).some(({ length }) => length >= width)) {
      this.joinedLines.add(open.lines[0].line);
    }
    this.open = undefined;
    this.emitRow(open.lines[0].line, cells);
  }

  /** Each line is a row after all. The last may open a quote of its own. */
  private readAsSeparateRows({ lines }: OpenRow): void {
    this.strayQuotes.add(lines[0].line);
    this.open = this.quoted = undefined;
    const last = lines.length > 1 ? lines.pop() : undefined;
    for (const { line, text } of lines) this.emitRow(line, this.cellsOf(text));
    if (last) this.read(last.text, last.line);
  }

  /** A line by itself. */
  private cellsOf(text: string): string[] {
    this.cells = [];
    this.scan(text, false);
    return this.cells;
  }

  /** Adds a line's cells to the row. It is "broken" if text follows the quote that ends a cell of several lines. */
  private scan(text: string, allowsLineBreak: boolean): "whole" | "open" | "broken" {
    for (let start = 0; ; ) {
      const isContinued = this.quoted !== undefined;
      if (!isContinued) {
        while (text.charCodeAt(start) === SPACE && this.separator !== " ") start++;
        if (text.charCodeAt(start) === QUOTE && (allowsLineBreak || closingQuote(text, start + 1) >= 0)) {
          this.quoted = "";
          start++;
        }
      }
      let inQuotes: string | undefined;
      if (this.quoted !== undefined) {
        const quote = closingQuote(text, start);
        const part = text.slice(start, quote < 0 ? text.length : quote);
        this.quoted += part.includes('"') ? part.replaceAll('""', '"') : part;
        if (quote < 0) {
          this.quoted += "\n";
          return "open";
        }
        inQuotes = this.quoted;
        this.quoted = undefined;
        start = quote + 1;
      }
      const end = text.indexOf(this.separator, start);
      const rest = end < 0 ? text.slice(start) : text.slice(start, end);
      if (isContinued && rest.trim() !== "") return "broken";
      this.cells.push(inQuotes === undefined ? rest.trim() : inQuotes + rest.trimEnd());
      if (end < 0) return "whole";
      start = end + 1;
    }
  }
}

/** The place of the first quote that is not doubled, or -1. */
function closingQuote(text: string, from: number): number {
  let quote = text.indexOf('"', from);
  while (quote >= 0 && text.charCodeAt(quote + 1) === QUOTE) quote = text.indexOf('"', quote + 2);
  return quote;
}

/**
 * Whether lines that two quotes join are rows in their own right. They are if both quotes stand alone in one column, as
 * ditto marks do, or if two of the lines have digits in the same columns, leaving aside the quote's.
 */
function areRows(lines: readonly string[][], column: number): boolean {
  if (lines[0].length > 1 && lines[0][column] === '"' && lines.at(-1)![column] === '"') return true;
  const shapes = lines
    .filter((cells) => cells.length >= Math.max(2, lines[0].length - 1))
    .map((cells) => cells.flatMap((cell, place) => (place !== column && /\d/.test(cell) ? place : [])).join())
    .filter((shape) => shape !== "");
  return new Set(shapes).size < shapes.length;
}
