import { InputError, unlessRefused, withPlace } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import { counted } from "../../basics/words.js";
import type { Layout } from "../../formats/read/layout.js";
import { BATCH_ROWS, peek } from "../../formats/read/lines.js";
import { readChunks, withFileName } from "../../formats/read/read-file.js";
import { readTable } from "../../formats/read/read-table.js";
import type { Row } from "../../formats/read/row.js";
import type { Game } from "../../model/game.js";
import { hasHandHeading } from "./hand-columns.js";
import { labelledParser } from "./labelled-parser.js";
import { looksNumbered, numberedParser } from "./numbered-parser.js";
import { type FileRow, MOST_PLAYERS, type RowParser, type RowShape, rowSizes } from "./row-parser.js";
import { tableParser } from "./table-parser.js";

const LIMITS = { row: 1 << 20, workbook: 50_000_000, sheets: 2_000_000_000 };
const MOST_COLUMNS = 1000;
const SAMPLE_ROWS = 100;
const BOARD_REMARK = 'a board that is given once must come last in its row, or be headed "board"';

export interface HandFileOptions {
  encoding?: string;
  /** Each card is two numbers. */
  numbered?: boolean;
  /** The hands in a row. Default 1. */
  players?: number;
}

export interface HandFile extends Omit<RowParser, "read"> {
  lateRemarks(): string[];
  players: number;
  batches: Iterable<FileRow[]>;
}

/** A file with a hand in each row. Its first rows are read at once, and the rest as the batches are asked for. */
export async function openHandFile(game: Game, path: string, options: HandFileOptions = {}): Promise<HandFile> {
  const shape = { game, players: wholeNumber("players", options.players ?? 1, 1, MOST_PLAYERS) };
  try {
    const table = await readTable(readChunks(path), { encoding: options.encoding, limits: LIMITS });
    if (table.layout.kind === "json") throw new InputError("this is JSON, not a table; save the hands as CSV");
    let seen = 0;
    const [head, batches] = peek(table.batches, ({ length }) => (seen += length) >= SAMPLE_ROWS);
    const sample = head.flat().slice(0, SAMPLE_ROWS);
    if (sample.length === 0) throw new InputError(["there are no hands in it", ...table.remarks()].join("; "));
    const wide = sample.find(({ cells }) => cells.length > MOST_COLUMNS);
    if (wide) throw new InputError(`line ${wide.line}: more than the limit of ${counted(MOST_COLUMNS, "column")}`);
    const parser = options.numbered ? numberedParser(shape, sample) : parserFor(shape, sample, table.layout);
    const early = table.remarks();
    return {
      ...parser,
      players: shape.players,
      remarks: [...early, ...parser.remarks, ...(rowSizes(shape).length > 1 ? [BOARD_REMARK] : [])],
      lateRemarks: () => [
        ...table.remarks().filter((remark) => !early.includes(remark)),
        ...(parser.lateRemarks?.() ?? []),
      ],
      batches: rowsOf(path, batches, parser),
    };
  } catch (error) {
    throw withFileName(path, error);
  }
}

/** Takes the rows for a table, unless few of them parse that way and more parse as labelled lines. */
function parserFor(shape: RowShape, sample: readonly Row[], layout: Layout): RowParser {
  const table = tableParser(shape, sample);
  const outcomes = sample.map((row) => unlessRefused(() => (table.read(row) ? "hand" : "other")));
  const handsRead = outcomes.filter((outcome) => outcome === "hand").length;
  if (2 * handsRead >= sample.length || (handsRead > 0 && !outcomes.includes(undefined))) return table;
  if (handsRead === 0 && looksNumbered(shape, sample)) {
    throw new InputError(
      (option) =>
        `it has numbers instead of cards; if each card is a suit and a rank from 1, give ${option("numbered")}`,
    );
  }
  // Under a heading such as "hand", a word beside the cards is a mistyped card.
  if (sample.some(({ cells }) => hasHandHeading(cells))) return table;
  const joiner = layout.kind === "delimited" && layout.separator !== "\t" ? `${layout.separator} ` : " ";
  const labelled = labelledParser(shape, sample, joiner);
  return labelled.fitting > handsRead ? labelled : table;
}

function* rowsOf(path: string, batches: Iterable<Row[]>, parser: RowParser): Generator<FileRow[]> {
  try {
    let hands: FileRow[] = [];
    for (const rows of batches) {
      for (const row of rows) {
        try {
          const hand = parser.read(row);
          if (hand) hands.push(hand);
        } catch (error) {
          throw error instanceof InputError ? withPlace(`line ${row.line}`, error) : error;
        }
        if (hands.length < BATCH_ROWS) continue;
        yield hands;
        hands = [];
      }
    }
    yield hands;
  } catch (error) {
    throw withFileName(path, error);
  }
}
