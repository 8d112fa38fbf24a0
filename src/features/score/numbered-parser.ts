// The layout of the UCI Poker Hand data set: a suit and a rank for each card, both as numbers from 1.

import { InputError } from "../../basics/errors.js";
import { counted, folded, quoted } from "../../basics/words.js";
import type { Row } from "../../formats/read/row.js";
import { commonSpellings } from "../../model/common-spellings.js";
import { cardOf, type Deck } from "../../model/deck.js";
import { isFrenchDeck } from "../../model/french-names.js";
import { findSpelling } from "../../model/spellings.js";
import {
  handsOf,
  isComment,
  otherColumns,
  type RowParser,
  type RowShape,
  refuseStrayCell,
  rowSizes,
  skippedRowRemark,
} from "./row-parser.js";

const FRENCH_ORDER = { suit: "h s d c".split(" "), rank: "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ") };
/** S1 and C1, "suit 1" and "rank 1", "Suit of card #1". */
const HEADINGS = {
  suit: /^(?:s|suit|colou?r)(?:[ _]of[ _]card)?[ _#.-]*\d+$/,
  rank: /^(?:c|r|rank|card|number|value)(?:[ _]of[ _]card)?[ _#.-]*\d+$/,
};

type CardPart = keyof typeof HEADINGS;

/** Whether most rows have two numbers or more for each card of a hand. */
export function looksNumbered({ game }: RowShape, sample: readonly Row[]): boolean {
  const numbers = (row: Row): number => splitAtSpaces(row).cells.filter(isNumber).length;
  return 2 * sample.filter((row) => numbers(row) >= 2 * game.handSize).length >= sample.length;
}

export function numberedParser(shape: RowShape, sample: readonly Row[]): RowParser {
  const { deck } = shape.game;
  const rows = sample.map(splitAtSpaces);
  // The lines above an ARFF file's data start with @ or %.
  const isProse = (row: Row): boolean => /^[@%]/.test(row.cells[0]) || isComment(row);
  const first = rows.findIndex(
    ({ cells }, index) => !isProse(sample[index]) && 2 * cells.filter(isNumber).length >= Math.min(cells.length, 4),
  );
  if (first < 0)
    throw new InputError((option) => `there are no rows of numbers in it; leave out ${option("numbered")}`);
  const width = Math.max(...rows.slice(first).map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const above = rows.slice(0, first).filter(({ cells }, index) => cells.length >= width && !isProse(sample[index]));
  const header = above.findLast(({ cells }) => cells.some((cell) => HEADINGS.suit.test(folded(cell)))) ?? above.at(-1);
  const columns = Array.from(
    { length: Math.max(width, (header?.cells.findLastIndex(Boolean) ?? 0) + 1) },
    (_, column) => column,
  );

  const headed = (part: CardPart): number[] =>
    columns.filter((column) => HEADINGS[part].test(folded(header?.cells[column] ?? "")));
  const isHeaded = headed("suit").length === headed("rank").length && headed("suit").length > 0;
  const sizes = rowSizes(shape);
  const size = sizes.find((cards) => 2 * cards <= width) ?? sizes[0];
  const everyOther = (from: number): number[] => Array.from({ length: size }, (_, card) => 2 * card + from);
  const [suits, ranks] = isHeaded ? [headed("suit"), headed("rank")] : [everyOther(0), everyOther(1)];

  const others = columns.filter((column) => !suits.includes(column) && !ranks.includes(column));
  const { extraOf, ...named } = otherColumns(others, header, shape.players);
  const [suitAt, rankAt] = [numbering(deck, "suit"), numbering(deck, "rank")];
  const known = new Set(columns);
  return {
    ...named,
    remarks: sample
      .slice(0, first)
      .flatMap((row) =>
        row.line !== header?.line ? skippedRowRemark(row, "title") : isHeaded ? [] : skippedRowRemark(row, "header"),
      ),
    read(line) {
      const row = splitAtSpaces(line);
      const { cells } = row;
      if (row.line < rows[first].line) return undefined;
      if (!isNumber(cells[suits[0]]) && (isComment(line) || cells.join() === header?.cells.join())) return undefined;
      refuseStrayCell(row, known);
      const cards = suits.map((column, card) => cardOf(deck, rankAt(cells, ranks[card]), suitAt(cells, column)));
      return { cards: handsOf(shape, cards), extra: extraOf(row) };
    },
  };
}

/** Reads the suit or the rank in a cell. Other decks than the ordinary one count in their own order. */
function numbering(deck: Deck, part: CardPart): (cells: readonly string[], column: number) => number {
  const defined = deck.definition[`${part}s`];
  const isFrench = isFrenchDeck(deck.definition) && (part === "suit" || defined.map(folded).includes("a"));
  const names = isFrench
    ? [...new Set([...FRENCH_ORDER[part], ...(part === "suit" ? defined.map(folded) : [])])]
    : defined;
  const places = names.map((name) => findSpelling(commonSpellings(deck), name)?.index);
  return (cells, column) => {
    const cell = cells[column] ?? "";
    const place = places[Number(cell) - 1] ?? places[Number(folded(cell)) - 1];
    if (place !== undefined) return place;
    if (cell === "") throw new InputError(`column ${column + 1} has no ${part}`);
    const range = `the ${counted(names.length, part)} count from 1: ${names.join(" ")}`;
    throw new InputError(`column ${column + 1}: ${quoted(cell)} is no ${part} of this deck; ${range}`);
  };
}

/** Numbers may have only spaces between them. */
function splitAtSpaces(row: Row): Row {
  return row.cells.length === 1 ? { line: row.line, cells: row.cells[0].split(/\s+/) } : row;
}

function isNumber(cell = ""): boolean {
  return /^\d+(?:\.0+)?$/.test(cell);
}
