import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { compileTerm, handOf } from "../../model/questions/evaluate.js";
import { placedCard, type Term, type Value } from "../../model/questions/term.js";
import { DealtHand } from "../scorer/dealt-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import { addCount, type Tally } from "../tally.js";
import type { Evaluator } from "./evaluator.js";

export interface QuestionTask {
  reads: "questions";
  deal: Deal;
  differentCards: number;
  terms: Term[];
  /** Only deals that meet this are counted. */
  given: Term | undefined;
  /** For terms that read `score` or `rule`: the game whose hand all the piles make together. */
  game: Game | undefined;
}

/** Values from 0 to below this are counted in an array, which is several times faster than a map. */
const SMALL_VALUES = 1024;

/** In the tally, a row is a term, with the values that it took. */
export function questionsEvaluator(task: QuestionTask): Evaluator {
  const { deal, differentCards, game } = task;
  const held = deal.piles.flatMap(({ known }, pile) => known.map((card) => placedCard(card, pile, differentCards)));
  const offsets = Int32Array.from(
    deal.piles.flatMap(({ draws }, pile) => Array<number>(draws).fill(placedCard(0, pile, differentCards))),
  );
  const cards = Int32Array.from([...offsets, ...held]);
  const terms = task.terms.map(compileTerm);
  const given = task.given && compileTerm(task.given);
  const small = new Float64Array(terms.length * SMALL_VALUES);
  const tally: Tally<Value> = [];

  let latest: Int32Array = cards;
  /** The first draw that has changed since the hand was last scored. */
  let unscored = 0;
  const hand = handOf(cards);
  if (game) {
    const { rules, scores } = scorerOf(game);
    const dealt = new DealtHand(game, deal, deal.piles);
    hand.verdict = (part) => {
      const outcome = dealt.outcome(latest, unscored);
      unscored = deal.draws;
      return part === "score" ? scores[outcome] : game.rules.length - rules[outcome];
    };
  }
  return {
    add(drawn, firstChanged) {
      for (let draw = firstChanged; draw < drawn.length; draw++) cards[draw] = offsets[draw] + drawn[draw];
      latest = drawn;
      unscored = Math.min(unscored, firstChanged);
      if (given && given(hand) === 0) return;
      for (let row = 0; row < terms.length; row++) {
        const value = terms[row](hand);
        if (typeof value === "number" && value >= 0 && value < SMALL_VALUES) small[row * SMALL_VALUES + value]++;
        else addCount(tally, row, value, 1);
      }
    },
    take() {
      small.forEach(
        (count, at) => count > 0 && addCount(tally, Math.floor(at / SMALL_VALUES), at % SMALL_VALUES, count),
      );
      small.fill(0);
      return tally.splice(0);
    },
  };
}
