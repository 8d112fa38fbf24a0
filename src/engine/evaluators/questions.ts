import type { Deal } from "../../model/deal.js";
import { compileTerm, handOf, outcomeValue, type TermInput } from "../../model/questions/evaluate.js";
import { heldCards, placedCard, type Value } from "../../model/questions/term.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { addCount, type Tally } from "../tally.js";
import type { QuestionTask } from "../task.js";
import type { Evaluator } from "./evaluator.js";

/** In the tally, a row is a term, with the values that it took. */
export function questionsEvaluator(task: QuestionTask): Evaluator {
  const { hand, load } = handReader(task);
  const terms = task.terms.map(compileTerm);
  const given = task.given && compileTerm(task.given);
  const tally: Tally<Value> = [];
  return {
    add(places, start, firstChanged) {
      load(places, start, firstChanged);
      if (given && given(hand) === 0) return;
      for (let row = 0; row < terms.length; row++) addCount(tally, row, terms[row](hand), 1);
    },
    take: () => tally.splice(0),
  };
}

/** `load` makes `hand` the deal that an Evaluator is given. */
export function handReader({ deal, differentCards, game }: QuestionTask): { hand: TermInput; load: Evaluator["add"] } {
  const pool = Int32Array.from(deal.pool);
  const offsets = byDraw(deal, (pile) => placedCard(0, pile, differentCards));
  const cards = Int32Array.from([...offsets, ...heldCards(deal, differentCards)]);
  const hand = handOf(cards);
  let latest: Uint16Array = new Uint16Array();
  let latestStart = 0;
  /** The first draw that has changed since the hand was last scored. */
  let unscored = 0;
  if (game) {
    const { rules, scores } = scorerOf(game);
    const dealt = scorerOf(game).dealt(deal, deal.piles);
    hand.outcome = (part) => {
      const outcome = dealt.outcome(latest, latestStart, unscored);
      unscored = deal.draws;
      return outcomeValue(game, part, rules[outcome], scores[outcome]);
    };
  }
  const load: Evaluator["add"] = (places, start, firstChanged) => {
    for (let draw = firstChanged; draw < offsets.length; draw++)
      cards[draw] = offsets[draw] + pool[places[start + draw]];
    latest = places;
    latestStart = start;
    if (firstChanged < unscored) unscored = firstChanged;
  };
  return { hand, load };
}

function byDraw({ piles }: Deal, ofPile: (pile: number) => number): Int32Array {
  return Int32Array.from(piles.flatMap(({ draws }, pile) => Array<number>(draws).fill(ofPile(pile))));
}
