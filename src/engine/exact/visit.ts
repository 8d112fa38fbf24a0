import { dealCount } from "../../model/deal.js";
import type { Value } from "../../model/questions/term.js";
import { evaluatorOf, type Task } from "../evaluators/evaluator.js";
import { kernelFor } from "../kernel/kernel.js";
import type { Tally } from "../tally.js";
import type { Job, JobKind } from "../work/job.js";
import { DealWalk, placesOfDeal } from "./deal-walk.js";

/** Deals in a unit of work. */
const UNIT = 1 << 14;

/** Tallies the deals numbered `first` to `end - 1`, one by one. */
export type Visitor = (first: number, end: number) => Tally<Value>;

export const VISIT: JobKind<Task, Tally<Value>> = {
  name: "visit",
  prepare(task) {
    const visit = kernelVisitor(task) ?? plainVisitor(task);
    const total = Number(dealCount(task.deal));
    return (first, count) => visit(first * UNIT, Math.min(total, (first + count) * UNIT));
  },
};

export function visitJob(task: Task): Job<Task, Tally<Value>> {
  return { kind: VISIT, spec: task, first: 0, end: Math.ceil(Number(dealCount(task.deal)) / UNIT) };
}

export function plainVisitor(task: Task): Visitor {
  const evaluator = evaluatorOf(task);
  return (first, end) => {
    const walk = new DealWalk(task.deal, first);
    for (let left = end - first, changed = 0; left > 0; left--, changed = walk.advance()) {
      evaluator.add(walk.drawn, 0, changed);
    }
    return evaluator.take();
  };
}

export function kernelVisitor(task: Task): Visitor | undefined {
  const kernel = kernelFor(task, "visit");
  if (!kernel) return undefined;
  return (first, end) => {
    kernel.visit(placesOfDeal(task.deal, first), end - first);
    return kernel.take();
  };
}
