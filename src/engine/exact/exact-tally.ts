import { dealCount } from "../../model/deal.js";
import type { Value } from "../../model/questions/term.js";
import { countJob, countSeconds } from "../class-counter/count.js";
import type { TallyOf, Task } from "../evaluators/evaluator.js";
import { fitsKernel } from "../kernel/kernel.js";
import { isMostlySuited, tableSeconds } from "../scorer/cost.js";
import { addTally, type Tally } from "../tally.js";
import type { Job, WorkOptions } from "../work/job.js";
import { runJob } from "../work/run-job.js";
import { visitJob } from "./visit.js";

export type Method = "visit" | "count";

// Seconds for one deal on one thread, roughly. They are constants, not timings, so that every machine decides alike.
const KERNEL_DEAL = 7e-9;
const PLAIN_DEAL = 3.5e-8;
const QUESTION_DEAL = 6e-8;
const MOSTLY_SUITED_FACTOR = 6;

/** About how many seconds each method would take. */
export function costsOf(task: Task): Record<Method, number> {
  const { deal } = task;
  const deals = Number(dealCount(deal));
  if (task.reads === "questions") {
    return {
      visit: deals * QUESTION_DEAL + (task.game ? tableSeconds(task.game, deal.draws, deals) : 0),
      count: Infinity,
    };
  }
  const { game } = task;
  const perDeal = (fitsKernel(task) ? KERNEL_DEAL : PLAIN_DEAL) * (isMostlySuited(game) ? MOSTLY_SUITED_FACTOR : 1);
  return {
    visit: deals * perDeal + tableSeconds(game, Math.min(deal.draws, game.handSize), deals),
    count: countSeconds(task),
  };
}

export function fasterMethod(task: Task): Method {
  const { visit, count } = costsOf(task);
  return count <= visit ? "count" : "visit";
}

/** The tally of all the task's deals, which must be fewer than 2^53. An abort throws. */
export async function exactTally<T extends Task>(
  task: T,
  work: WorkOptions,
  method = fasterMethod(task),
): Promise<TallyOf<T>> {
  const job: Job<Task, Tally<Value>> = method === "count" && task.reads === "hand" ? countJob(task) : visitJob(task);
  const total = Number(dealCount(task.deal));
  const tally: Tally<Value> = [];
  for await (const { first, count, part } of runJob(job, work)) {
    addTally(tally, part);
    work.onProgress?.({ done: Math.round(total * ((first + count) / job.end)), total });
  }
  work.signal?.throwIfAborted();
  return tally as TallyOf<T>;
}
