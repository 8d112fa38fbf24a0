import { onceEach } from "../../basics/once-each.js";
import type { Card } from "../../model/deck.js";
import { type Game, ruleName } from "../../model/game.js";
import { labelOf } from "../../model/label.js";
import { scorerOf } from "./scorer-of.js";

export interface HandResult {
  /** The cards in the game's own spelling, apart by spaces. */
  hand: string;
  rule: string;
  score: number;
  /** The score as people say it: "Full house: A K". */
  label: string;
}

/** For a hand that `assertHand` has passed. */
export function handResult(game: Game, cards: readonly Card[]): HandResult {
  return handScorer(game)(cards);
}

/** The same for many hands of one game: each outcome is put into words only once. */
export const handScorer = onceEach((game: Game) => {
  const scorer = scorerOf(game);
  const { names } = game.deck;
  const spaced = names.map((name) => ` ${name}`);
  const labels = new Map<number, string>();
  return (cards: readonly Card[]): HandResult => {
    const outcome = scorer.outcomeOf(cards);
    const rule = scorer.rules[outcome];
    const score = scorer.scores[outcome];
    let label = labels.get(outcome);
    if (label === undefined) labels.set(outcome, (label = labelOf(game, rule, score)));
    let hand = names[cards[0]];
    for (let index = 1; index < cards.length; index++) hand += spaced[cards[index]];
    return { hand, rule: ruleName(game, rule), score, label };
  };
});
