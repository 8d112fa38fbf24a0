import { findHand } from "../../engine/class-counter/find-hand.js";
import { dealHands } from "../../engine/sample/dealt-hands.js";
import { sourceOf } from "../../engine/sample/source.js";
import { scorerOf } from "../../engine/scorer/scorer.js";
import { rowTotal, type Tally } from "../../engine/tally.js";
import type { WorkOptions } from "../../engine/work/job.js";
import type { Card } from "../../model/deck.js";
import { type Situation } from "../../model/situation.js";

/** Dealt hands look natural, so they come first. The seed is fixed: examples belong to the game, not to a sample. */
const TRIAL_DEALS = { seed: "examples", size: 2000 };

/** A hand for each rule that `exact` has hands for, by the rule's place. The held cards come first. */
export async function findHands(situation: Situation, exact: Tally, work: WorkOptions): Promise<Map<number, Card[]>> {
  const scorer = scorerOf(situation.game);
  const hands = new Map<number, Card[]>();
  for (const batch of dealHands(situation, sourceOf(TRIAL_DEALS, TRIAL_DEALS.size))) {
    for (const hand of batch) {
      const rule = scorer.rules[scorer.outcomeOf(hand)];
      if (!hands.has(rule)) hands.set(rule, hand);
    }
  }
  for (const rule of exact.keys()) {
    if (hands.has(rule) || rowTotal(exact, rule) === 0) continue;
    hands.set(rule, await findHand(situation, rule, work.signal));
  }
  return hands;
}
