import { sum } from "../../basics/combinatorics.js";
import { matchesOf, type RuleMatch, type UsedCard } from "../../engine/scorer/explain.js";
import { entriesOf, type Tally, totalOf } from "../../engine/tally.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";

export interface Explanation {
  /** Every rule that applies, the one that counts first. A wild card is written as "joker (as K)". */
  matches: (Omit<RuleMatch, "cards"> & { cards: string[] })[];
  /** The hands that score less; null without the exact tally. */
  below: { count: number; total: number; probability: number } | null;
}

export function explanationOf(game: Game, hand: readonly Card[], exact: Tally | undefined): Explanation {
  const written = ({ card, as }: UsedCard): string => game.deck.names[card] + (as === undefined ? "" : ` (as ${as})`);
  const matches = matchesOf(game, hand).map((match) => ({ ...match, cards: match.cards.map(written) }));
  if (!exact) return { matches, below: null };
  const score = matches[0]?.score ?? 0;
  const count = sum(entriesOf(exact).map((entry) => (entry.score < score ? entry.count : 0)));
  const total = totalOf(exact);
  return { matches, below: { count, total, probability: count / total } };
}
