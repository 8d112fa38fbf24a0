// Names for suits and ranks, where a game only says how many it has.

import { folded } from "../../basics/words.js";
import { nextValue } from "../../model/deck.js";
import type { DeckDefinition } from "../../model/definition.js";

/** The first `count` suits, with letters made up for those lacking. `taken` are spellings that mean something else. */
export function resizeSuits(suits: readonly string[], count: number, taken: readonly string[]): string[] {
  const used = new Set([...suits, ...taken].map(folded));
  const isLowerCase = suits.length > 0 && suits.every((name) => name === name.toLowerCase());
  // Poker's fifth suit is x rather than a, which would be taken for an ace; a deck without names gets A, B, C.
  const letters = (suits.length > 0 ? "XZWVUPNMLFEYTSRQOKJIHGDCBA" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ").split("");
  const free = letters.filter((letter) => !used.has(folded(letter)));
  return [...suits, ...free.map((letter) => (isLowerCase ? letter.toLowerCase() : letter))].slice(0, count);
}

/**
 * The suits of a deck that only says how many it has. They are A, B, C and so on, unless its aliases stand for other
 * names, as ♠ does for s: then those are its first suits, and the aliases of any that are too many are dropped.
 */
export function countedSuits(
  count: number,
  ranks: readonly string[],
  aliases: Record<string, string>,
  taken: readonly string[],
): Pick<DeckDefinition, "suits" | "aliases"> {
  const isAmong = (names: readonly string[], name: string): boolean => names.map(folded).includes(folded(name));
  const letters = resizeSuits([], count, [...taken, ...ranks]);
  const aliased = [...new Set(Object.values(aliases))].filter(
    (name) => !isAmong([...ranks, "joker"], name) && !/^\d/.test(name),
  );
  if (aliased.every((name) => isAmong(letters, name))) return { suits: letters, aliases };
  const kept = Object.entries(aliases).filter(([, name]) => aliased.indexOf(name) < count);
  return { suits: resizeSuits(aliased, count, [...taken, ...ranks]), aliases: Object.fromEntries(kept) };
}

/** The lowest `count` ranks; those lacking go on top, each named after its value. */
export function resizeRanks(ranks: readonly string[], count: number, taken: readonly string[]): string[] {
  const used = new Set([...ranks, ...taken].map(folded));
  const resized = ranks.slice(0, count);
  for (let value = ranks.reduce<number | undefined>(nextValue, undefined) ?? 0; resized.length < count; ) {
    if (!used.has(String(++value))) resized.push(String(value));
  }
  return resized;
}
