import { cardNames } from "../game/cards.js";
import type { Card } from "../game/deck.js";
import { type Game, ruleName } from "../game/game.js";
import { labelOf } from "../game/label.js";
import { scorerOf } from "../scorer/scorer.js";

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
  const scorer = scorerOf(game);
  const outcome = scorer.outcomeOf(cards);
  const [rule, score] = [scorer.rules[outcome], scorer.scores[outcome]];
  return {
    hand: cardNames(game.deck, cards).join(" "),
    rule: ruleName(game, rule),
    score,
    label: labelOf(game, rule, score),
  };
}
