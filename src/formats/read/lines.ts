import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";

export interface Line {
  /** Its number in the file, from 1. */
  line: number;
  text: string;
}

/** Small, so that lines and rows are freed from the young generation, and do not pile up in the old one. */
export const BATCH_ROWS = 512;

/** Whole lines, in batches. LF, CRLF and CR all end a line. */
export function* lineBatches(pieces: Iterable<string>, longestLine: number): Generator<Line[]> {
  let rest = "";
  let next = 1;
  let endedInReturn = false;
  for (const piece of pieces) {
    if (piece === "") continue;
    const text: string = endedInReturn && piece.startsWith("\n") ? piece.slice(1) : piece;
    endedInReturn = piece.endsWith("\r");
    const lines = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
    lines[0] = rest + lines[0];
    if (lines[0].length > longestLine) {
      throw new InputError(`line ${next}: longer than the limit of ${grouped(longestLine)} characters`);
    }
    rest = lines.pop()!;
    while (lines.length > 0) yield lines.splice(0, BATCH_ROWS).map((text) => ({ line: next++, text }));
  }
  if (rest !== "") yield [{ line: next, text: rest }];
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === "";
}

/** The first items, up to the one that makes `isEnough` true, and then all of them again from the start. */
export function peek<Item>(items: Iterable<Item>, isEnough: (item: Item) => boolean): [Item[], Iterable<Item>] {
  const iterator = items[Symbol.iterator]();
  const head: Item[] = [];
  for (let next = iterator.next(); !next.done; next = iterator.next()) {
    head.push(next.value);
    if (isEnough(next.value)) break;
  }
  function* again(): Generator<Item> {
    try {
      yield* head;
      for (let next = iterator.next(); !next.done; next = iterator.next()) yield next.value;
    } finally {
      iterator.return?.();
    }
  }
  return [head, again()];
}
