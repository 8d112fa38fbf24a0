import type { Deal, Pile } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Outcome } from "./outcomes.js";

/** Finds the best rule and score of a hand. `scorerOf` picks the one for a game. */
export interface Scorer {
  /** By outcome. */
  readonly rules: readonly number[];
  readonly scores: readonly number[];
  /** Of the whole hand that starts at `cards[start]`, with its own cards first. */
  outcomeOf(cards: ArrayLike<Card>, start?: number): Outcome;
  /** The hand that some of a deal's piles make, the own cards first. */
  dealt(deal: Deal, piles: readonly Pile[]): DealtHand;
}

/** Scores one hand in deal after deal, and may reuse its work on the cards that did not change. */
export interface DealtHand {
  /** For a deal as an Evaluator gets it. */
  outcome(places: Uint16Array, start: number, firstChanged: number): Outcome;
}
