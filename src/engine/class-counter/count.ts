import type { GameTask, Task } from "../evaluators/evaluator.js";
import { tableSeconds } from "../scorer/cost.js";
import type { Tally } from "../tally.js";
import type { Job, JobKind, Runner } from "../work/job.js";
import { CARD_COUNTER } from "./card-counter.js";
import { FACE_COUNTER } from "./face-counter.js";
import { PILE_COUNTER } from "./pile-counter.js";
import { SHOWDOWN_COUNTER } from "./showdown-counter.js";

export type Counted = Pick<GameTask, "game" | "deal">;

/** A way to tally all of a task's deals without walking them. */
export interface ClassCounter {
  takes(task: Counted): boolean;
  units(task: Counted): number;
  /** An estimate for one thread, without filling the scorer's tables. */
  seconds(task: Counted): number;
  prepare(task: Counted): Runner<Tally>;
}

/** The first that takes a task is the fastest. The card counter takes any lone hand. */
function counterFor(task: GameTask): ClassCounter | undefined {
  const counters = task.reads === "hand" ? [FACE_COUNTER, PILE_COUNTER, CARD_COUNTER] : [SHOWDOWN_COUNTER];
  return counters.find((counter) => counter.takes(task));
}

/** For a task that some counter takes. */
export const COUNT: JobKind<GameTask, Tally> = {
  name: "count",
  prepare: (task) => counterFor(task)!.prepare(task),
};

export function countJob(task: GameTask): Job<Task, Tally> {
  return { kind: COUNT, spec: task, first: 0, end: counterFor(task)!.units(task) };
}

/** About how many seconds the class counter would take; forever, for a task that it does not take. */
export function countSeconds(task: GameTask): number {
  const { game, deal } = task;
  return (counterFor(task)?.seconds(task) ?? Infinity) + tableSeconds(game, Math.min(deal.draws, game.handSize));
}
