import { CARD_COUNTER, classWalk } from "../../engine/class-counter/card-counter.js";
import { FACE_COUNTER } from "../../engine/class-counter/face-counter.js";
import { findHand } from "../../engine/class-counter/find-hand.js";
import { dealHands } from "../../engine/sample/dealt-hands.js";
import { sourceOf } from "../../engine/sample/source.js";
import { scorerOf } from "../../engine/scorer/scorer.js";
import { rowTotal, type Tally } from "../../engine/tally.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { pauseIfDue, runWithPauses } from "../../engine/work/pause.js";
import type { Card } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";

/** Dealt hands look natural, so they come first. The seed is fixed: examples belong to the game, not to a sample. */
const TRIAL_DEALS = { seed: "examples", size: 2000 };

/** Where rules read more than ranks and flushes, rare ones are looked for among this many. */
const MORE_DEALS = 1_000_000;
/** Then among all classes of hands, if that takes no longer than this. */
const SEARCH_SECONDS = 60;

/** A hand for each rule that `exact` has hands for, by the rule's place, unless it is too hard to find. The held cards come first. */
export async function findHands(situation: Situation, exact: Tally, work: WorkOptions): Promise<Map<number, Card[]>> {
  const { game } = situation;
  const scorer = scorerOf(game);
  const hands = new Map<number, Card[]>();
  const missing = (): number[] => [...exact.keys()].filter((rule) => !hands.has(rule) && rowTotal(exact, rule) > 0);
  const offer = (hand: ArrayLike<Card>): void => {
    const rule = scorer.rules[scorer.outcomeOf(hand)];
    if (!hands.has(rule)) hands.set(rule, Array.from(hand));
  };
  const isDone = async (): Promise<boolean> => {
    await pauseIfDue(work);
    return missing().length === 0;
  };

  const task = { game, deal: situation };
  const isByFaces = FACE_COUNTER.takes(task);
  for (const batch of dealHands(situation, sourceOf(TRIAL_DEALS, isByFaces ? TRIAL_DEALS.size : MORE_DEALS))) {
    batch.forEach(offer);
    if (await isDone()) return hands;
  }
  if (isByFaces)
    for (const rule of missing())
      hands.set(rule, await runWithPauses(findHand(situation, rule), { signal: work.signal }));
  else if (CARD_COUNTER.seconds(task) < SEARCH_SECONDS) {
    const [walk, units] = [classWalk(game, situation, offer), CARD_COUNTER.units(task)];
    const step = Math.ceil(units / 100_000);
    for (let first = 0; first < units && !(await isDone()); first += step) walk(first, Math.min(step, units - first));
  }
  return hands;
}
