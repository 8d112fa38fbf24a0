// Cards and piles that a question cannot tell apart are counted as one. For `A >= 2 and h = 0` in poker there are four
// such lots of cards: the ace of hearts, 3 other aces, 12 other hearts and 36 further cards.

import type { Card } from "../deck.js";
import { type Measure, placedCard, tableOfMeasure } from "./term.js";

/**
 * The piles that matter, as lists of those that the measures cannot tell apart.
 * A pile that no measure looks at is in none: the other piles' cards are just as likely without it.
 */
export function countedPiles(measures: readonly Measure[], pileCount: number, differentCards: number): number[][] {
  const tables = measures.map(tableOfMeasure);
  const entriesOf = (table: Float64Array | Int32Array, pile: number): Float64Array | Int32Array =>
    table.subarray(placedCard(0, pile, differentCards), placedCard(0, pile + 1, differentCards));
  const piles: number[][] = [];
  for (let pile = 0; pile < pileCount; pile++) {
    if (tables.every(([table, neutral]) => entriesOf(table, pile).every((entry) => isSame(entry, neutral)))) continue;
    const alike = piles.find(([other]) =>
      tables.every(([table]) =>
        entriesOf(table, pile).every((entry, card) => isSame(entry, table[placedCard(card, other, differentCards)])),
      ),
    );
    if (alike) alike.push(pile);
    else piles.push([pile]);
  }
  return piles;
}

/** As `===`, but NaN equals NaN. */
export function isSame(a: number, b: number): boolean {
  return a === b || (Number.isNaN(a) && Number.isNaN(b));
}

/** Cards of the pool that the measures cannot tell apart. */
export interface Lot {
  /** The different cards. */
  kinds: Card[];
  /** How many cards, copies included. */
  size: number;
}

/**
 * `piles` has one of each list that `countedPiles` gives. The lots of one suit or rank come together, ranks go in order
 * for a run, and the cards that nothing looks at come last: so a running value is needed for as few lots as can be.
 */
export function lotsOf(
  measures: readonly Measure[],
  pool: readonly Card[],
  piles: readonly number[],
  differentCards: number,
): Lot[] {
  const copies = new Map<Card, number>();
  for (const card of pool) copies.set(card, (copies.get(card) ?? 0) + 1);
  const priority = (measure: Measure): number =>
    measure.op === "run" ? Number.MAX_VALUE : "groups" in measure ? measure.groupCount : 0;
  const tables = measures.toSorted((a, b) => priority(b) - priority(a)).map(tableOfMeasure);
  const entriesOf = (card: Card): number[] =>
    tables.flatMap(([table, neutral]) =>
      piles
        .map((pile) => table[placedCard(card, pile, differentCards)])
        .map((entry) => (isSame(entry, neutral) ? Infinity : entry)),
    );
  const order = (a: number[], b: number[]): number => {
    const place = a.findIndex((entry, index) => entry !== b[index]);
    return place < 0 ? 0 : a[place] - b[place];
  };

  const sorted = [...copies]
    .map(([card, cards]) => ({ card, cards, entries: entriesOf(card) }))
    .sort((a, b) => order(a.entries, b.entries));
  const lots: Lot[] = [];
  for (const [index, { card, cards, entries }] of sorted.entries()) {
    if (index === 0 || order(sorted[index - 1].entries, entries) !== 0) lots.push({ kinds: [], size: 0 });
    lots[lots.length - 1].kinds.push(card);
    lots[lots.length - 1].size += cards;
  }
  return lots;
}
