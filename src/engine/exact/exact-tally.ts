import { dealCount } from "../../model/deal.js";
import { countJob, countSeconds } from "../class-counter/count.js";
import type { Task } from "../evaluators/evaluator.js";
import { fitsKernel } from "../kernel/kernel.js";
import { isMostlySuited, tableSeconds } from "../scorer/cost.js";
import { addTally, type Tally } from "../tally.js";
import type { WorkOptions } from "../work/job.js";
import { runJob } from "../work/run-job.js";
import { visitJob } from "./visit.js";

export type Method = "visit" | "count";

// Seconds for one deal on one thread, roughly. They are constants, not timings, so that every machine decides alike.
const KERNEL_DEAL = 7e-9;
const PLAIN_DEAL = 3.5e-8;
const MOSTLY_SUITED_FACTOR = 6;

/** About how many seconds each method would take. */
export function costsOf(task: Task): Record<Method, number> {
  const { game, deal } = task;
  const deals = Number(dealCount(deal));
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
export async function exactTally(task: Task, work: WorkOptions, method = fasterMethod(task)): Promise<Tally> {
  const job = method === "visit" ? visitJob(task) : countJob(task);
  const total = Number(dealCount(task.deal));
  const tally: Tally = [];
  for await (const { first, count, part } of runJob(job, work)) {
    addTally(tally, part);
    work.onProgress?.({ done: Math.round(total * ((first + count) / job.end)), total });
  }
  work.signal?.throwIfAborted();
  return tally;
}
