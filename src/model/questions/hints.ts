// Errors in a question, and their hints. A hint is the whole question, corrected, and is only shown if it parses.

import { InputError, type Wording, worded } from "../../basics/errors.js";

export interface Hint {
  /** The words before `text`. Without them the hint is not shown, and only helps to correct the rest of a question. */
  lead?: `${string}write`;
  text: string;
}

/** From `start` up to, but without, `end`. */
export interface TextSpan {
  start: number;
  end: number;
}

/** A fault at one place in a question, under which a terminal can put a caret. `withHints` adds the hints to its message. */
export class QuestionError extends InputError {
  constructor(
    readonly text: string,
    readonly offset: number,
    readonly problem: Wording,
    readonly hints: readonly Hint[] = [],
  ) {
    super(problem, { pointer: { text, offset } });
  }
}

export function spliced(text: string, { start, end }: TextSpan, replacement: string): string {
  return (text.slice(0, start) + replacement + text.slice(end)).trim();
}

export function hintsInWords(hints: readonly Hint[]): string {
  return hints.flatMap(({ lead, text }) => (lead ? `; ${lead} ${text}` : [])).join("");
}

/** A hint is given up after this many corrections, or sooner where they would have more characters than this in all. */
const MOST_ATTEMPTS = 30;
const MOST_CHARACTERS = 2000;

/**
 * Gives `parse(text)`, or throws its error with hints. A hint corrects one fault, so the hints for any further faults are
 * applied to it in turn. `explain` may know a likelier cause for an error, which then comes first.
 */
export function withHints<Result>(
  text: string,
  parse: (text: string) => Result,
  explain: (error: QuestionError) => QuestionError | undefined = () => undefined,
): Result {
  const causesOf = (error: QuestionError): QuestionError[] => [explain(error) ?? [], error].flat();
  const errorIn = (candidate: string): InputError | undefined => {
    try {
      parse(candidate);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
  const corrected = (candidate: string, attempts: { left: number; lead: Hint["lead"] }): string | undefined => {
    if (attempts.left-- <= 0) return undefined;
    const error = errorIn(candidate);
    if (!(error instanceof QuestionError)) return error ? undefined : candidate;
    // A fault that comes twice is corrected alike.
    const isAlike = ({ lead }: Hint): number => Number(lead === attempts.lead);
    const hints = causesOf(error).flatMap((cause) => cause.hints.toSorted((a, b) => isAlike(b) - isAlike(a)));
    return hints.reduce<string | undefined>((found, hint) => found ?? corrected(hint.text, attempts), undefined);
  };
  const withEnding = ({ problem, pointer }: QuestionError, ending: Wording): InputError =>
    new InputError((option) => worded(problem, option) + worded(ending, option), { pointer });

  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof QuestionError)) throw error;
    const causes = causesOf(error);
    for (const cause of causes) {
      const hints = cause.hints.flatMap((hint) => {
        const whole = corrected(hint.text, {
          left: Math.min(MOST_ATTEMPTS, MOST_CHARACTERS / text.length),
          lead: hint.lead,
        });
        return whole === undefined ? [] : { ...hint, text: whole };
      });
      const different = hints.filter((hint) => hint === hints.findLast((other) => other.text === hint.text));
      if (hints.length > 0) throw withEnding(cause, hintsInWords(different));
    }
    const first = causes[0].hints.find(({ lead }) => lead);
    if (!first) throw error;
    const further = errorIn(first.text)!;
    throw withEnding(
      causes[0],
      (option) => `; read as ${first.text}, it has another fault: ${further.messageWith(option)}`,
    );
  }
}
