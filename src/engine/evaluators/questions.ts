import { checkpoint } from "../../host/checkpoint.js";
import type { Deal } from "../../model/deal.js";
import { compileTerm, handOf, outcomeValue, type TermInput } from "../../model/questions/evaluate.js";
import { keysOf } from "../../model/questions/lots.js";
import { heldCards, measuresOf, placedCard, type Value } from "../../model/questions/term.js";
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
  const { deal, differentCards, game } = task;
  const draws = deal.piles.map((pile) => pile.draws);
  // Deals with one key have the same answers, unless a verdict is asked for.
  const keys = game
    ? undefined
    : keysOf(measuresOf([...task.terms, task.given]), deal.pool, draws, differentCards, deal.replace);
  if (!keys) {
    return {
      add(places, start, firstChanged) {
        load(places, start, firstChanged);
        if (given && given(hand) === 0) return;
        for (let row = 0; row < terms.length; row++) addCount(tally, row, terms[row](hand), 1);
      },
      take: () => tally.splice(0),
    };
  }

  // By pile and place in the pool.
  const weights = Int32Array.from(
    draws.flatMap((_, pile) => deal.pool.map((card) => keys.weights[placedCard(card, pile, differentCards)])),
  );
  const offsets = byDraw(deal, (pile) => pile * deal.pool.length);
  const counts = new Float64Array(keys.count);
  let batchKeys = new Int32Array();
  /** By key: the terms' values, or none where the deal is not counted. */
  const answers = new Map<number, Value[]>();
  const answer = (key: number, places: Uint16Array, start: number): void => {
    checkpoint();
    load(places, start, 0);
    answers.set(key, given && given(hand) === 0 ? [] : terms.map((term) => term(hand)));
  };
  return {
    add(places, start) {
      let key = 0;
      for (let draw = 0; draw < offsets.length; draw++) key += weights[offsets[draw] + places[start + draw]];
      if (counts[key]++ === 0 && !answers.has(key)) answer(key, places, start);
    },
    addBatch(places, deals) {
      if (batchKeys.length < deals) batchKeys = new Int32Array(deals);
      sumColumns(batchKeys.fill(0), weights, offsets, places, deals);
      for (let index = 0; index < deals; index++) {
        const key = batchKeys[index];
        if (counts[key]++ === 0 && !answers.has(key)) answer(key, places, index * offsets.length);
      }
    },
    take() {
      for (const [key, values] of answers) {
        if (counts[key] > 0) values.forEach((value, row) => addCount(tally, row, value, counts[key]));
        counts[key] = 0;
      }
      return tally.splice(0);
    },
  };
}

/** Two draws at a time, since a short inner loop would cost more than the sums. */
function sumColumns(
  sums: Int32Array,
  weights: Int32Array,
  offsets: Int32Array,
  places: Uint16Array,
  deals: number,
): void {
  const draws = offsets.length;
  for (let draw = 0; draw < draws; draw += 2) {
    const next = Math.min(draw + 1, draws - 1);
    const [first, second, hasSecond] = [offsets[draw], offsets[next], draw - next];
    for (let deal = 0, start = 0; deal < deals; deal++, start += draws) {
      sums[deal] += weights[first + places[start + draw]] + (weights[second + places[start + next]] & hasSecond);
    }
  }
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
