import type { Deal } from "../model/deal.js";
import type { Game } from "../model/game.js";
import type { Term, Value } from "../model/questions/term.js";
import type { Situation } from "../model/situation.js";
import type { Tally } from "./tally.js";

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

export interface QuestionTask {
  reads: "questions";
  deal: Deal;
  differentCards: number;
  terms: Term[];
  /** Only deals that meet this are counted. */
  given: Term | undefined;
  /** For terms that read `score` or `rule`: the game whose hand all the piles make together. */
  game: Game | undefined;
}

/** Only a question's values may be text. */
export type TallyOf<T extends Task> = T extends GameTask ? Tally : Tally<Value>;

export function handTask(situation: Situation): GameTask {
  return { reads: situation.redraw ? "redraw" : "hand", game: situation.game, deal: situation };
}
