import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { asDealt } from "../../model/redraw.js";
import { BestPlay } from "../best-play/best-play.js";
import { OutcomeCounts } from "../scorer/outcome-counts.js";
import { scorerOf } from "../scorer/scorer-of.js";
import type { Evaluator } from "./evaluator.js";

/** Scores the hand that the deal's piles make. In the tally, a row is a rule and a value is a score. */
export function handEvaluator(game: Game, deal: Deal): Evaluator {
  const hand = scorerOf(game).dealt(deal, deal.piles);
  const counter = new OutcomeCounts(scorerOf(game));
  return {
    add: (places, start, firstChanged) => counter.add(hand.outcome(places, start, firstChanged), 1),
    take: () => counter.take(),
  };
}

/** Plays the first pile as well as it can be played, with replacements from the second, and tallies the final hand. */
export function redrawEvaluator(game: Game, deal: Deal): Evaluator {
  const bestPlay = new BestPlay(game, deal);
  const hand = handEvaluator(game, asDealt(game, deal));
  const final = new Uint16Array(game.handSize);
  return {
    add(places, start) {
      bestPlay.play(places, start, final);
      hand.add(final, 0, 0);
    },
    take: () => hand.take(),
  };
}
