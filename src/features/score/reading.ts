import { InputError } from "../../basics/errors.js";
import { counted, folded, quoted } from "../../basics/words.js";
import type { Row } from "../../formats/read/row.js";
import { assertHand, assertInDeck } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";

/** What one row of a file holds: a hand for each of the players. */
export interface Seating {
  game: Game;
  players: number;
}

export interface FileRow {
  /** One hand after another, each with the board if the game has one. */
  cards: Card[];
  /** One cell for each of the file's other columns, if it has any. */
  extra: string[] | undefined;
}

/** One way to get hands out of a file's rows, settled on its first rows. */
export interface Reading {
  /** The headings of the cells in `extra`. */
  extraColumns: string[];
  /** The user's own rule and score columns, which give way to ours. */
  replaced: string[];
  remarks: string[];
  /** Undefined for a row that is no hand, such as a header. */
  read(row: Row): FileRow | undefined;
  /** Lines without a hand may be passed over, so the output is no stand-in for the file. */
  skipsLines?: boolean;
  /** What only came up further down the file. */
  lateRemarks?(): string[];
}

/** The columns that we add to each row. */
export function ownColumns(players: number): string[] {
  const own = ["hand", "rule", "score"];
  if (players === 1) return own;
  return [...Array.from({ length: players }, (_, seat) => own.map((name) => `${name}_${seat + 1}`)).flat(), "winner"];
}

/** How many cards a row may have: whole hands, or each player's own cards and then the board. */
export function rowSizes({ game: { handSize, definition }, players }: Seating): number[] {
  return [...new Set([players * handSize, players * (handSize - definition.board) + definition.board])];
}

/** A row's cards, checked, as whole hands. */
export function handsOf(seating: Seating, cards: Card[]): Card[] {
  const { game, players } = seating;
  const { deck, handSize } = game;
  if (players === 1 && cards.length === handSize) {
    assertInDeck(deck, cards);
    return cards;
  }
  if (!rowSizes(seating).includes(cards.length)) throw wrongSize(seating, cards.length);
  const { board } = game.definition;
  const isWhole = cards.length === players * handSize;
  // Whole hands that share a board repeat its cards.
  if (board === 0 || !isWhole) assertInDeck(deck, cards);
  const [own, shared] = isWhole ? [handSize, []] : [handSize - board, cards.slice(-board)];
  const hands = Array.from({ length: players }, (_, seat) => [...cards.slice(seat * own, (seat + 1) * own), ...shared]);
  for (const hand of hands) assertHand(deck, handSize, hand);
  return hands.flat();
}

function wrongSize(seating: Seating, size: number): InputError {
  const { game, players } = seating;
  const wanted = rowSizes(seating);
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

export const MOST_PLAYERS = 100;

export function isComment({ cells }: Row): boolean {
  return /^# ?\D/.test(cells[0]) && !cells.slice(1).some(Boolean);
}

export function tookFor(row: Row, what: "header" | "title"): string {
  return `line ${row.line}: took ${quoted(row.cells.filter(Boolean).join(" "))} for a ${what}`;
}

/** Names the columns that hold no cards, and leaves out those that ours replace. */
export function otherColumns(
  columns: readonly number[],
  header: Row | undefined,
  players: number,
): Pick<Reading, "extraColumns" | "replaced"> & { kept: number[] } {
  const heading = (column: number): string => header?.cells[column] ?? "";
  const own = ownColumns(players);
  const isOurs = (column: number): boolean => own.includes(folded(heading(column))) && !/^hand/i.test(heading(column));
  const kept = columns.filter((column) => !isOurs(column));
  // JSON has room for each name only once.
  const taken = new Set(own);
  const extraColumns = kept.map((column) => {
    const name = heading(column) || `column_${column + 1}`;
    let distinct = name;
    for (let number = 2; taken.has(distinct); number++) distinct = `${name}_${number}`;
    taken.add(distinct);
    return distinct;
  });
  return { kept, extraColumns, replaced: columns.filter(isOurs).map(heading) };
}

/** A cell outside the known columns would be lost. */
export function refuseStrayCell({ cells }: Row, known: ReadonlySet<number>): void {
  const stray = cells.length > known.size ? cells.find((cell, column) => cell && !known.has(column)) : undefined;
  if (stray) throw new InputError(`${quoted(stray)} is in no column; quote a cell that holds the separator`);
}
