import { faceCount } from "../../model/deck.js";
import type { Task } from "../evaluators/evaluator.js";
import { Counter } from "../scorer/counter.js";
import { multisetCount } from "../scorer/multisets.js";
import { tablesOf } from "../scorer/tables.js";
import type { Tally } from "../tally.js";
import type { Job, JobKind } from "../work/job.js";
import { ClassWeigher } from "./class-weigher.js";

/** For a task that reads a hand. A unit is one multiset of the drawn cards' faces. */
export const COUNT: JobKind<Task, Tally> = {
  name: "count",
  prepare({ game, deal }) {
    const tables = tablesOf(game);
    const weigher = new ClassWeigher(game, deal);
    const counter = new Counter(tables);
    const firstSet = tables.multisets.firstOfSize[deal.draws];
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) weigher.weigh(firstSet + unit, counter);
      return counter.take();
    };
  },
};

export function countJob(task: Task): Job<Task, Tally> {
  return { kind: COUNT, spec: task, first: 0, end: multisetCount(faceCount(task.game.deck), task.deal.draws) };
}
