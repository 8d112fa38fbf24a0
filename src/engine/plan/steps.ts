// Games of steps are counted while the budget lasts, since nobody can tell beforehand how many states they have.

import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { MOST_BEST_PLAY_BYTES, MOST_PASSES, REACH } from "../costs.js";
import type { Budget, Counts } from "../question-counter/count-answers.js";
import { type Words, wordsOf } from "../sample/shuffle-dealer.js";
import { blockKey } from "../sample/stream.js";
import { COUNT_STEPS } from "../steps/count.js";
import { DECISIONS, type DecisionList } from "../steps/decisions.js";
import { withLots } from "../steps/lots.js";
import { Policy, policyOf } from "../steps/policy.js";
import { StepSampler } from "../steps/sampler.js";
import type { StepsOrder } from "../steps/solve.js";
import type { StepsTask } from "../task.js";
import { type Resumable, type WorkOptions, wholeJobKind } from "../work/job.js";
import { runWhole } from "../work/run-job.js";

/** No simulation can stand in for best play, so it may take far longer than a question. */
function bestPlayOrder(task: StepsTask, budget?: Budget): StepsOrder {
  const usual = { seconds: REACH.bestPlay, bytes: Math.min(MOST_BEST_PLAY_BYTES, host.spareBytes()) };
  return budget?.seconds === Infinity
    ? { task, budget, mostPasses: task.pool.length + MOST_PASSES.forced }
    : { task, budget: usual, mostPasses: task.pool.length + MOST_PASSES.usual };
}

/** Undefined if the budget does not do. Where that has no limit on time, or best play is needed, the job is refused. */
export async function countSteps(
  task: StepsTask,
  budget: Budget,
  isBesideSample: boolean,
  work: WorkOptions,
): Promise<Counts | undefined> {
  const isForced = budget.seconds === Infinity;
  const refuses = task.aim !== undefined && !isBesideSample;
  const order = refuses
    ? bestPlayOrder(task, budget)
    : { task, budget, mostPasses: task.pool.length + MOST_PASSES[isForced ? "forced" : "usual"] };
  const count = await runWhole(COUNT_STEPS, { ...order, refuses }, work);
  if (!refuses) budget.seconds -= count.seconds;
  if ("counts" in count) return Object.assign(count.counts, { givenChance: count.givenChance });
  if (!isForced || count.limit !== "length") return undefined;
  throw new InputError(
    (option) => `a number in this game can grow without end, so it can only be simulated; leave out ${option("exact")}`,
  );
}

/** The decisions of best play. The task's questions are the facts that may describe them. */
export function listDecisions(task: StepsTask, isForced: boolean, work: WorkOptions): Promise<DecisionList> {
  return runWhole(
    DECISIONS,
    bestPlayOrder(task, isForced ? { seconds: Infinity, bytes: host.spareBytes() } : undefined),
    work,
  );
}

/** A trial and the sample that follows it share one. */
const policies = new WeakMap<StepsTask, Policy>();

export function* stepSampler(task: StepsTask, words: Words): Resumable<StepSampler> {
  const lotted = withLots(task);
  if (task.aim && !policies.has(task)) policies.set(task, yield* policyOf(lotted, bestPlayOrder(task)));
  return new StepSampler(lotted, words, policies.get(task));
}

const TRIAL_GAMES = 100;

/** The mean number of cards that a game picks at random, in a trial run that is the same for every seed. */
export const STEPS_TRIAL = wholeJobKind("steps-trial", function* (task: StepsTask): Resumable<number> {
  const sampler = yield* stepSampler(task, wordsOf(undefined));
  sampler.addBlock(blockKey("", 0, 0), TRIAL_GAMES);
  return sampler.picks / TRIAL_GAMES;
});
