import { decimalValue } from "../../basics/decimal.js";
import type { Game } from "../../model/game.js";

/** The score of a rule that does not apply. */
export const NO_MATCH = -Infinity;

/** A rule and a score, as an index into one scorer's `rules` and `scores`. Numbered from 1 as they are first met. */
export type Outcome = number;

/** The outcomes that one scorer has met. Outcome 0 is a placeholder that loses to everything. */
export class OutcomeTable {
  readonly rules: number[] = [Number.MAX_SAFE_INTEGER];
  readonly scores: number[] = [NO_MATCH];
  /** The score as a whole number. Nothing scores 0, yet loses to any rule that applies, so here it has NO_MATCH. */
  readonly points: number[] = [NO_MATCH];
  private readonly byRule: Map<number, Outcome>[];

  constructor(readonly game: Game) {
    this.byRule = Array.from({ length: game.rules.length + 1 }, () => new Map());
  }

  outcome(rule: number, points: number): Outcome {
    let outcome = this.byRule[rule].get(points);
    if (outcome === undefined) {
      outcome = this.rules.push(rule) - 1;
      this.points.push(points);
      this.scores.push(points === NO_MATCH ? 0 : decimalValue({ digits: points, decimals: this.game.decimals }));
      this.byRule[rule].set(points, outcome);
    }
    return outcome;
  }

  /** The higher score, or on a tie the earlier rule. */
  better(a: Outcome, b: Outcome): Outcome {
    const { points } = this;
    return points[a] > points[b] || (points[a] === points[b] && this.rules[a] < this.rules[b]) ? a : b;
  }
}
