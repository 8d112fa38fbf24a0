// The planner: it estimates each exact method for a task, picks the faster, and runs it as a job. The files beside it
// say, for each kind of question, when that is worth waiting for. All figures are in ../costs.ts.

import { choose } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { dealCount } from "../../model/deal.js";
import type { Value } from "../../model/questions/term.js";
import { CARD_COUNTER } from "../class-counter/card-counter.js";
import type { ClassCounter, ScoredTask } from "../class-counter/class-counter.js";
import { FACE_COUNTER } from "../class-counter/face-counter.js";
import { FINAL_HANDS, finalHandsSeconds } from "../class-counter/final-hands.js";
import { PILE_COUNTER } from "../class-counter/pile-counter.js";
import { COSTS, KERNEL_MINIMUM } from "../costs.js";
import { fitsKernel, kernelFor } from "../kernel/kernel.js";
import { canRunKernel } from "../kernel/wasm.js";
import { handSeconds, tableSeconds } from "../scorer/cost.js";
import { answerSeconds } from "../search-cost.js";
import { SHOWDOWN_COUNTER } from "../showdown-counter/showdown-counter.js";
import { addTally, type Tally } from "../tally.js";
import type { TallyOf, Task } from "../task.js";
import { listedPilesOf } from "../visit/listed-piles.js";
import { seatingCount, visitRunner, visitUnits } from "../visit/visit.js";
import { plainVisitor } from "../visit/visitor.js";
import { beforeJob, type JobKind, partOf, type WorkOptions } from "../work/job.js";
import { runJob, runWhole } from "../work/run-job.js";

/** Deal by deal, or class by class. */
export type Method = "visit" | "count";

/** Estimated seconds. A method that cannot do a task takes forever. */
export type Estimates = Readonly<Record<Method, number>>;

/** The first that takes a task is the fastest. */
const COUNTERS: ClassCounter[] = [SHOWDOWN_COUNTER, FACE_COUNTER, PILE_COUNTER, CARD_COUNTER];

const isScored = (task: Task): task is ScoredTask => task.game !== undefined;

function counterFor(task: Task): ClassCounter | undefined {
  return isScored(task)
    ? COUNTERS.find((counter) => counter.takes(task))
    : CARD_COUNTER.takes(task)
      ? CARD_COUNTER
      : undefined;
}

/** The kernel works on whole batches, so it is slower where few deals follow each seating. */
function isVisitedOnKernel(task: Task): boolean {
  const { piles, dealsPerSeating } = listedPilesOf(task);
  return (piles.length === 0 || dealsPerSeating >= KERNEL_MINIMUM.dealsAfterSeating) && fitsKernel(task, "visit");
}

function visitSeconds(task: Task): number {
  // A visit would meet the replacements in one order only.
  if (task.reads === "redraw") return Infinity;
  const { reads, game, deal } = task;
  const seatings = seatingCount(task);
  const deals = seatings * listedPilesOf(task).dealsPerSeating;
  const walking = reads === "questions" ? deals * answerSeconds(task) : seatings * COSTS.seating;
  if (!game) return walking;
  const hands = reads === "showdown" ? (deal.piles.length - 1) * (game.definition.splitLow ? 2 : 1) : 1;
  const perHand = handSeconds(game, isVisitedOnKernel(task) ? COSTS.hand.onKernel : undefined);
  return walking + deals * hands * perHand + tableSeconds(game, Math.min(deal.draws, game.handSize), deals);
}

function countSeconds(task: Task): number {
  if (task.reads === "redraw") return finalHandsSeconds(task);
  if (!isScored(task)) return CARD_COUNTER.takes(task) ? CARD_COUNTER.seconds(task) : Infinity;
  const { game, deal } = task;
  return (counterFor(task)?.seconds(task) ?? Infinity) + tableSeconds(game, Math.min(deal.draws, game.handSize));
}

export const estimatesOf = onceEach(
  (task: Task): Estimates => ({ visit: visitSeconds(task), count: countSeconds(task) }),
);

/** `estimatesOf` as a job that can be stopped: finding the symmetries of ranges may take seconds. */
export function estimate(task: Task, work: WorkOptions): Promise<Estimates> {
  return runWhole(ESTIMATE, task, beforeJob(work, Number(dealCount(task.deal))));
}

export function fewestSeconds({ visit, count }: Estimates): number {
  return Math.min(visit, count);
}

export function fasterMethod(task: Task, { visit, count } = estimatesOf(task)): Method {
  // The showdown counter needs the kernel. The estimates ignore that, so that all machines agree on what is exact.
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
  const method = wanted ?? fasterMethod(task, await estimate(task, work));
  const end = await runWhole(UNITS, { task, method }, beforeJob(work, total));
  const tally: Tally<Value> = [];
  let done = 0;
  const report = (): void => work.onProgress?.({ done, total });
  for await (const { first, count, part } of runJob(
    { kind: TALLY, spec: { task, method }, first: 0, end },
    work,
    report,
  )) {
    addTally(tally, part);
    done = Math.round(total * ((first + count) / end));
    report();
  }
  work.signal?.throwIfAborted();
  return tally as TallyOf<T>;
}

interface PlannedTask {
  task: Task;
  method: Method;
}

const ESTIMATE: JobKind<Task, Estimates> = { name: "estimate", prepare: (task) => () => estimatesOf(task) };

const UNITS: JobKind<PlannedTask, number> = {
  name: "units",
  prepare:
    ({ task, method }) =>
    () =>
      method === "count" ? counterFor(task)!.units(task as ScoredTask) : visitUnits(task),
};

const TALLY: JobKind<PlannedTask, Tally<Value>> = {
  name: "tally",
  prepare: ({ task, method }) =>
    method === "count"
      ? counterFor(task)!.prepare(task as ScoredTask)
      : visitRunner(task, (isVisitedOnKernel(task) && kernelFor(task, "visit")) || plainVisitor(task)),
};

export const EXACT_JOB_KINDS = [ESTIMATE, UNITS, TALLY, FINAL_HANDS];
