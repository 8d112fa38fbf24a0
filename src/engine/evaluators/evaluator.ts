import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import type { Situation } from "../../model/situation.js";
import type { Tally } from "../tally.js";
import { handEvaluator } from "./hand.js";
import { showdownEvaluator } from "./showdown.js";

/** Counts what deals come to. It does not know whether they are all the deals in turn, or a random sample. */
export interface Evaluator {
  /** Counts the deal with these draws. Those before `firstChanged` are the same as in the last call. */
  add(drawn: Int32Array, firstChanged: number): void;
  /** Hands over what was counted, and starts again. */
  take(): Tally;
}

/**
 * A deal, and what to count in it. Plain data, so that any thread can do a part.
 * `reads` names the evaluator, which also tells an accelerator whether it can stand in.
 */
export type Task = { reads: "hand"; game: Game; deal: Deal } | { reads: "showdown"; game: Game; deal: Deal };

export function evaluatorOf(task: Task): Evaluator {
  switch (task.reads) {
    case "hand":
      return handEvaluator(task.game, task.deal);
    case "showdown":
      return showdownEvaluator(task.game, task.deal);
  }
}

export function handTask(situation: Situation): Task {
  return { reads: "hand", game: situation.game, deal: situation };
}
