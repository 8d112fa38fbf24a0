// Finds which columns of a table hold the cards, and which of its first rows are headers or titles.

import { sum } from "../../basics/combinatorics.js";
import { InputError, unlessRefused } from "../../basics/errors.js";
import { folded } from "../../basics/words.js";
import type { Row } from "../../formats/read/row.js";
import { isOwnSpelling } from "../../model/card-words.js";
import { parseCards } from "../../model/cards.js";
import { commonSpellings } from "../../model/common-spellings.js";
import type { Deck } from "../../model/deck.js";
import { findSpelling, SEPARATORS, type Spellings } from "../../model/spellings.js";
import type { RowShape } from "./row-parser.js";

const HAND_HEADING = /^(?:hands?|cards?|패|손패|카드|핸드|手牌|牌)$/;
const CARD_HEADING = /^(?:cards?|카드|牌|suit|rank|colou?r|number)[ _#.-]*\d*$/;

const BOARD_HEADING = /^(?:board|community|table|flop|turn|river|starter|cut)(?:[ _]cards?)?[ _]?\d*$/;
const PLAYER_HEADING = /^(?:p|player|hand|seat)[ _#]?\d+$/;

/** The columns that hold the cards, going by the first rows. Empty if no cell has any. */
export function handColumns(
  { game: { handSize, piles }, players }: RowShape,
  detector: CardDetector,
  sample: readonly Row[],
): number[] {
  const width = sample.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) => column);
  const sizes = sample.map(({ cells }) => cells.map((cell) => detector.cardsIn(cell)));
  const firstWithCards = sizes.findIndex((row, index) => row.some(Boolean) && !isNumbered(sample[index].cells));
  if (firstWithCards < 0) return pairedColumns(detector.spellings, sample, columns);

  const body = sizes.map((_, index) => index).filter((index) => index >= firstWithCards && sizes[index].some(Boolean));
  const mostly = (column: number, test: (size: number) => boolean): boolean => {
    const filled = body.filter((index) => sample[index].cells[column]);
    return filled.length > 0 && 2 * filled.filter((index) => test(sizes[index][column])).length >= filled.length;
  };
  const header = sample[firstWithCards - 1]?.cells.map(folded) ?? [];
  const withCards = columns.filter((column) => mostly(column, Boolean));
  const whole = withCards.filter((column) => mostly(column, (size) => size === handSize));
  const named = whole.filter((column) => HAND_HEADING.test(header[column] ?? ""));
  if (named.length === players) return named;
  if (whole.length > players && header.length > 0) {
    throw new InputError((option) => {
      const remedy = players === 1 ? 'head one of them "hand", or give' : "give";
      return `line ${sample[firstWithCards].line}: several columns hold a hand; ${remedy} ${option("players", whole.length)}`;
    });
  }
  // Without a header, a card beside a whole hand is one too many, not a seat called B2.
  if (whole.length === players && header.length > 0) return whole;
  const headed = columns.filter((column) => CARD_HEADING.test(header[column] ?? ""));
  if (headed.length === players * handSize) return headed;
  // In a short file, a column may have nothing but a mistyped card.
  const isTypo = (column: number): boolean =>
    withCards.length < players * handSize &&
    whole.length === 0 &&
    looksLikeCard(sample[firstWithCards].cells[column] ?? "");
  // The board goes last, where it matters which cards are of it.
  const hasBoard = players > 1 || piles.length > 1;
  const isBoard = (column: number): number => Number(hasBoard && BOARD_HEADING.test(header[column] ?? ""));
  return columns
    .filter((column) => withCards.includes(column) || isTypo(column))
    .sort((a, b) => isBoard(a) - isBoard(b));
}

/** A suit and a rank in cells of their own, in either order. */
function pairedColumns(spellings: Spellings, sample: readonly Row[], columns: number[]): number[] {
  const kindOf = (cell = ""): string | undefined => findSpelling(spellings, cell)?.kind;
  const body = sample.filter(({ cells }) => cells.some((cell) => kindOf(cell) === "suit"));
  const holds = (column: number, kind: string): boolean =>
    2 * body.filter(({ cells }) => kindOf(cells[column]) === kind).length > body.length;
  const suits = columns.filter((column) => holds(column, "suit"));
  const header = sample[sample.indexOf(body[0]) - 1]?.cells.map(folded) ?? [];
  const sides = [1, -1].filter((side) => suits.length > 0 && suits.every((column) => holds(column + side, "rank")));
  const headed = sides.filter((side) => suits.every((column) => CARD_HEADING.test(header[column + side] ?? "")));
  if (sides.length === 2 && headed.length !== 1) {
    throw new InputError(
      `line ${body[0].line}: there are ranks on both sides of the suits; head the right ones "rank"`,
    );
  }
  const side = sides.length === 2 ? headed[0] : sides[0];
  return sides.length === 0 ? [] : suits.flatMap((column) => [column, column + side].sort((a, b) => a - b));
}

/** What a row above the first hand is. `isLast` says that nothing stands between the two. */
export function leadingRowKind(
  { game: { deck }, players }: RowShape,
  detector: CardDetector,
  cells: readonly string[],
  isLast: boolean,
): "header" | "text" | "hand" {
  const isHeading = (name: string): boolean =>
    HAND_HEADING.test(name) ||
    CARD_HEADING.test(name) ||
    (players > 1 && (BOARD_HEADING.test(name) || PLAYER_HEADING.test(name)) && detector.cardsIn(name) === 0);
  if (cells.length > 0 && (cells.map(folded).every(isHeading) || isNumbered(cells))) return "header";
  const text = cells.join(" ");
  const words = text.split(SEPARATORS).filter(Boolean);
  const cards = Math.max(...[words, cells].map((parts) => sum(parts.map((part) => detector.cardsIn(part)))));
  // A title may well name one "ace of spades".
  const inWords = (text.match(/\b\w{1,9} of \w{1,9}/gi) ?? []).filter((name) =>
    lenientDetector(deck).cardsIn(name),
  ).length;
  const alike = words.filter((word) => looksLikeCard(word) || findSpelling(deck.spellings, word)).length;
  return cards >= (isLast ? 1 : 2) || inWords > 1 || 2 * alike > words.length ? "hand" : "text";
}

/** A row of headings in which each of the hand's columns names hands or cards. */
export function isHandHeader(cells: readonly string[], hand: readonly number[]): boolean {
  const namesHand = (name: string): boolean =>
    HAND_HEADING.test(name) ||
    CARD_HEADING.test(name) ||
    /^(?!no )(?:\p{L}+[ _])?(?:hand|cards)(?:[ _]\p{L}+)?$/u.test(name);
  return (
    cells.filter(Boolean).length > 1 &&
    hand.length > 0 &&
    hand.every((column) => namesHand(folded(cells[column] ?? "")))
  );
}

/** A row of headings, one of which is just "hand" or "card". */
export function hasHandHeading(cells: readonly string[]): boolean {
  return cells.some((cell) => HAND_HEADING.test(folded(cell))) && !cells.some((cell) => /\d/.test(cell));
}

/** Headings such as c1, c2, c3: in poker all but the first are cards, too. */
function isNumbered(cells: readonly string[]): boolean {
  const first = cells.findIndex((cell) => /^c[_-]?1$/i.test(cell));
  const run = cells
    .slice(first, first + 3)
    .join()
    .replace(/[_-]/g, "");
  return first >= 0 && run.toLowerCase() === "c1,c2,c3";
}

/** Tells cards from other text, while a file's columns are being found. */
export interface CardDetector {
  spellings: Spellings;
  /** How many cards a cell holds; 0 if it is anything else. */
  cardsIn(cell: string): number;
}

const LONGEST_CELL = 2000;

export function lenientDetector(deck: Deck): CardDetector {
  return {
    spellings: commonSpellings(deck),
    cardsIn: (cell) => (cell.length > LONGEST_CELL ? 0 : (unlessRefused(() => parseCards(deck, cell).length) ?? 0)),
  };
}

/** Sees only the deck's own spellings, perhaps in a list. To it, the room "C-2" and the heading "h_2" are no cards. */
export function strictDetector(deck: Deck): CardDetector {
  const any = lenientDetector(deck);
  const isOwn = (cell: string): boolean =>
    (/^\[.*\]$/s.test(cell) ? cell.slice(1, -1).replace(/['"]/g, "") : cell)
      .split(SEPARATORS)
      .every((word) => isOwnSpelling(deck, word));
  return {
    spellings: deck.spellings,
    cardsIn: (cell) => (cell.length <= LONGEST_CELL && unlessRefused(() => isOwn(cell)) ? any.cardsIn(cell) : 0),
  };
}

/** One short letter-and-number word, or several run together; or a word with a suit's sign or a card's picture. */
export function looksLikeCard(word: string): boolean {
  return /^(?:\p{L}\d{1,2}|\d{1,2}\p{L}){1,9}$|^\w{1,2}[♠-♧]|^[♠-♧]\w{1,2}$|[\u{1f0a0}-\u{1f0ff}]/u.test(word);
}
