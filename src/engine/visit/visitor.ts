import type { Value } from "../../model/questions/term.js";
import { evaluatorOf } from "../evaluators/evaluator-of.js";
import type { Tally } from "../tally.js";
import type { Task } from "../task.js";
import { checkpoint } from "../work/checkpoint.js";
import { DealWalk, type Position } from "./deal-walk.js";

/** Tallies deals one by one, in the order of their numbers. */
export interface Visitor {
  visit(first: Position, deals: number): void;
  /** What was tallied since the last call. */
  take(): Tally<Value>;
}

export function plainVisitor(task: Task): Visitor {
  const evaluator = evaluatorOf(task);
  const walk = new DealWalk(task.deal);
  return {
    visit(first, deals) {
      walk.moveTo(first);
      for (let left = deals, changed = 0; left > 0; left--, changed = walk.advance()) {
        evaluator.add(walk.drawn, 0, changed);
        checkpoint();
      }
    },
    take: () => evaluator.take(),
  };
}
