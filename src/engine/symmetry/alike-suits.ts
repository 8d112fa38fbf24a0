// Which suits could change places without changing a count. Every method that saves work by symmetry asks here.

import type { Deal } from "../../model/deal.js";
import { type Card, cardOf, type Deck, isWild, rankOf, suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { partsOf } from "../../model/questions/combination-parts.js";
import { isSame } from "../../model/questions/lots.js";
import { type Measure, tableOfMeasure } from "../../model/questions/term.js";
import { measuresBeyondFaces } from "../scorer/reads.js";

/**
 * The suits in lists of those that are alike: the pool and each pile have the same cards of them, and no measure tells
 * them apart. `labelOf` says what matters of a card besides its suit; undefined, if it is in no suit.
 */
function alikeSuits(
  deck: Deck,
  { pool, piles }: Deal,
  labelOf: (card: Card) => number | undefined,
  measures: readonly Measure[],
): number[][] {
  const contents = deck.definition.suits.map((_, suit) =>
    JSON.stringify([pool, ...piles.map(({ known }) => known)].map((cards) => labelsInSuit(deck, cards, suit, labelOf))),
  );
  const areAlike = (a: number, b: number): boolean =>
    contents[a] === contents[b] &&
    measures.every((measure) => survives(measure, swapOfSuits(deck, a, b), deck.names.length));
  const lists: number[][] = [];
  for (const suit of contents.keys()) {
    const alike = lists.find(([other]) => areAlike(suit, other));
    if (alike) alike.push(suit);
    else lists.push([suit]);
  }
  return lists;
}

function labelsInSuit(
  deck: Deck,
  cards: readonly Card[],
  suit: number,
  labelOf: (card: Card) => number | undefined,
): number[] {
  return cards.flatMap((card) => (suitOf(deck, card) === suit ? (labelOf(card) ?? []) : [])).sort((a, b) => a - b);
}

/** The suits that the deal and the measures treat alike. A wild card has its printed suit. */
export function suitsAlikeTo(measures: readonly Measure[], deck: Deck, deal: Deal): number[][] {
  return alikeSuits(deck, deal, (card) => (card === deck.joker ? undefined : rankOf(deck, card)), measures);
}

export function suitsAlikeInGame(game: Game, deal: Deal): number[][] {
  return suitsAlikeTo(measuresBeyondFaces(game, game.rules), game.deck, deal);
}

/** Suits that are alike to a game that reads faces. Wild cards are in none. */
export interface SuitGroup {
  suits: number[];
  /** By rank: the cards of one such suit in the pool. */
  supply: number[];
  /** By pile: the ranks held in one such suit. */
  held: number[][];
}

export function suitGroups(deck: Deck, deal: Deal): SuitGroup[] {
  const faceOf = (card: Card): number | undefined => (isWild(deck, card) ? undefined : deck.faces[card]);
  return alikeSuits(deck, deal, faceOf, []).map((suits) => {
    const inPool = labelsInSuit(deck, deal.pool, suits[0], faceOf);
    return {
      suits,
      supply: deck.values.map((_, rank) => inPool.filter((other) => other === rank).length),
      held: deal.piles.map(({ known }) => labelsInSuit(deck, known, suits[0], faceOf)),
    };
  });
}

export function swapOfSuits(deck: Deck, a: number, b: number): (card: Card) => Card {
  return (card) => {
    const suit = suitOf(deck, card);
    return card === deck.joker || (suit !== a && suit !== b) ? card : cardOf(deck, rankOf(deck, card), a + b - suit);
  };
}

/**
 * Whether a measure keeps its value when every card is replaced by its `swapped` one. The groups of a Grouping may
 * change places too, except in a run, where their order counts.
 */
export function survives(measure: Measure, swapped: (card: Card) => Card, differentCards: number): boolean {
  if ("kinds" in measure) return partsOf(measure).every((part) => survives(part, swapped, differentCards));
  const [table] = tableOfMeasure(measure);
  const becomes = new Map([[-1, -1]]);
  return table.every((entry, placed) => {
    const card = placed % differentCards;
    const other = table[placed - card + swapped(card)];
    if (!("groups" in measure) || measure.op === "run") return isSame(entry, other);
    return (becomes.get(entry) ?? becomes.set(entry, other).get(entry)) === other;
  });
}
