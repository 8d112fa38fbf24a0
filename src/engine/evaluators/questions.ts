import { sum } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { compileTerm, type Hand, handOf } from "../../model/questions/evaluate.js";
import { countedPiles, lotsOf } from "../../model/questions/lots.js";
import { heldCards, measuresOf, placedCard, type Term, type Value } from "../../model/questions/term.js";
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

const MOST_KEYS = 1 << 20;

/** In the tally, a row is a term, with the values that it took. */
export function questionsEvaluator(task: QuestionTask): Evaluator {
  const { hand, load } = handReader(task);
  const terms = task.terms.map(compileTerm);
  const given = task.given && compileTerm(task.given);
  const tally: Tally<Value> = [];
  const keys = keysOf(task);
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

  const { weights, offsets } = keys;
  const counts = new Float64Array(keys.count);
  /** By key: the terms' values, or none where the deal is not counted. */
  const answers = new Map<number, Value[]>();
  const answer = (key: number, places: Uint16Array, start: number): void => {
    load(places, start, 0);
    answers.set(key, given && given(hand) === 0 ? [] : terms.map((term) => term(hand)));
  };
  return {
    add(places, start) {
      let key = 0;
      for (let draw = 0; draw < offsets.length; draw++) key += weights[offsets[draw] + places[start + draw]];
      if (counts[key]++ === 0 && !answers.has(key)) answer(key, places, start);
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

/** `load` makes `hand` the deal that an Evaluator is given. */
function handReader({ deal, differentCards, game }: QuestionTask): { hand: Hand; load: Evaluator["add"] } {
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
    const dealt = new DealtHand(game, deal, deal.piles);
    hand.verdict = (part) => {
      const outcome = dealt.outcome(latest, latestStart, unscored);
      unscored = deal.draws;
      return part === "score" ? scores[outcome] : game.rules.length - rules[outcome];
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

/**
 * Deals with as many cards of each lot in each pile have the same answers. Those numbers are the digits of a key, which
 * is the sum of `weights[offsets[draw] + place]`. Undefined where there would be too many keys, or a verdict is needed.
 */
function keysOf({
  deal,
  differentCards,
  terms,
  given,
  game,
}: QuestionTask): { weights: Int32Array; offsets: Int32Array; count: number } | undefined {
  if (game) return undefined;
  const { pool, piles, replace } = deal;
  const measures = measuresOf([...terms, given]);
  const counted = countedPiles(measures, piles.length, differentCards);
  const lots = lotsOf(
    measures,
    pool,
    counted.map(([first]) => first),
    differentCards,
  );
  const weights = new Int32Array(piles.length * pool.length);
  let count = 1;
  for (const alike of counted) {
    const draws = sum(alike.map((pile) => piles[pile].draws));
    const worths = new Map<Card, number>();
    // The last lot needs no digit: it has the rest of the pile.
    for (const { kinds, size } of lots.slice(0, -1)) {
      for (const card of kinds) worths.set(card, count);
      count *= 1 + (replace ? draws : Math.min(size, draws));
      if (count > MOST_KEYS) return undefined;
    }
    for (const pile of alike)
      weights.set(
        pool.map((card) => worths.get(card) ?? 0),
        pile * pool.length,
      );
  }
  return { weights, offsets: byDraw(deal, (pile) => pile * pool.length), count };
}
