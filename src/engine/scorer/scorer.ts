import { onceEach } from "../../basics/once-each.js";
import type { Deal, Pile } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { CardScorer } from "./card-scorer.js";
import type { Outcome } from "./outcomes.js";
import { pileTablesOf } from "./pile-tables.js";
import { type Reads, readsOf } from "./reads.js";
import { tablesOf } from "./tables.js";

export interface Scorer {
  readonly rules: readonly number[];
  readonly scores: readonly number[];
  /** Of the whole hand that starts at `cards[start]`, with its own cards first. */
  outcomeOf(cards: ArrayLike<Card>, start?: number): Outcome;
  /** The hand that some of a deal's piles make, the own cards first. */
  dealt(deal: Deal, piles: readonly Pile[]): DealtHand;
}

export interface DealtHand {
  /** For a deal as an Evaluator gets it. */
  outcome(places: Uint16Array, start: number, firstChanged: number): Outcome;
}

const SCORERS: Record<Reads, (game: Game) => Scorer> = {
  faces: tablesOf,
  piles: pileTablesOf,
  cards: onceEach((game: Game) => new CardScorer(game)),
};

export function scorerOf(game: Game): Scorer {
  return SCORERS[readsOf(game)](game);
}
