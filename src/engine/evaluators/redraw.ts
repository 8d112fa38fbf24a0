import { type Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { asDealt } from "../../model/redraw.js";
import { Player } from "../best-play/player.js";
import type { Evaluator } from "./evaluator.js";
import { handEvaluator } from "./hand.js";

/** Plays the first pile, with replacements from the top of the second, and tallies the final hand as a lone one is. */
export function redrawEvaluator(game: Game, deal: Deal): Evaluator {
  const player = new Player(game, deal);
  const hand = handEvaluator(game, asDealt(game, deal));
  const final = new Uint16Array(game.handSize);
  return {
    add(places, start) {
      player.play(places, start, final);
      hand.add(final, 0, 0);
    },
    take: () => hand.take(),
  };
}
