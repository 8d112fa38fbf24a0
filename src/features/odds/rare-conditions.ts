// A list of the deals that meet a condition must not search for ever.

import { grouped } from "../../basics/words.js";
import { MOST_STATE_BYTES, REACH } from "../../engine/costs.js";
import type { DealCursor } from "../../engine/plan/dealt-games.js";
import { answerQuestion, type Series } from "../../engine/plan/questions.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { pauseIfDue } from "../../engine/work/pause.js";
import { totalOfCounts } from "./answers.js";
import { countText } from "./figures.js";
import { neverHolds, type ParsedQuestions } from "./parsed-questions.js";
import { taskOf } from "./tasks.js";

/** Throws if so many deals in a row, with so many cards, have missed the condition that the search should end. */
export type MissCheck = (deals: number, cards: number) => void;

const MOST_MISSES = 10_000_000;
/** Long deals are given up sooner. A card costs far more in a game of steps. */
const MOST_MISSED_CARDS = { questions: 100_000_000, steps: 5_000_000 };
const TRIAL = { deals: 10_000, cards: 200_000 };

/**
 * A condition that a short trial does not meet is counted exactly, if that is quick. It is then refused at once or
 * waited for without limit, and not given up by bad luck.
 */
export async function missCheckOf(
  { experiment, conditions, given }: ParsedQuestions,
  trial: DealCursor,
  work: WorkOptions,
): Promise<MissCheck> {
  if (!given) return () => {};
  const task = taskOf(experiment, experiment.scenarios[0][0], [given], undefined);
  const giveUp: MissCheck = (deals, cards) => {
    if (deals < MOST_MISSES && cards < MOST_MISSED_CARDS[task.reads]) return;
    throw neverHolds(conditions, `is too rare to list: it held in none of ${grouped(deals)} deals in a row`);
  };
  for (let deals = 0; deals < TRIAL.deals && trial.drawn() < TRIAL.cards; deals++) {
    if (trial.next()) return giveUp;
    await pauseIfDue(work);
  }
  const budget = { seconds: REACH.questionBesideSample, bytes: MOST_STATE_BYTES };
  const [counts] = (await answerQuestion([[task] as Series], budget, work, "beside-sample")) ?? [];
  if (!counts) return giveUp;
  const hits = counts.get(1) ?? 0n;
  if (hits === 0n) throw neverHolds(conditions, "never holds");
  const oneIn = totalOfCounts(counts) / hits;
  if (oneIn <= MOST_MISSES) return () => {};
  throw neverHolds(
    conditions,
    `is too rare to list: it holds in 1 of ${countText(String(oneIn))} deals, and the limit is 1 of ${grouped(MOST_MISSES)}`,
  );
}
