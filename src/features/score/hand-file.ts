import { InputError } from "../../basics/errors.js";
import { counted, folded, quoted } from "../../basics/words.js";
import { peek } from "../../formats/read/lines.js";
import { inFile, readChunks } from "../../formats/read/read-file.js";
import { readTable } from "../../formats/read/read-table.js";
import type { Row } from "../../formats/read/row.js";
import { assertHand, parseCards } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { handColumns, headsHands, leadingRowKind, withoutBrackets } from "./hand-columns.js";

const LIMITS = { row: 1 << 20, workbook: 50_000_000 };
const MOST_COLUMNS = 1000;
const SAMPLE_ROWS = 100;
/** Small enough that a batch's rows die young, which is what keeps the collector cheap. */
const BATCH_ROWS = 512;

export interface FileHand {
  cards: Card[];
  /** One cell for each of the file's `extraColumns`, if it has any. */
  extra: string[] | undefined;
}

export interface HandFile {
  extraColumns: string[];
  /** The user's own rule and score columns, which give way to ours. */
  replaced: string[];
  /** What the user should hear about the reading, and what only came up further down the file. */
  remarks: string[];
  lateRemarks(): string[];
  batches: Iterable<FileHand[]>;
}

/** Where things are in a file's rows. */
interface Plan {
  hand: number[];
  extra: number[];
  width: number;
  header: Row | undefined;
  firstLine: number;
}

/** A file with one hand a row. Its first rows are read at once, and the rest as the batches are asked for. */
export async function openHandFile(game: Game, path: string, encoding?: string): Promise<HandFile> {
  try {
    const table = await readTable(readChunks(path), { encoding, limits: LIMITS });
    if (table.layout.kind === "json") throw new InputError("this is JSON, not a table; save the hands as CSV");
    let seen = 0;
    const [head, batches] = peek(table.batches, ({ length }) => (seen += length) >= SAMPLE_ROWS);
    const { plan, remarks } = planOf(game, head.flat().slice(0, SAMPLE_ROWS));
    const headings = Array.from({ length: plan.width }, (_, column) => plan.header?.cells[column] ?? "");
    const isOurs = (column: number): boolean => ["rule", "score"].includes(folded(headings[column]));
    const extra = plan.extra.filter((column) => !isOurs(column));
    const early = table.remarks();
    return {
      extraColumns: distinctNames(extra.map((column) => headings[column] || `column_${column + 1}`)),
      replaced: plan.extra.filter(isOurs).map((column) => headings[column]),
      remarks: [...early, ...remarks],
      lateRemarks: () => table.remarks().slice(early.length),
      batches: handsOf(game, path, batches, plan, extra),
    };
  } catch (error) {
    throw inFile(path, error);
  }
}

function planOf(game: Game, sample: Row[]): { plan: Plan; remarks: string[] } {
  if (sample.length === 0) throw new InputError("there are no hands in it");
  const wide = sample.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (wide) throw new InputError(`line ${wide.line}: more than the limit of ${counted(MOST_COLUMNS, "column")}`);
  const hand = handColumns(game, sample);
  const cellsOf = ({ cells }: Row): string[] => {
    const own = hand.map((column) => cells[column] ?? "");
    return own.some(Boolean) ? own : cells;
  };
  const kindOf = (row: Row, isLast: boolean): string => leadingRowKind(game.deck, cellsOf(row), isLast);
  let first = sample.findIndex((row) => kindOf(row, false) === "hand");
  if (first > 0 && kindOf(sample[first - 1], true) === "hand" && !isComment(sample[first - 1])) first--;
  if (
    first < 0 &&
    sample.length === 1 &&
    sample[0].cells.some((cell) => leadingRowKind(game.deck, [cell], true) === "header")
  ) {
    throw new InputError("there are no hands in it, only a header");
  }
  // With no hand in sight, the first row that is not a header shows what is wrong.
  if (first < 0) first = kindOf(sample[0], true) === "header" ? 1 : 0;
  // Under a header, a row that starts as the others do is one of them, even without a hand.
  const headerAt = sample.slice(0, first).findLastIndex((row) => headsHands(row.cells, hand));
  const isData = (row: Row): boolean =>
    /^[\p{L}\p{N}]/u.test(row.cells[0]) && row.cells.length > 1 && kindOf(row, true) !== "header";
  const early = headerAt < 0 ? -1 : sample.slice(headerAt + 1, first).findIndex(isData);
  if (early >= 0) first = headerAt + 1 + early;

  const leading = sample.slice(0, first);
  const body = sample.slice(first).filter((row) => !isComment(row));
  const header =
    leading.findLast((row) => kindOf(row, true) === "header") ??
    leading.findLast((row) => hand.every((column) => row.cells[column]) && !isComment(row));
  const filled = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
  const width = header ? Math.max(header.cells.length, (hand.at(-1) ?? 0) + 1) : Math.max(0, ...body.map(filled));
  const isUsed = (column: number): boolean => [header, ...body].some((row) => row?.cells[column]);
  const others = Array.from({ length: width }, (_, column) => column).filter((column) => !hand.includes(column));
  const remarks = leading
    .filter((row) => row !== header || kindOf(row, true) !== "header")
    .map(
      (row) =>
        `line ${row.line}: took ${quoted(row.cells.filter(Boolean).join(" "))} for a ${row === header ? "header" : "title"}`,
    );
  const extra = hand.length === 0 ? [] : others.filter(isUsed);
  return { plan: { hand, extra, width, header, firstLine: sample[first].line }, remarks };
}

function* handsOf(
  { deck, handSize }: Game,
  path: string,
  batches: Iterable<Row[]>,
  plan: Plan,
  kept: number[],
): Generator<FileHand[]> {
  const header = plan.header?.cells.join();
  const known = new Set([...plan.hand, ...plan.extra]);
  const handOf = ({ cells }: Row): FileHand => {
    // With no other columns the whole row is the hand, however its cells are cut.
    let text = cells[0];
    if (plan.extra.length > 0) {
      const stray = cells.length > known.size ? cells.find((cell, column) => cell && !known.has(column)) : undefined;
      if (stray) throw new InputError(`${quoted(stray)} is in no column; quote a cell that holds the separator`);
      text = plan.hand.length === 1 ? (cells[plan.hand[0]] ?? "") : plan.hand.map((column) => cells[column]).join(" ");
    } else if (cells.length > 1) text = cells.join(" ");
    const cards = parseCards(deck, withoutBrackets(text));
    assertHand(deck, handSize, cards);
    return { cards, extra: kept.length > 0 ? kept.map((column) => cells[column] ?? "") : undefined };
  };
  try {
    let hands: FileHand[] = [];
    for (const rows of batches) {
      for (const row of rows) {
        if (row.line < plan.firstLine) continue;
        try {
          hands.push(handOf(row));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          // Files joined end to end repeat their header.
          if (row.cells.join() === header || isComment(row)) continue;
          throw new InputError(`line ${row.line}: ${error.message}`);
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

function isComment({ cells }: Row): boolean {
  return /^# ?\D/.test(cells[0]) && !cells.slice(1).some(Boolean);
}

/** JSON has room for each name only once, and "hand" is ours. */
function distinctNames(names: string[]): string[] {
  const taken = new Set(["hand"]);
  return names.map((name) => {
    let distinct = name;
    for (let number = 2; taken.has(distinct); number++) distinct = `${name}_${number}`;
    taken.add(distinct);
    return distinct;
  });
}
