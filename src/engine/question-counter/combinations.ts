// `subsets` and `deadwood` need a whole hand, so their register numbers the kinds of all the cards so far.

import { sum } from "../../basics/combinatorics.js";
import { type Deal, sizeOfDeal } from "../../model/deal.js";
import { searchOf } from "../../model/questions/evaluate.js";
import { type Combination, combinationsOf, placedCard } from "../../model/questions/term.js";
import { COSTS } from "../costs.js";
import { searchSeconds } from "../search-cost.js";
import type { QuestionTask } from "../task.js";
import type { Register, RegisterProgram } from "./registers.js";

export function combinationRegister(program: RegisterProgram, combination: Combination, deal: Deal): Register {
  const groups = combination.kinds;
  const groupCount = 1 + groups.reduce((most, kind) => Math.max(most, kind), -1);
  const sizes = [...program.groupSizes({ groups, groupCount }, Infinity).entries()];
  // Each hand is an earlier one with some cards of one more kind. Hand 0 has no cards.
  const hands = [{ before: 0, kind: 0, cards: 0 }];
  const cards = sizeOfDeal(deal);
  let hand = program.constant(0);
  for (const [kind, size] of sizes.sort(([, a], [, b]) => a.lastStep - b.lastStep)) {
    const numbers = new Map<number, number>();
    hand = program.joined([hand, size], (before, more) => {
      if (more === 0) return before;
      const key = before * (cards + 1) + more;
      return numbers.get(key) ?? numbers.set(key, hands.push({ before, kind, cards: more }) - 1).get(key)!;
    });
  }
  const [search, kinds] = [searchOf(combination), new Int32Array(cards)];
  const valueOf = (last: number): number => {
    let size = 0;
    for (let number = last; number > 0; number = hands[number].before)
      kinds.fill(hands[number].kind, size, (size += hands[number].cards));
    return search(kinds, size);
  };
  return program.derived([hand], (values, inputs) => valueOf(values[inputs[0]]), searchSeconds([combination], cards));
}

/** About what the counter needs for a task's combinations; nothing, if it has none. */
export function combinationCosts(task: QuestionTask): { seconds: number; bytes: number } {
  const terms = [...task.terms, task.given];
  const hands = Math.max(0, ...combinationsOf(terms).map((combination) => differentHands(combination, task)));
  return {
    seconds: hands * (COSTS.states.hand + searchSeconds(terms, sizeOfDeal(task.deal))),
    bytes: hands * COSTS.states.handBytes,
  };
}

/** A bound on the multisets of kinds that a deal can give. The cards that are passed over are one more kind. */
function differentHands({ kinds }: Combination, { deal, differentCards }: QuestionTask): number {
  const byPile = deal.piles.map((_, pile) => deal.pool.map((card) => kinds[placedCard(card, pile, differentCards)]));
  const isRead = byPile.map((inPile) => inPile.some((kind) => kind >= 0));
  const draws = sum(deal.piles.map((pile, index) => (isRead[index] ? pile.draws : 0)));
  const supplies = new Map<number, number>();
  for (const place of deal.pool.keys()) {
    for (const kind of new Set(byPile.flatMap((inPile, pile) => (isRead[pile] ? inPile[place] : []))))
      supplies.set(kind, deal.replace ? draws : (supplies.get(kind) ?? 0) + 1);
  }
  // By the number of cards. Each kind adds up a window of these, which running sums do in one pass.
  let ways = Array.from({ length: draws + 1 }, (_, cards) => Number(cards === 0));
  for (const supply of supplies.values()) {
    let window = 0;
    ways = ways.map((more, cards, all) => (window += more - (all[cards - supply - 1] ?? 0)));
  }
  return Number.isNaN(ways[draws]) ? Infinity : ways[draws];
}
