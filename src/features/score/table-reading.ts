import { InputError, unlessRefused } from "../../basics/errors.js";
import type { Row } from "../../formats/read/row.js";
import { parseCards } from "../../model/cards.js";
import { handColumns, headsHands, leadingRowKind } from "./hand-columns.js";
import { handsOf, isComment, otherColumns, type Reading, refuseStrayCell, type Seating, tookFor } from "./reading.js";
import { anySpelling, ownSpelling, type Spotter } from "./spotter.js";

/**
 * Hands in columns of their own, perhaps under a header and beside other columns. Where the deck's own spellings make
 * sense of the table, other columns are left alone even if they could be read as cards.
 */
export function tableReading(seating: Seating, sample: readonly Row[]): Reading {
  const { deck, handSize } = seating.game;
  const any = anySpelling(deck);
  const plain = unlessRefused(() => {
    const plan = planOf(seating, ownSpelling(deck), sample);
    const reading = plannedReading(seating, plan);
    const holdsHand = ({ cells }: Row): boolean =>
      [...cells, plan.hand.map((column) => cells[column]).join(" ")].some((text) => any.cardsIn(text) >= handSize);
    return sample.some((row) => !reading.read(row) && holdsHand(row)) ? undefined : reading;
  });
  return plain ?? plannedReading(seating, planOf(seating, any, sample));
}

function plannedReading(seating: Seating, { hand, extra, header, firstLine, remarks }: Plan): Reading {
  const { kept, ...columns } = otherColumns(extra, header, seating.players);
  const { deck } = seating.game;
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
        const cards = handsOf(seating, parseCards(deck, textOf(row)));
        return { cards, extra: kept.length > 0 ? kept.map((column) => row.cells[column] ?? "") : undefined };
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
interface Plan {
  hand: number[];
  extra: number[];
  header: Row | undefined;
  firstLine: number;
  remarks: string[];
}

function planOf(seating: Seating, spotter: Spotter, sample: readonly Row[]): Plan {
  const hand = handColumns(seating, spotter, sample);
  const cellsOf = ({ cells }: Row): string[] => {
    const own = hand.map((column) => cells[column] ?? "");
    return own.some(Boolean) ? own : cells;
  };
  const kindOf = (row: Row, isLast: boolean): string => leadingRowKind(seating, spotter, cellsOf(row), isLast);
  let first = sample.findIndex((row) => kindOf(row, false) === "hand");
  if (first > 0 && kindOf(sample[first - 1], true) === "hand" && !isComment(sample[first - 1])) first--;
  if (
    first < 0 &&
    sample.length === 1 &&
    sample[0].cells.some((cell) => leadingRowKind(seating, spotter, [cell], true) === "header")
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
    .map((row) => tookFor(row, row === header ? "header" : "title"));
  const extra = hand.length === 0 ? [] : others.filter(isUsed);
  return { hand, extra, header, firstLine: sample[first].line, remarks };
}
