import { sum } from "../../basics/combinatorics.js";
import type { Lot } from "../../model/questions/lots.js";
import { placedCard } from "../../model/questions/term.js";

/** Decides how many cards of one lot fall in one pile. */
export interface LotStep {
  /** The cards in the lot, and in all the later lots. */
  cards: number;
  cardsAfter: number;
  /** Which of the counted piles. */
  pile: number;
  /** One of the lot's cards, placed in that pile. */
  placed: number;
}

export function lotSteps(lots: readonly Lot[], piles: readonly number[], differentCards: number): LotStep[] {
  let cardsAfter = sum(lots.map(({ size }) => size));
  return lots.flatMap(({ kinds: [card], size: cards }) => {
    cardsAfter -= cards;
    return piles.map((pile, index) => ({
      cards,
      cardsAfter,
      pile: index,
      placed: placedCard(card, pile, differentCards),
    }));
  });
}
