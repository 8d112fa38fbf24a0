import { asFlag, type Wording, worded } from "../../basics/errors.js";
import { isPauseDue } from "../../engine/work/pause.js";

export const FORMATS = ["table", "csv", "json", "markdown"] as const;

export type Format = (typeof FORMATS)[number];

/** One result in each shape that a format needs. Only the shape asked for is made. */
export interface Output {
  /** A top-level value may be a RowStream. */
  json(): object;
  csv(): Sheet;
  /** For people: the terminal and Markdown. */
  view(): Block[];
}

/** Few, since a game with slow rules takes many milliseconds to score a hand. */
const ROWS_BETWEEN_CLOCK_READS = 4;

/**
 * Rows that come a batch at a time, since there may be more than memory holds. An empty batch only lets the writer
 * pause while a slow one is made; cutting that one short would let the clock decide a table's widths.
 */
export class RowStream<Row> {
  constructor(readonly batches: Iterable<readonly Row[]>) {}

  map<Mapped>(change: (row: Row) => Mapped): RowStream<Mapped> {
    const { batches } = this;
    return new RowStream(
      (function* () {
        for (const batch of batches) {
          const mapped: Mapped[] = [];
          for (const row of batch)
            if (mapped.push(change(row)) % ROWS_BETWEEN_CLOCK_READS === 0 && isPauseDue()) yield [];
          yield mapped;
        }
      })(),
    );
  }
}

export type Rows<Row> = readonly Row[] | RowStream<Row>;

export function batchesOfRows<Row>(rows: Rows<Row>): Iterable<readonly Row[]> {
  return rows instanceof RowStream ? rows.batches : [rows];
}

export function mapRows<Row, Mapped>(rows: Rows<Row>, change: (row: Row) => Mapped): Rows<Mapped> {
  return rows instanceof RowStream ? rows.map(change) : rows.map(change);
}

export type Cell = string | number | null;

export interface Sheet {
  columns: readonly string[];
  rows: Rows<readonly Cell[]>;
}

/** The named fields of each row. */
export function sheetOf<Key extends string>(columns: readonly Key[], rows: Rows<Record<Key, Cell>>): Sheet {
  const cells = (row: Record<Key, Cell>): Cell[] => columns.map((column) => row[column]);
  return { columns, rows: mapRows(rows, cells) };
}

export interface Column {
  heading: string;
  /** "point" lines up decimal points. Default "right". */
  align?: "left" | "right" | "point";
  /** Left out where the terminal is too narrow. */
  optional?: boolean;
  /** Where the terminal is too narrow, its cells go on in further lines. */
  wraps?: boolean;
  /** On a web page: always shown, or left out where the screen is narrow. By default, as `optional` says. */
  importance?: "main" | "lesser";
  /** For streamed rows, whose widths are otherwise taken from the first batch. */
  minWidth?: number;
}

export interface Table {
  kind: "table";
  columns: readonly Column[];
  rows: Rows<readonly string[]>;
  /** For each row, a length from 0 to 1 to draw in the room that is left. */
  bars?: readonly number[];
}

/**
 * Text is raw: the writers escape it. "verbatim" keeps its lines as they are, "line" is one that is never wrapped,
 * and a "note" is a warning that a quiet user does without.
 */
export interface Passage {
  kind: "title" | "text" | "warning" | "note" | "line" | "verbatim";
  text: string;
  /** For text that names options, which `text` has as flags. */
  wording?: Wording;
}

export type Block = Table | Passage;

/** A column with the way to fill its cell; `false` stands for one left out. */
export type RowColumn<Row> = false | (Column & { cell(row: Row, index: number): string });

export function tableOf<Row>(rows: readonly Row[], columns: RowColumn<NoInfer<Row>>[]): Table {
  const shown = columns.filter((column) => column !== false);
  return {
    kind: "table",
    columns: shown,
    rows: rows.map((row, index) => shown.map((column) => column.cell(row, index))),
  };
}

export function passage(kind: Passage["kind"], wording: Wording): Passage {
  return typeof wording === "string" ? { kind, text: wording } : { kind, text: worded(wording, asFlag), wording };
}
