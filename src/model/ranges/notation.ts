import { decimalsOf, digitsOf } from "../../basics/decimal.js";
import { InputError } from "../../basics/errors.js";
import { counted, quoted } from "../../basics/words.js";
import type { Card, Deck } from "../deck.js";
import { SEPARATORS } from "../spellings.js";
import { handsOfEntry } from "./entry.js";

const MOST_DECIMALS = 6;

/** A range as it was written, before any card is known. */
export interface WrittenRange {
  /** The weights are whole numbers here: 0.25 is 25, with two decimals. */
  hands: { cards: Card[]; weight: number }[];
  decimals: number;
  /** What may surprise its writer. */
  notes: string[];
}

/**
 * Reads entries such as "TT+,AQs+,A5s:0.5", for hands of `size` cards. A solver's export lists the hands that it never
 * plays too, so there a weight may be 0.
 */
export function parseRange(deck: Deck, size: number, text: string, isExport = false): WrittenRange {
  const notes: string[] = [];
  const byCards = new Map<string, { cards: Card[]; weight: number }>();
  let rounded = 0;
  for (const { entry, weight: written } of entriesOf(text, isExport)) {
    const weight = Number(written.toFixed(MOST_DECIMALS));
    if (weight !== written) rounded++;
    for (const cards of handsOfEntry(deck, size, entry, notes)) byCards.set(cards.join(), { cards, weight });
  }
  const hands = [...byCards.values()].filter(({ weight }) => weight > 0);
  if (hands.length === 0) throw new InputError("the range has no hands");
  if (rounded > 0) notes.push(`Rounded to ${MOST_DECIMALS} decimals: ${counted(rounded, "weight")}.`);
  if (hands.length < byCards.size)
    notes.push(`Left out, for a weight of 0: ${counted(byCards.size - hands.length, "hand")}.`);
  const decimals = hands.reduce((most, { weight }) => Math.max(most, decimalsOf(weight)), 0);
  return {
    hands: hands.map(({ cards, weight }) => ({ cards, weight: digitsOf(weight, decimals) })),
    decimals,
    notes: [...new Set(notes)],
  };
}

function entriesOf(text: string, isExport: boolean): { entry: string; weight: number }[] {
  // "AA:0,75" would read as no aces, and the hands of a 7 and a 5.
  const [withComma] = /[^\s,;:]{0,20}: ?0,\d+(?![^\s,;])/.exec(text) ?? [];
  if (withComma) {
    throw new InputError(
      `${quoted(withComma)}: write a weight with a point, as in AA:0.5, or put a space between two entries`,
    );
  }
  const words = text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[ \t]+/g, " ")
    .replace(/ ?([-:]) ?/g, "$1")
    .replace(/\[\/?[\d.]+\]/g, " $& ")
    .split(SEPARATORS)
    .filter(Boolean);
  // Some tools put percentages around entries: [50]AKs,AQs[/50].
  let percentage: string | undefined;
  const entries = words.flatMap((word) => {
    const [, closes, number] = /^\[(\/?)([\d.]+)\]$/.exec(word) ?? [];
    if (number !== undefined) {
      if (percentage !== (closes ? number : undefined)) throw new InputError(`${quoted(word)} has no partner`);
      if (Number(number) > 100) throw new InputError(`${quoted(word)}: a percentage is at most 100`);
      percentage = closes ? undefined : number;
      return [];
    }
    const [entry, ...weights] = word.split(":");
    if (entry === "") throw new InputError(`${quoted(word)} is a weight without a hand`);
    if (percentage !== undefined) weights.push(`${percentage}e-2`);
    return { entry, weight: weights.length === 0 ? 1 : weightOf(word, weights.join(":"), isExport) };
  });
  if (percentage !== undefined) throw new InputError(`"[${percentage}]" has no partner`);
  return entries;
}

function weightOf(word: string, text: string, isExport: boolean): number {
  const weight = /^(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
  if (weight <= 1 && (isExport || weight >= 10 ** -MOST_DECIMALS)) return weight;
  throw new InputError(`${quoted(word)}: a weight is a number from 0.000001 to 1, as in AA:0.5`);
}
