import { InputError, unlessRefused } from "../../basics/errors.js";
import type { Row } from "../../formats/read/row.js";
import { parseCards } from "../../model/cards.js";
import {
  type CardDetector,
  handColumns,
  isHandHeader,
  leadingRowKind,
  lenientDetector,
  strictDetector,
} from "./hand-columns.js";
import {
  handsOf,
  isComment,
  otherColumns,
  type RowParser,
  type RowShape,
  refuseStrayCell,
  skippedRowRemark,
} from "./row-parser.js";

/**
 * Hands in columns of their own, perhaps under a header and beside other columns. Where the deck's own spellings make
 * sense of the table, other columns are left alone even if they could be read as cards.
 */
export function tableParser(shape: RowShape, sample: readonly Row[]): RowParser {
  const { deck, handSize } = shape.game;
  const any = lenientDetector(deck);
  const strict = unlessRefused(() => {
    const layout = layoutOf(shape, strictDetector(deck), sample);
    const parser = layoutParser(shape, layout);
    const holdsHand = ({ cells }: Row): boolean =>
      [...cells, layout.hand.map((column) => cells[column]).join(" ")].some((text) => any.cardsIn(text) >= handSize);
    return sample.some((row) => !parser.read(row) && holdsHand(row)) ? undefined : parser;
  });
  return strict ?? layoutParser(shape, layoutOf(shape, any, sample));
}

function layoutParser(shape: RowShape, { hand, extra, header, firstLine, remarks }: TableLayout): RowParser {
  const { extraOf, ...columns } = otherColumns(extra, header, shape.players);
  const { deck } = shape.game;
  const known = new Set([...hand, ...extra]);
  // With no other columns the whole row is the hand, however its cells are cut.
  const isAllHand = extra.length === 0 && hand.every((column, place) => place === 0 || column > hand[place - 1]);
  const textOf = (row: Row): string => {
    const { cells } = row;
    if (isAllHand) return cells.length > 1 ? cells.join(" ") : cells[0];
    refuseStrayCell(row, known);
    return hand.length === 1 ? (cells[hand[0]] ?? "") : hand.map((column) => cells[column]).join(" ");
  };
  return {
    ...columns,
    remarks,
    read(row) {
      if (row.line < firstLine) return undefined;
      try {
        return { cards: handsOf(shape, parseCards(deck, textOf(row))), extra: extraOf(row) };
      } catch (error) {
        // Files joined end to end repeat their header.
        if (error instanceof InputError && (row.cells.join() === header?.cells.join() || isComment(row)))
          return undefined;
        throw error;
      }
    },
  };
}

/** Where things are in a file's rows. */
interface TableLayout {
  hand: number[];
  extra: number[];
  header: Row | undefined;
  firstLine: number;
  remarks: string[];
}

function layoutOf(shape: RowShape, detector: CardDetector, sample: readonly Row[]): TableLayout {
  const hand = handColumns(shape, detector, sample);
  const cellsOf = ({ cells }: Row): string[] => {
    const handCells = hand.map((column) => cells[column] ?? "");
    return handCells.some(Boolean) ? handCells : cells;
  };
  const kindOf = (row: Row, isLast: boolean): string => leadingRowKind(shape, detector, cellsOf(row), isLast);
  let first = sample.findIndex((row) => kindOf(row, false) === "hand");
  if (first > 0 && kindOf(sample[first - 1], true) === "hand" && !isComment(sample[first - 1])) first--;
  if (
    first < 0 &&
    sample.length === 1 &&
    sample[0].cells.some((cell) => leadingRowKind(shape, detector, [cell], true) === "header")
  ) {
    throw new InputError("there are no hands in it, only a header");
  }
  // Where no row is a hand, the first row that is not a header shows what is wrong.
  if (first < 0) first = kindOf(sample[0], true) === "header" ? 1 : 0;
  // Under a header, a row that starts as the others do is one of them, even without a hand.
  const headerAt = sample.slice(0, first).findLastIndex((row) => isHandHeader(row.cells, hand));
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
    .map((row) => skippedRowRemark(row, row === header ? "header" : "title"));
  const extra = hand.length === 0 ? [] : others.filter(isUsed);
  return { hand, extra, header, firstLine: sample[first].line, remarks };
}
