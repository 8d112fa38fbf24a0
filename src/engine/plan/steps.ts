// Games of steps are counted while the budget lasts, since nobody can tell beforehand how many states they have.

import { InputError } from "../../basics/errors.js";
import { MOST_PASSES } from "../costs.js";
import type { Budget, Counts } from "../question-counter/count-answers.js";
import { wordsOf } from "../sample/shuffle-dealer.js";
import { blockKey } from "../sample/stream.js";
import { COUNT_STEPS } from "../steps/count.js";
import { StepSampler } from "../steps/sampler.js";
import type { StepsTask } from "../task.js";
import type { JobKind, WorkOptions } from "../work/job.js";
import { runWhole } from "../work/run-job.js";

/** Undefined if the budget does not do. One without a limit on time must, or the job is refused. */
export async function countSteps(task: StepsTask, budget: Budget, work: WorkOptions): Promise<Counts | undefined> {
  const isForced = budget.seconds === Infinity;
  const mostPasses = task.pool.length + MOST_PASSES[isForced ? "forced" : "usual"];
  const count = await runWhole(COUNT_STEPS, { task, budget, mostPasses }, work);
  budget.seconds -= count.seconds;
  if ("counts" in count) return Object.assign(count.counts, { givenChance: count.givenChance });
  if (!isForced || count.limit !== "length") return undefined;
  throw new InputError(
    (option) => `a number in this game can grow without end, so it can only be simulated; leave out ${option("exact")}`,
  );
}

const TRIAL_GAMES = 100;

/** The mean number of cards that a game picks at random, in a trial run that is the same for every seed. */
export const STEPS_TRIAL: JobKind<StepsTask, number> = {
  name: "steps-trial",
  prepare: (task) => () => {
    const sampler = new StepSampler(task, wordsOf(undefined));
    sampler.addBlock(blockKey("", 0, 0), TRIAL_GAMES);
    return sampler.picks / TRIAL_GAMES;
  },
};
