import { InputError } from "../../basics/errors.js";
import { counted, folded, quoted } from "../../basics/words.js";
import type { Row } from "../../formats/read/row.js";
import { assertHand, assertInDeck } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";

export const MOST_PLAYERS = 100;

/** What one row of a file holds: a hand for each of the players. */
export interface RowShape {
  game: Game;
  players: number;
}

export interface FileRow {
  /** One hand after another, each with the board if the game has one. */
  cards: Card[];
  /** One cell for each of the file's other columns, if it has any. */
  extra: string[] | undefined;
}

/** Gets the hands out of a file's rows. It is chosen and set up from the first rows. */
export interface RowParser {
  /** The headings of the cells in `extra`. */
  extraColumns: string[];
  /** The user's own rule and score columns, which ours replace. */
  replaced: string[];
  remarks: string[];
  /** Undefined for a row that is no hand, such as a header. */
  read(row: Row): FileRow | undefined;
  /** Lines without a hand may be passed over, so the output must not overwrite the file. */
  skipsLines?: boolean;
  /** Remarks that are known only once the whole file has been read. */
  lateRemarks?(): string[];
}

/** The columns that we add to each row. */
export function addedColumns(players: number): string[] {
  const names = ["hand", "rule", "score"];
  if (players === 1) return names;
  return [...Array.from({ length: players }, (_, seat) => names.map((name) => `${name}_${seat + 1}`)).flat(), "winner"];
}

/** How many cards a row may have: whole hands, or each player's own cards and then the board. */
export function rowSizes({ game: { handSize, definition }, players }: RowShape): number[] {
  return [...new Set([players * handSize, players * (handSize - definition.board) + definition.board])];
}

/** A row's cards, checked, as whole hands. */
export function handsOf(shape: RowShape, cards: Card[]): Card[] {
  const { game, players } = shape;
  const { deck, handSize } = game;
  if (players === 1 && cards.length === handSize) {
    assertInDeck(deck, cards);
    return cards;
  }
  if (!rowSizes(shape).includes(cards.length)) throw wrongSize(shape, cards.length);
  const { board } = game.definition;
  const isWhole = cards.length === players * handSize;
  // Whole hands that share a board repeat its cards.
  if (board === 0 || !isWhole) assertInDeck(deck, cards);
  const [perPlayer, shared] = isWhole ? [handSize, []] : [handSize - board, cards.slice(-board)];
  const hands = Array.from({ length: players }, (_, seat) => [
    ...cards.slice(seat * perPlayer, (seat + 1) * perPlayer),
    ...shared,
  ]);
  for (const hand of hands) assertHand(deck, handSize, hand);
  return hands.flat();
}

function wrongSize(shape: RowShape, size: number): InputError {
  const { game, players } = shape;
  const wanted = rowSizes(shape);
  const problem = size < wanted[0] ? "too few cards" : "too many cards";
  const subject = players === 1 ? "a hand has" : `${counted(players, "player")} have`;
  const sizes = counted(wanted[0], "card") + (wanted.length > 1 ? `, or ${wanted[1]} with the board given once` : "");
  const fitting = Array.from({ length: Math.min(size, MOST_PLAYERS) }, (_, index) => index + 1).find((count) =>
    rowSizes({ game, players: count }).includes(size),
  );
  return new InputError((option) => {
    const hint = fitting ? `; for ${counted(fitting, "hand")} a row, give ${option("players", fitting)}` : "";
    return `${problem}: ${subject} ${sizes}, and this has ${size}${hint}`;
  });
}

export function isComment({ cells }: Row): boolean {
  return /^# ?\D/.test(cells[0]) && !cells.slice(1).some(Boolean);
}

export function skippedRowRemark(row: Row, what: "header" | "title"): string {
  return `line ${row.line}: took ${quoted(row.cells.filter(Boolean).join(" "))} for a ${what}`;
}

/** Names the columns that hold no cards, and leaves out those that ours replace. */
export function otherColumns(
  columns: readonly number[],
  header: Row | undefined,
  players: number,
): Pick<RowParser, "extraColumns" | "replaced"> & { extraOf: (row: Row) => FileRow["extra"] } {
  const heading = (column: number): string => header?.cells[column] ?? "";
  const added = addedColumns(players);
  const isReplaced = (column: number): boolean =>
    added.includes(folded(heading(column))) && !/^hand/i.test(heading(column));
  const kept = columns.filter((column) => !isReplaced(column));
  // JSON has room for each name only once.
  const taken = new Set(added);
  const extraColumns = kept.map((column) => {
    const name = heading(column) || `column_${column + 1}`;
    let distinct = name;
    for (let number = 2; taken.has(distinct); number++) distinct = `${name}_${number}`;
    taken.add(distinct);
    return distinct;
  });
  const extraOf = ({ cells }: Row): FileRow["extra"] =>
    kept.length > 0 ? kept.map((column) => cells[column] ?? "") : undefined;
  return { extraOf, extraColumns, replaced: columns.filter(isReplaced).map(heading) };
}

/** A cell outside the known columns would be lost. */
export function refuseStrayCell({ cells }: Row, known: ReadonlySet<number>): void {
  const stray = cells.length > known.size ? cells.find((cell, column) => cell && !known.has(column)) : undefined;
  if (stray) throw new InputError(`${quoted(stray)} is in no column; quote a cell that holds the separator`);
}
