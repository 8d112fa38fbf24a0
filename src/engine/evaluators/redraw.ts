import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { Player } from "../best-play/player.js";
import { Counter } from "../scorer/counter.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Evaluator } from "./evaluator.js";

/** Plays the first pile, with replacements from the top of the second, and tallies the final hand as a lone one is. */
export function redrawEvaluator(game: Game, deal: Deal): Evaluator {
  const [player, scorer] = [new Player(game, deal), scorerOf(game)];
  const counter = new Counter(scorer);
  return {
    add(places, start) {
      player.play(places, start);
      counter.add(scorer.outcomeOf(player.hand), 1);
    },
    take: () => counter.take(),
  };
}
