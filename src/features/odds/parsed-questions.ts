import { at, InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { Counts } from "../../engine/question-counter/count-answers.js";
import { parseCondition, type Question } from "../../model/questions/question.js";
import { allOf } from "../../model/questions/term.js";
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

export function parseGiven(
  { vocabulary }: Experiment,
  texts: string | readonly string[] = [],
): Pick<ParsedQuestions, "conditions" | "given"> {
  const conditions = [texts].flat().map((text) => at("given", () => parseCondition(text, vocabulary)));
  const given = conditions[0] && {
    term: allOf(conditions.map(({ term }) => term)),
    text: conditions.map(({ text }) => text).join("; "),
  };
  return { conditions, given };
}

const MOST_ROWS = 250_000;

/** Refuses an answer that has grown too large to keep. */
export function assertRowLimit(rows: number): void {
  if (rows <= MOST_ROWS) return;
  throw new InputError(`the answer has more than ${grouped(MOST_ROWS)} rows; ask a condition, or use shorter spans`);
}

/** The given condition is well formed, but leaves no deals. */
export function neverHolds(conditions: readonly Question[], problem: string): InputError {
  return new InputError(`given: ${conditions.map(({ inFull }) => inFull).join(", and ")} ${problem}`);
}

/** A question's counts in each scenario; undefined where they are out of reach. */
export type ExactAnswers = Map<Scenario, Counts> | undefined;
