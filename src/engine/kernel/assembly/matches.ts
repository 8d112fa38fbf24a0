// Fills in the strengths of multisets from the other end: given the cards of a pattern's letters, it adds the remaining
// cards in every way. ../pattern-matches.ts drives it.

import { firstOfSize, slotOf, term } from "./best-choice";
import { MATCH_HELD, MATCH_VALUES, MATCH_WEIGHTS, RULE_SPAN } from "./layout";

let rankCount = 0;
let isSuited = 0;
let rulePlace: u64 = 0;
let kickers = 0;
let furtherCards = 0;

/** The rule takes `newKickers` cards beside its letters. Then come any cards, up to `newFurtherCards` in all. */
export function startRule(newRankCount: i32, rule: i32, suited: i32, newKickers: i32, newFurtherCards: i32): void {
  rankCount = newRankCount;
  rulePlace = RULE_SPAN - 1 - rule;
  isSuited = suited;
  kickers = newKickers;
  furtherCards = newFurtherCards;
}

/** Adds the further cards from number `card` on to MATCH_HELD, and raises the strength of each multiset that results. */
export function enterMatches(card: i32, highest: i32, score: f64): void {
  if (card === furtherCards) return raise(<u64>score * RULE_SPAN + rulePlace);
  const weight = card < kickers ? load<f64>(8 * card, MATCH_WEIGHTS) : 0;
  for (let rank = card === kickers ? rankCount - 1 : highest; rank >= 0; rank--) {
    store<u8>(rank, load<u8>(rank, MATCH_HELD) + 1, MATCH_HELD);
    enterMatches(card + 1, rank, score + weight * load<f64>(8 * rank, MATCH_VALUES));
    store<u8>(rank, load<u8>(rank, MATCH_HELD) - 1, MATCH_HELD);
  }
}

function raise(strength: u64): void {
  let size = 0;
  let set = 0;
  for (let rank = 0; rank < rankCount; rank++) {
    for (let held = <i32>load<u8>(rank, MATCH_HELD); held > 0; held--) set += term(size++, rank);
  }
  const slot = slotOf(firstOfSize(size) + set, isSuited);
  store<u64>(slot, max(load<u64>(slot), strength));
}
