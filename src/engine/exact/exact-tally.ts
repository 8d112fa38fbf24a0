import { choose } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { dealCount } from "../../model/deal.js";
import type { Value } from "../../model/questions/term.js";
import { FINAL_HANDS, finalHandsSeconds } from "../best-play/final-hands.js";
import { countJob, countSeconds } from "../class-counter/count.js";
import type { TallyOf, Task } from "../evaluators/evaluator.js";
import { fitsKernel } from "../kernel/kernel.js";
import { canRunKernel } from "../kernel/wasm.js";
import { handSeconds, tableSeconds } from "../scorer/cost.js";
import { addTally, type Tally } from "../tally.js";
import { beforeJob, type Job, type JobKind, partOf, type WorkOptions } from "../work/job.js";
import { runJob, runWhole } from "../work/run-job.js";
import { leadsOf } from "./leads.js";
import { fillsBatches, stretchCount, VISIT, VISIT_UNITS } from "./visit.js";

export type Method = "visit" | "count";

// Seconds for one deal on one thread, roughly. They are constants, not timings, so that every machine decides alike.
const KERNEL_DEAL = 7e-9;
const QUESTION_DEAL = 4e-8;
const STRETCH = 3e-6;

/** About how many seconds each method would take. */
export const costsOf = onceEach((task: Task): Readonly<Record<Method, number>> => {
  const { deal } = task;
  const stretches = stretchCount(task);
  const deals = stretches * leadsOf(task).stretch;
  if (task.reads === "questions") {
    return {
      visit:
        deals * QUESTION_DEAL +
        (task.game ? deals * handSeconds(task.game) + tableSeconds(task.game, deal.draws, deals) : 0),
      count: Infinity,
    };
  }
  // A visit would meet the replacements in one order only.
  if (task.reads === "redraw") return { visit: Infinity, count: finalHandsSeconds(task) };
  const { game } = task;
  const perDeal = handSeconds(game, fillsBatches(task) && fitsKernel(task, "visit") ? KERNEL_DEAL : undefined);
  const hands = task.reads === "showdown" ? (deal.piles.length - 1) * (game.definition.splitLow ? 2 : 1) : 1;
  return {
    visit:
      stretches * STRETCH + deals * hands * perDeal + tableSeconds(game, Math.min(deal.draws, game.handSize), deals),
    count: countSeconds(task),
  };
});

export const ESTIMATE: JobKind<Task, Readonly<Record<Method, number>>> = {
  name: "estimate",
  prepare: (task) => () => costsOf(task),
};

/** The same for a task with ranges, whose symmetries may take seconds to find. */
export function estimateCosts(task: Task, work: WorkOptions): Promise<Readonly<Record<Method, number>>> {
  return runWhole(ESTIMATE, task, beforeJob(work, Number(dealCount(task.deal))));
}

export function fasterMethod(task: Task, { visit, count } = costsOf(task)): Method {
  // A showdown is counted on the kernel. The estimates take no notice, so that what is exact is so on every machine.
  return count <= visit && (task.reads !== "showdown" || canRunKernel()) ? "count" : "visit";
}

/** The tally of all the task's deals, which must be fewer than 2^53. An abort throws. */
export async function exactTally<T extends Task>(task: T, work: WorkOptions, wanted?: Method): Promise<TallyOf<T>> {
  if (task.reads === "redraw") {
    const hands = choose(task.deal.pool.length, task.game.handSize);
    const tally = await runWhole(FINAL_HANDS, task, partOf(work, 0, 1, hands));
    work.onProgress?.({ done: hands, total: hands });
    return tally as TallyOf<T>;
  }
  const total = Number(dealCount(task.deal));
  const method = wanted ?? fasterMethod(task, await estimateCosts(task, work));
  const job: Job<Task, Tally<Value>> = method === "count" && task.reads !== "questions"
    ? countJob(task)
    : { kind: VISIT, spec: task, first: 0, end: await runWhole(VISIT_UNITS, task, beforeJob(work, total)) };
  const tally: Tally<Value> = [];
  let done = 0;
  const report = (): void => work.onProgress?.({ done, total });
  for await (const { first, count, part } of runJob(job, work, report)) {
    addTally(tally, part);
    done = Math.round(total * ((first + count) / job.end));
    report();
  }
  work.signal?.throwIfAborted();
  return tally as TallyOf<T>;
}
