import { abridged, counted, grouped, listed } from "../../basics/words.js";
import type { ListEntry } from "../../model/deck-list.js";

/** A deck that is only cards, with no rules. */
export interface DeckList<Note = Remark> {
  entries: ListEntry[];
  /** Those of a sideboard or the like. */
  leftOut: ListEntry[];
  /** What the reader left out or had to guess. */
  remarks: Note[];
}

export type Remark = string | Guess;

/** A choice that changes which cards are drawn. It is worded last, when the deck's size is known. */
export interface Guess {
  /** Such as "left out the 15 cards from line 30 on as a sideboard". */
  choice: string;
  /** How many more cards the deck has the other way; negative for fewer. */
  change: number;
  /** How to get the other way, such as "remove the blank line above". */
  advice: string;
}

export function remarkText(remark: Remark, size: number): string {
  if (typeof remark === "string") return remark;
  const { choice, change, advice } = remark;
  return `${choice}, so the list has ${counted(size, "card")}; for ${grouped(size + change)}, ${advice}`;
}

export function linesNamed(lines: readonly { line: number }[]): string {
  return `${lines.length > 1 ? "lines" : "line"} ${listed(abridged(lines.map(({ line }) => String(line))))}`;
}

/** Moves some entries out of the deck. The others keep their order, on which seeds depend. */
export function setAside(list: DeckList, entries: readonly ListEntry[]): void {
  const leaving = new Set(entries);
  list.entries = list.entries.filter((entry) => !leaving.has(entry));
  list.leftOut = [...list.leftOut, ...entries];
}
