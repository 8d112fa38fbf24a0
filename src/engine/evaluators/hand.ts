import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { Counter } from "../scorer/counter.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Evaluator } from "./evaluator.js";

/** Scores the hand that the deal's piles make. In the tally, a row is a rule and a value is a score. */
export function handEvaluator(game: Game, deal: Deal): Evaluator {
  const hand = scorerOf(game).dealt(deal, deal.piles);
  const counter = new Counter(scorerOf(game));
  return {
    add: (places, start, firstChanged) => counter.add(hand.outcome(places, start, firstChanged), 1),
    take: () => counter.take(),
  };
}
