import type { Deal } from "../model/deal.js";
import type { Card, Deck } from "../model/deck.js";
import type { Game } from "../model/game.js";
import type { Term, Value } from "../model/questions/term.js";
import type { Situation } from "../model/situation.js";
import type { StepProgram } from "../model/steps/program.js";
import type { StepText } from "../model/steps/source.js";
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
  /** Where the cards are a game's: its deck, whose suits may be able to change places. */
  deck?: Deck;
}

/** One that is worked out when a game has ended, with its text for a fault that shows only in play. */
export interface FinalTerm {
  term: Term;
  at: StepText;
}

/** Questions about the end of a game of steps. It has no one deal, so only its own counter and sampler take it. */
export interface StepsTask {
  reads: "steps";
  program: StepProgram;
  /** The deck at the start. */
  pool: Card[];
  questions: FinalTerm[];
  /** Only games that meet this are counted. */
  given: FinalTerm | undefined;
  /** Where the player has decisions: what they are to make highest on average. */
  aim: FinalTerm | undefined;
  /** For `score` and `rule`: the game with each size of hand that may be scored. */
  games: Game[];
  /** For each property of the cards, by card: a number for its value. Such values may be able to change places. */
  properties: number[][];
}

export type SampledTask = Task | StepsTask;

/** Undefined for steps, where it differs from game to game. */
export function drawsOf(task: SampledTask): number | undefined {
  return task.reads === "steps" ? undefined : task.deal.draws;
}

/** Only a question's values may be text. */
export type TallyOf<T extends SampledTask> = T extends GameTask ? Tally : Tally<Value>;

export function handTask(situation: Situation): GameTask {
  return { reads: situation.redraw ? "redraw" : "hand", game: situation.game, deal: situation };
}
