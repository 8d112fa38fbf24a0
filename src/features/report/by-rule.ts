import { rowTotal, type Tally } from "../../engine/tally.js";

/**
 * A tally with each rule's hands gathered under one of its scores. It gives the same rule rows and the same test, and
 * stays small where a game has hundreds of thousands of scores.
 */
export function byRule(tally: Tally): Tally {
  return Array.from(tally, (counts, rule) => {
    const [score] = counts?.keys() ?? [];
    return score === undefined ? undefined : new Map([[score, rowTotal(tally, rule)]]);
  });
}
