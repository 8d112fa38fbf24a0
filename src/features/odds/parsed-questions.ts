import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { Counts } from "../../engine/question-counter/count-answers.js";
import type { Question } from "../../model/questions/question.js";
import type { Experiment, Scenario } from "./experiment.js";
import type { AskedTerm } from "./tasks.js";

/** The questions, understood, and what they are about. */
export interface ParsedQuestions {
  experiment: Experiment;
  questions: Question[];
  conditions: Question[];
  /** All the conditions as one. */
  given: AskedTerm | undefined;
}

const MOST_ROWS = 250_000;

/** Refuses an answer that has grown too large to keep. */
export function assertRowLimit(rows: number): void {
  if (rows <= MOST_ROWS) return;
  throw new InputError(`the answer has more than ${grouped(MOST_ROWS)} rows; ask a condition, or use shorter spans`);
}

/** The given condition is well formed, but leaves no deals. */
export class NeverHolds extends InputError {}

export function neverHolds(conditions: readonly Question[], problem: string): InputError {
  return new NeverHolds(`given: ${conditions.map(({ inFull }) => inFull).join(", and ")} ${problem}`);
}

/** A question's counts in each scenario; undefined where they are out of reach. */
export type ExactAnswers = Map<Scenario, Counts> | undefined;
