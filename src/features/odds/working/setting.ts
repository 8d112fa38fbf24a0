// What a working is about: the piles that the question looks at, and the cards that they are drawn from.

import { sum } from "../../../basics/combinatorics.js";
import type { QuestionTask } from "../../../engine/task.js";
import type { TermInput } from "../../../model/questions/evaluate.js";
import { countedPiles } from "../../../model/questions/lots.js";
import type { Question } from "../../../model/questions/question.js";
import type { Vocabulary } from "../../../model/questions/scope.js";
import { measuresOf, type Term, type Value } from "../../../model/questions/term.js";
import { binomial, type Formula, plain, power, product } from "./formula.js";
import { type LotNamer, lotNamer } from "./lot-names.js";

export const MOST_CASES = 30;

/** Piles that the question cannot tell apart are drawn as one. */
export interface DrawnPile {
  /** That of the first of them. */
  index: number;
  names: string[];
  draws: number;
}

export interface Setting {
  task: QuestionTask;
  vocabulary: Vocabulary;
  piles: DrawnPile[];
  namesOf: LotNamer;
}

/** What sorts the deals into cases. */
export interface Criterion {
  /** All that `valueIn` reads. */
  terms: Term[];
  /** Undefined for a deal that does not count. */
  valueIn: (hand: TermInput) => Value | undefined;
}

/** Deals that have one value, and whose number is one product. Most are passed over, so the rest is made on demand. */
export interface Case {
  value: Value | undefined;
  words(): string;
  ways(): Formula;
}

/** Cases that hold every deal once. */
export interface Partition {
  cases: () => Iterable<Case>;
  /** Of making one case, in cards and lots that are looked at. */
  effort: number;
  /** The kinds of card that they speak of: "4 aces and 48 other cards". */
  lots: string;
}

export function settingOf(task: QuestionTask, vocabulary: Vocabulary, mentions: readonly Question[]): Setting {
  const { deal, differentCards, terms, given, game } = task;
  const counted = game
    ? deal.piles.map((_, pile) => [pile])
    : countedPiles(measuresOf([...terms, given]), deal.piles.length, differentCards);
  const piles = counted.map((alike) => ({
    index: alike[0],
    names: alike.map((pile) => vocabulary.piles[pile]),
    draws: sum(alike.map((pile) => deal.piles[pile].draws)),
  }));
  return {
    task,
    vocabulary,
    piles: piles.filter(({ draws }) => draws > 0),
    namesOf: lotNamer(vocabulary, deal.pool, mentions),
  };
}

export function allDeals({ task: { deal }, piles }: Setting): Formula {
  const draws = piles.map((pile) => pile.draws);
  if (deal.replace) return power(plain(deal.pool.length), sum(draws));
  return product(draws.map((size, pile) => binomial(deal.pool.length - sum(draws.slice(0, pile)), size)));
}
