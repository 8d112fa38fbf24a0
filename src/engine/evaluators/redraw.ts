import { type Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { Player } from "../best-play/player.js";
import { Counter } from "../scorer/counter.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Evaluator } from "./evaluator.js";

/** Plays the first pile, with replacements from the top of the second, and tallies the final hand as a lone one is. */
export function redrawEvaluator(game: Game, deal: Deal): Evaluator {
  const player = new Player(game, deal);
  const counter = new Counter(scorerOf(game));
  const addBatch = (places: Uint16Array, deals: number): void => {
    player.play(places, deals);
    for (let index = 0; index < deals; index++) counter.add(player.outcomes[index], 1);
  };
  return { addBatch, add: (places, start) => addBatch(places.subarray(start), 1), take: () => counter.take() };
}
