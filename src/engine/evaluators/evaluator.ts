import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import type { Value } from "../../model/questions/term.js";
import type { Situation } from "../../model/situation.js";
import type { Tally } from "../tally.js";
import { handEvaluator } from "./hand.js";
import { type QuestionTask, questionsEvaluator } from "./questions.js";
import { redrawEvaluator } from "./redraw.js";
import { showdownEvaluator } from "./showdown.js";

/** Counts what deals come to. It does not know whether they are all the deals in turn, or a random sample. */
export interface Evaluator {
  /**
   * Counts one deal. Its draws are places in the pool, from `places[start]` on.
   * Those before draw number `firstChanged` are the same as in the last call.
   */
  add(places: Uint16Array, start: number, firstChanged: number): void;
  /** For an evaluator that is faster at many deals at once. They lie one after the other. */
  addBatch?: (places: Uint16Array, deals: number) => void;
  /** Hands over what was counted, and starts again. */
  take(): Tally<Value>;
}

/**
 * A deal, and what to count in it. Plain data, so that any thread can do a part.
 * `reads` names the evaluator, which also tells an accelerator whether it can stand in.
 */
export type Task = GameTask | QuestionTask;

/** These read nothing of a deal but the game's scores. */
export interface GameTask {
  reads: "hand" | "redraw" | "showdown";
  game: Game;
  deal: Deal;
}

/** Only a question's values may be text. */
export type TallyOf<T extends Task> = T extends GameTask ? Tally : Tally<Value>;

export function evaluatorOf(task: Task): Evaluator {
  switch (task.reads) {
    case "hand":
      return handEvaluator(task.game, task.deal);
    case "redraw":
      return redrawEvaluator(task.game, task.deal);
    case "showdown":
      return showdownEvaluator(task.game, task.deal);
    case "questions":
      return questionsEvaluator(task);
  }
}

export function handTask(situation: Situation): GameTask {
  return { reads: situation.redraw ? "redraw" : "hand", game: situation.game, deal: situation };
}
