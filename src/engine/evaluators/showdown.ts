import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { DealtHand } from "../scorer/dealt-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import { addCount, type Tally } from "../tally.js";
import type { Evaluator } from "./evaluator.js";

/** The row of a showdown's tally for the deals in which this seat ends with this rule, or with Nothing. */
export function seatRow({ rules }: Game, seat: number, rule: number): number {
  return seat * (rules.length + 1) + rule;
}

/**
 * The first pile is the board, and each other is a seat's own cards; the highest score takes the pot. In the tally, a
 * row is a `seatRow`, and a value is how many ways the seat shares the pot: 1 for a win, more for a tie, 0 for a loss.
 */
export function showdownEvaluator(game: Game, deal: Deal): Evaluator {
  const { rules, scores } = scorerOf(game);
  const [board, ...seats] = deal.piles;
  const hands = seats.map((seat) => new DealtHand(game, deal, [board, seat]));
  const outcomes = new Int32Array(seats.length);
  const rows = seatRow(game, seats.length, 0);
  /** By ways, then by row. At a large table most ways never come up. */
  let counts: Float64Array[] = [];
  return {
    add(places, start, firstChanged) {
      let best = -Infinity;
      let winners = 0;
      for (let seat = 0; seat < hands.length; seat++) {
        const score = scores[(outcomes[seat] = hands[seat].outcome(places, start, firstChanged))];
        if (score > best) winners = 0;
        if (score >= best) winners++;
        best = Math.max(best, score);
      }
      for (let seat = 0; seat < hands.length; seat++) {
        const ways = scores[outcomes[seat]] === best ? winners : 0;
        (counts[ways] ??= new Float64Array(rows))[seatRow(game, seat, rules[outcomes[seat]])]++;
      }
    },
    take() {
      const tally: Tally = [];
      counts.forEach((byRow, ways) => byRow.forEach((count, row) => count > 0 && addCount(tally, row, ways, count)));
      counts = [];
      return tally;
    },
  };
}
