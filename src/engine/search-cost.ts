// What `subsets` and `deadwood` cost. Other terms take so little that the costs of a deal cover them.

import { sum } from "../basics/combinatorics.js";
import { sizeOfDeal } from "../model/deal.js";
import { rememberedSize, setCount } from "../model/questions/subsets.js";
import { combinationsOf, type Term } from "../model/questions/term.js";
import { COSTS } from "./costs.js";
import type { Task } from "./task.js";

/** To answer a task's questions about one deal. */
export function answerSeconds(task: Task): number {
  if (task.reads !== "questions") return 0;
  return COSTS.answer + searchSeconds([...task.terms, task.given], sizeOfDeal(task.deal));
}

/** About how long the terms' combinations take for one hand of up to so many cards. */
export function searchSeconds(terms: readonly (Term | undefined)[], mostCards: number): number {
  const { known, set, card, withWilds } = COSTS.combination;
  const costs = [...new Set(combinationsOf(terms))].map((combination) => {
    const cards = Math.min(mostCards, combination.mostCards);
    if (combination.op === "deadwood")
      return combination.deck.cards.some(({ isWild }) => isWild) ? withWilds(cards) : cards * card;
    const { term, size } = combination.condition;
    if (cards <= rememberedSize(combination.condition)) return known;
    return setCount(cards, size) * (set + searchSeconds([term], size ?? cards));
  });
  return sum(costs);
}
