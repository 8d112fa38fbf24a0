import { sum } from "../../basics/combinatorics.js";
import { matchesOf, type RuleMatch } from "../../engine/scorer/explain.js";
import { entriesOf, type Tally, totalOf } from "../../engine/tally.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";

export interface Explanation {
  /** Every rule that applies, the one that counts first. */
  matches: RuleMatch[];
  /** The hands that score less; null without the exact tally. */
  below: { count: number; total: number; probability: number } | null;
}

export function explanationOf(game: Game, hand: readonly Card[], exact: Tally | undefined): Explanation {
  const matches = matchesOf(game, hand);
  if (!exact) return { matches, below: null };
  const score = matches[0]?.score ?? 0;
  const count = sum(entriesOf(exact).map((entry) => (entry.score < score ? entry.count : 0)));
  const total = totalOf(exact);
  return { matches, below: { count, total, probability: count / total } };
}
