import { checkpoint } from "../../host/checkpoint.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { compileTerm, handOf, outcomeValue } from "../../model/questions/evaluate.js";
import type { Term } from "../../model/questions/term.js";
import { scorerOf } from "../scorer/scorer-of.js";

/** Whether the `size` cards from `places[start]` on meet a condition. */
export type ConditionTest = (places: Uint16Array, start?: number) => boolean;

export function conditionTest(game: Game, condition: Term, pool: readonly Card[], size: number): ConditionTest {
  const evaluate = compileTerm(condition);
  const cards = new Int32Array(size);
  const hand = handOf(cards);
  const scorer = scorerOf(game);
  hand.outcome = (part) => {
    const outcome = scorer.outcomeOf(cards);
    return outcomeValue(game, part, scorer.rules[outcome], scorer.scores[outcome]);
  };
  return (places, start = 0) => {
    checkpoint();
    for (let card = 0; card < size; card++) cards[card] = pool[places[start + card]];
    return evaluate(hand) !== 0;
  };
}
