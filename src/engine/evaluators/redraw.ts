import { type Deal, dealOf } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { Player } from "../best-play/player.js";
import { Counter } from "../scorer/counter.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Evaluator } from "./evaluator.js";

/** Plays the first pile, with replacements from the top of the second, and tallies the final hand as a lone one is. */
export function redrawEvaluator(game: Game, deal: Deal): Evaluator {
  const [player, scorer] = [new Player(game, deal), scorerOf(game)];
  const counter = new Counter(scorer);
  const dealt = dealOf(deal.pool, [{ known: [], size: game.handSize }]);
  const [hand, final] = [scorer.dealt(dealt, dealt.piles), new Uint16Array(game.handSize)];
  const addBatch = (places: Uint16Array, deals: number): void => {
    player.decide(places, deals);
    for (let index = 0; index < deals; index++) {
      player.finish(places, index, final);
      counter.add(hand.outcome(final, 0, 0), 1);
    }
  };
  return { addBatch, add: (places, start) => addBatch(places.subarray(start), 1), take: () => counter.take() };
}
