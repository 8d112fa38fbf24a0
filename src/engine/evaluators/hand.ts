import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { Counter } from "../scorer/counter.js";
import { DealtHand } from "../scorer/dealt-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Evaluator } from "./evaluator.js";

/** Scores the deal's one pile. In the tally, a row is a rule and a value is a score. */
export function handEvaluator(game: Game, deal: Deal): Evaluator {
  const hand = new DealtHand(game, deal, deal.piles);
  const counter = new Counter(scorerOf(game));
  return {
    add: (places, start, firstChanged) => counter.add(hand.outcome(places, start, firstChanged), 1),
    take: () => counter.take(),
  };
}
