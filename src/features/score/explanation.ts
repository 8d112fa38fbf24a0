import { sum } from "../../basics/combinatorics.js";
import { matchesOf, type RuleMatch, type UsedCard } from "../../engine/scorer/explain.js";
import { entriesOf, type Tally, totalOf } from "../../engine/tally.js";
import { cardNames } from "../../model/cards.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { lowGameOf } from "../../model/low-game.js";
import { placedHand } from "../../model/use.js";
import { type LetValue, letValues, type Melding, meldings } from "./combinations.js";

/** A wild card is written as "joker (as K)". */
type WrittenMatch = Omit<RuleMatch, "cards" | "chosen" | "placed"> & { cards: string[]; chosen?: string[] };

export interface Explanation {
  /** Every rule that applies, the one that counts first. */
  matches: WrittenMatch[];
  /** With a split pot: the hand's best low, or null if it has none. */
  low?: Pick<WrittenMatch, "label" | "cards"> | null;
  /** With `let`: the values, for the cards that the best rule looked at. */
  lets?: LetValue[];
  /** With `deadwood`. */
  meldings?: Melding[];
  /** The hands that score less; null without the exact tally. */
  below: { count: number; total: number; probability: number } | null;
}

export function explanationOf(game: Game, hand: readonly Card[], exact: Tally | undefined): Explanation {
  const found = matchesOf(game, hand);
  const matches = writtenMatches(game, found);
  const { placed, number } = found.at(0) ?? { placed: placedHand(game, hand), number: game.rules.length + 1 };
  const [lets, melded] = [letValues(game, placed), meldings(game, placed, number - 1)];
  const working = { ...(lets.length > 0 && { lets }), ...(melded.length > 0 && { meldings: melded }) };
  const lowGame = lowGameOf(game);
  const bestLow = lowGame && writtenMatches(lowGame, matchesOf(lowGame, hand)).at(0);
  const low = lowGame && { low: bestLow ? { label: bestLow.label, cards: bestLow.cards } : null };
  if (!exact) return { matches, ...low, ...working, below: null };
  const score = matches[0]?.score ?? 0;
  const count = sum(entriesOf(exact).map((entry) => (entry.score < score ? entry.count : 0)));
  const total = totalOf(exact);
  return { matches, ...low, ...working, below: { count, total, probability: count / total } };
}

function writtenMatches(game: Game, matches: RuleMatch[]): WrittenMatch[] {
  const written = ({ card, as }: UsedCard): string => game.deck.names[card] + (as === undefined ? "" : ` (as ${as})`);
  return matches.map(({ number, rule, score, label, cards, arithmetic, when, chosen }) => ({
    number,
    rule,
    score,
    label,
    cards: cards.map(written),
    arithmetic,
    ...(when !== undefined && { when }),
    ...(chosen && { chosen: cardNames(game.deck, chosen) }),
  }));
}
