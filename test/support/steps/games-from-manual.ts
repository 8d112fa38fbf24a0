// The sampled games written again from docs/sampler.md. The naive game keeps its piles in the order that the page gives.

import { digitsOf, keyOf } from "../stream-from-manual.js";
import type { NaiveGame, Situation } from "./naive-game.js";

/** How the first games of a block end. */
export function firstGames(game: NaiveGame, seed: string, wanted: number, block = 0): Situation[] {
  const digit = digitsOf(keyOf(seed, 1, block));
  return Array.from({ length: wanted }, () => {
    for (let now = game.start; ; ) {
      const turn = game.turn(now);
      if (turn.kind === "end") return now;
      if (turn.kind === "decision") throw new Error("the page leaves the choices to the counter");
      now = turn.kind === "step" ? turn.next : turn.next(digit(turn.ways));
    }
  });
}
