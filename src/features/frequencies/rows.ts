import { rowTotal, type Tally } from "../../engine/tally.js";
import type { Game } from "../../model/game.js";

/** The numbers of the rule rows: all the game's, and Nothing if the tally has such hands. */
export function ruleRows({ rules }: Game, tally: Tally = []): number[] {
  const hasNothing = rowTotal(tally, rules.length) > 0;
  return Array.from({ length: rules.length + (hasNothing ? 1 : 0) }, (_, rule) => rule);
}

/** For each row, the hands in it and all before it. Neighbours with equal `score` all get the last one's sum. */
export function runningTotals(rows: readonly { count: number; score?: number }[]): number[] {
  let upTo = 0;
  const totals = rows.map(({ count }) => (upTo += count));
  for (let row = rows.length - 2; row >= 0; row--) {
    if (rows[row].score !== undefined && rows[row].score === rows[row + 1].score) totals[row] = totals[row + 1];
  }
  return totals;
}
