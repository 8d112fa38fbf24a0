import type { Card } from "../../model/deck.js";
import { type Measure, placedCard, tableOfMeasure } from "../../model/questions/term.js";

/** Decides how many cards of one lot fall in one pile. A lot is cards that the question cannot tell apart. */
export interface Step {
  /** The cards in the lot, and in all the later lots. */
  cards: number;
  cardsAfter: number;
  /** Which of the counted piles. */
  pile: number;
  /** One of the lot's cards, placed in that pile. */
  placed: number;
}

/**
 * The deal's piles that have to be counted, as lists of those that the measures cannot tell apart.
 * A pile that no measure looks at is in none: the other piles' cards are just as likely without it.
 */
export function countedPiles(measures: readonly Measure[], pileCount: number, differentCards: number): number[][] {
  const tables = measures.map(tableOfMeasure);
  const everyEntry = (
    pile: number,
    test: (entry: number, card: Card, table: (typeof tables)[number]) => boolean,
  ): boolean =>
    tables.every((table) => {
      const first = placedCard(0, pile, differentCards);
      return table[0].subarray(first, first + differentCards).every((entry, card) => test(entry, card, table));
    });
  const piles: number[][] = [];
  for (let pile = 0; pile < pileCount; pile++) {
    if (everyEntry(pile, (entry, _, [, idle]) => isSame(entry, idle))) continue;
    const alike = piles.find(([other]) =>
      everyEntry(pile, (entry, card, [table]) => isSame(entry, table[placedCard(card, other, differentCards)])),
    );
    if (alike) alike.push(pile);
    else piles.push([pile]);
  }
  return piles;
}

export function isSame(a: number, b: number): boolean {
  return a === b || (Number.isNaN(a) && Number.isNaN(b));
}

/**
 * The order decides the cost, since a running value is part of the state until its last lot. So the lots of one suit
 * or rank come together, ranks go in order for a run, and the cards that nothing looks at come last.
 */
export function stepsOf(
  measures: readonly Measure[],
  pool: readonly Card[],
  piles: readonly number[],
  differentCards: number,
): Step[] {
  const copies = new Map<Card, number>();
  for (const card of pool) copies.set(card, (copies.get(card) ?? 0) + 1);
  const urgency = (measure: Measure): number =>
    measure.op === "run" ? Number.MAX_VALUE : "groups" in measure ? measure.groupCount : 0;
  const tables = measures.toSorted((a, b) => urgency(b) - urgency(a)).map(tableOfMeasure);
  const entriesOf = (card: Card): number[] =>
    tables.flatMap(([table, idle]) =>
      piles
        .map((pile) => table[placedCard(card, pile, differentCards)])
        .map((entry) => (isSame(entry, idle) ? Infinity : entry)),
    );
  const order = (a: number[], b: number[]): number => {
    const place = a.findIndex((entry, index) => entry !== b[index]);
    return place < 0 ? 0 : a[place] - b[place];
  };

  const sorted = [...copies]
    .map(([card, cards]) => ({ card, cards, entries: entriesOf(card) }))
    .sort((a, b) => order(a.entries, b.entries));
  const lots: typeof sorted = [];
  for (const next of sorted) {
    const last = lots.at(-1);
    if (last && order(last.entries, next.entries) === 0) last.cards += next.cards;
    else lots.push(next);
  }
  let cardsAfter = pool.length;
  return lots.flatMap(({ card, cards }) => {
    cardsAfter -= cards;
    return piles.map((pile, index) => ({
      cards,
      cardsAfter,
      pile: index,
      placed: placedCard(card, pile, differentCards),
    }));
  });
}
