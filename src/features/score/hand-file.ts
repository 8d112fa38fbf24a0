import { InputError, placed, unlessRefused } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/ranges.js";
import { counted } from "../../basics/words.js";
import type { Layout } from "../../formats/read/layout.js";
import { peek } from "../../formats/read/lines.js";
import { inFile, readChunks } from "../../formats/read/read-file.js";
import { readTable } from "../../formats/read/read-table.js";
import type { Row } from "../../formats/read/row.js";
import type { Game } from "../../model/game.js";
import { namesCards } from "./hand-columns.js";
import { labelledReading } from "./labelled-reading.js";
import { looksNumbered, numberedReading } from "./numbered-reading.js";
import { type FileRow, MOST_PLAYERS, type Reading, rowSizes, type Seating } from "./reading.js";
import { tableReading } from "./table-reading.js";

const LIMITS = { row: 1 << 20, workbook: 50_000_000, sheets: 2_000_000_000 };
const MOST_COLUMNS = 1000;
const SAMPLE_ROWS = 100;
/** Small enough that a batch's rows die young, which is what keeps the collector cheap. */
const BATCH_ROWS = 512;
const BOARD_REMARK = 'a board that is given once must come last in its row, or be headed "board"';

export interface HandFileOptions {
  encoding?: string;
  /** Each card is two numbers. */
  numbered?: boolean;
  /** The hands in a row. Default 1. */
  players?: number;
}

export interface HandFile extends Required<Omit<Reading, "read">> {
  players: number;
  batches: Iterable<FileRow[]>;
}

/** A file with a hand in each row. Its first rows are read at once, and the rest as the batches are asked for. */
export async function openHandFile(game: Game, path: string, options: HandFileOptions = {}): Promise<HandFile> {
  const seating = { game, players: wholeNumber("players", options.players ?? 1, 1, MOST_PLAYERS) };
  try {
    const table = await readTable(readChunks(path), { encoding: options.encoding, limits: LIMITS });
    if (table.layout.kind === "json") throw new InputError("this is JSON, not a table; save the hands as CSV");
    let seen = 0;
    const [head, batches] = peek(table.batches, ({ length }) => (seen += length) >= SAMPLE_ROWS);
    const sample = head.flat().slice(0, SAMPLE_ROWS);
    if (sample.length === 0) throw new InputError(["there are no hands in it", ...table.remarks()].join("; "));
    const wide = sample.find(({ cells }) => cells.length > MOST_COLUMNS);
    if (wide) throw new InputError(`line ${wide.line}: more than the limit of ${counted(MOST_COLUMNS, "column")}`);
    const reading = options.numbered ? numberedReading(seating, sample) : readingOf(seating, sample, table.layout);
    const early = table.remarks();
    return {
      players: seating.players,
      extraColumns: reading.extraColumns,
      replaced: reading.replaced,
      skipsLines: reading.skipsLines ?? false,
      remarks: [...early, ...reading.remarks, ...(rowSizes(seating).length > 1 ? [BOARD_REMARK] : [])],
      lateRemarks: () => [
        ...table.remarks().filter((remark) => !early.includes(remark)),
        ...(reading.lateRemarks?.() ?? []),
      ],
      batches: rowsOf(path, batches, reading),
    };
  } catch (error) {
    throw inFile(path, error);
  }
}

/** The rows are a table, unless that reads few of them and more are labelled lines. */
function readingOf(seating: Seating, sample: readonly Row[], layout: Layout): Reading {
  const table = tableReading(seating, sample);
  const outcomes = sample.map((row) => unlessRefused(() => (table.read(row) ? "hand" : "other")));
  const handsRead = outcomes.filter((outcome) => outcome === "hand").length;
  if (2 * handsRead >= sample.length || (handsRead > 0 && !outcomes.includes(undefined))) return table;
  if (handsRead === 0 && looksNumbered(seating, sample)) {
    throw new InputError(
      (option) =>
        `it has numbers instead of cards; if each card is a suit and a rank from 1, give ${option("numbered")}`,
    );
  }
  // Under a heading such as "hand", a word beside the cards is a slip.
  if (sample.some(({ cells }) => namesCards(cells))) return table;
  const joiner = layout.kind === "delimited" && layout.separator !== "\t" ? `${layout.separator} ` : " ";
  const labelled = labelledReading(seating, sample, joiner);
  return labelled.fitting > handsRead ? labelled : table;
}

function* rowsOf(path: string, batches: Iterable<Row[]>, reading: Reading): Generator<FileRow[]> {
  try {
    let hands: FileRow[] = [];
    for (const rows of batches) {
      for (const row of rows) {
        try {
          const hand = reading.read(row);
          if (hand) hands.push(hand);
        } catch (error) {
          throw error instanceof InputError ? placed(`line ${row.line}`, error) : error;
        }
        if (hands.length < BATCH_ROWS) continue;
        yield hands;
        hands = [];
      }
    }
    yield hands;
  } catch (error) {
    throw inFile(path, error);
  }
}
