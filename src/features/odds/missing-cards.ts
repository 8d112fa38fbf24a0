// `first(A)` is 0 where no ace is drawn, which makes it less than any position. A note tells how often that is.

import { condition } from "../../model/questions/quantity.js";
import type { Question } from "../../model/questions/question.js";
import { NO_MENTIONS } from "../../model/questions/scope.js";
import { compared } from "../../model/questions/term.js";
import { chanceText } from "./figures.js";
import type { OddsResult } from "./odds-result.js";

/** For each call of `first` or `last`, the question whether it is 0. */
export function missingCardQuestions(questions: readonly Question[]): Question[] {
  const calls = new Map(questions.flatMap(({ positions }) => [...positions]));
  return Array.from(calls, ([text, term]) => ({
    ...condition(compared(term, "=", 0)),
    text,
    inFull: text,
    ...NO_MENTIONS,
    positions: new Map(),
  }));
}

/** The result without the answers to those, which follow the answers to the user's `asked` questions. */
export function withMissingCardNotes(result: OddsResult, asked: number, missing: readonly Question[]): OddsResult {
  if (missing.length === 0) return result;
  const scenarios = result.answers.length / (asked + missing.length);
  const extra = result.answers.splice(asked * scenarios);
  const notes = missing.flatMap(({ text }, index) => {
    const chances = extra.slice(index * scenarios, (index + 1) * scenarios).map(({ rows }) => rows[0]);
    const likeliest = chances.reduce((a, b) => ((b.probability ?? 0) > (a.probability ?? 0) ? b : a));
    const chance = `${scenarios > 1 ? "up to " : ""}${chanceText(likeliest)}`;
    return likeliest.count === "0"
      ? []
      : `${text} is 0 where no such card is drawn, and the chance of that is ${chance}.`;
  });
  return { ...result, notes: [...result.notes, ...notes] };
}
