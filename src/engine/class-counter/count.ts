import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import type { GameTask, Task } from "../evaluators/evaluator.js";
import { tableSeconds } from "../scorer/cost.js";
import type { Tally } from "../tally.js";
import type { Job, JobKind, Runner } from "../work/job.js";
import { CARD_COUNTER } from "./card-counter.js";
import { FACE_COUNTER } from "./face-counter.js";
import { PILE_COUNTER } from "./pile-counter.js";

/** A way to tally all the hands of a deal without walking them. */
export interface ClassCounter {
  takes(game: Game, deal: Deal): boolean;
  units(game: Game, deal: Deal): number;
  /** An estimate for one thread, without filling the scorer's tables. */
  seconds(game: Game, deal: Deal): number;
  prepare(game: Game, deal: Deal): Runner<Tally>;
}

/** The first that takes a deal is the fastest, and the last takes any. */
function counterFor({ game, deal }: GameTask): ClassCounter {
  return [FACE_COUNTER, PILE_COUNTER, CARD_COUNTER].find((counter) => counter.takes(game, deal))!;
}

/** For a task that reads a hand. */
export const COUNT: JobKind<GameTask, Tally> = {
  name: "count",
  prepare: (task) => counterFor(task).prepare(task.game, task.deal),
};

export function countJob(task: GameTask): Job<Task, Tally> {
  return { kind: COUNT, spec: task, first: 0, end: counterFor(task).units(task.game, task.deal) };
}

/** About how many seconds the class counter would take; forever, for a task that it does not take. */
export function countSeconds(task: GameTask): number {
  const { reads, game, deal } = task;
  return reads === "hand" ? counterFor(task).seconds(game, deal) + tableSeconds(game, deal.draws) : Infinity;
}
