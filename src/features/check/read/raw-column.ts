import { quoted } from "../../../basics/words.js";
import type { Entry, NamedTable } from "../name/name-rows.js";
import { leaveOut } from "../result.js";
import { type ColumnHeading, headingOf, isKnownHeading } from "../words/headings.js";
import { exactKey } from "../words/keys.js";
import { figuresIn, hasNumber, mentionsFigure } from "./figure.js";

/** One or two words before a figure, as in "rate 0.00197" or "p = 0.00197". */
const LABEL = /^(\p{L}[\p{L}_.]*(?: \p{L}+)?) ?[ :=] ?(?=[\d.])/u;
/** These change what the figure after them says. */
const QUALIFIER = /\b(?:than|under|over|below|above|least|most|up to|log|ln|minus|in|of|top|rule|rank)\b/i;

export interface RawCell {
  entry: Entry;
  text: string;
  /** Held as a number, so its point is a decimal point. */
  isNumeric: boolean;
}

/** A column as it stands, without its empty cells. */
export interface RawColumn {
  table: NamedTable;
  /** From 1. */
  number: number;
  /** Its heading, or else "column 2". */
  name: string;
  isHeaded: boolean;
  heading: ColumnHeading;
  cells: RawCell[];
}

export function rawColumns(table: NamedTable, entries = table.entries): RawColumn[] {
  const width = entries.reduce((most, { row }) => Math.max(most, row.cells.findLastIndex(Boolean) + 1), 0);
  const textAt = ({ row, isTotal }: Entry, place: number): string => {
    const text = row.cells[place]?.trim() ?? "";
    // A total's name may stand in the column of the rows' numbers.
    return isTotal && place === 0 && table.names.find(text) === "total" ? "" : text;
  };
  return [...Array<number>(width).keys()].flatMap((place) => {
    const isKey = place === table.nameColumn || place === table.scoreColumn;
    if (isKey || !entries.some((entry) => textAt(entry, place))) return [];
    const title = table.header?.[place] ?? "";
    const labels = entries.slice(0, 20).map((entry) => labelOf(textAt(entry, place)));
    const label = 2 * labels.filter(Boolean).length > labels.length ? labels.find(Boolean) : undefined;
    const figureAt = (entry: Entry): string => {
      const text = textAt(entry, place);
      return label && labelOf(text) ? text.replace(LABEL, "") : text;
    };
    let cells: RawCell[] | undefined;
    return {
      table,
      number: place + 1,
      name: title || `column ${place + 1}`,
      isHeaded: title !== "",
      heading: headingOf(label && !isKnownHeading(title) ? label : title),
      // Made on demand: of a long sample's ten columns, one is read.
      get cells() {
        return (cells ??= entries
          .filter((entry) => textAt(entry, place))
          .map((entry) => ({ entry, text: figureAt(entry), isNumeric: entry.row.numeric?.[place] ?? false })));
      },
    };
  });
}

function labelOf(cell: string): string | undefined {
  const label = LABEL.exec(cell)?.[1];
  return label && !QUALIFIER.test(label) && !figuresIn(cell) && hasNumber(cell.replace(LABEL, "")) ? label : undefined;
}

/** What cardstats writes beside its counts and chances makes no check partial. */
export function leaveColumnOut(column: RawColumn): void {
  const { grid, judgement } = column.table;
  const hasFigures = !grid.ownFormat && column.cells.some(({ text }) => mentionsFigure(text)) && !isRowNumbers(column);
  leaveOut(judgement, columnName(column), hasFigures);
}

export function columnName({ name, isHeaded }: RawColumn): string {
  return isHeaded ? `the column ${quoted(name)}` : name;
}

/** What --column takes for it. */
export function columnKey({ name, number, isHeaded }: RawColumn): string {
  return isHeaded ? name : String(number);
}

/** The columns that --column means by `text`: those with that heading, or else the one with that number. */
export function columnsCalled(text: string, columns: readonly RawColumn[]): RawColumn[] {
  const headed = columns.filter(({ name }) => exactKey(name) === exactKey(text));
  return headed.length > 0 ? headed : columns.filter(({ number }) => String(number) === text.trim());
}

/** "Number" may head the counts, or just 1, 2, 3. */
export function isRowNumbers({ name, heading, cells }: RawColumn): boolean {
  const mayBeIndex = heading.role !== "figure" || /^(?:number|n|nombre|n[uú]mero)$/i.test(name);
  const numbers = cells.filter(({ entry }) => !entry.isTotal).map(({ text }) => Number(text));
  const step = numbers[1] - numbers[0];
  const isEven = Math.abs(step) === 1 && numbers.every((number, place) => number === numbers[0] + place * step);
  return mayBeIndex && numbers.length > 2 && isEven && Math.min(numbers[0], numbers.at(-1)!) <= 1;
}
