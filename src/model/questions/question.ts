// The way into the question language. Text becomes tokens (tokens.ts), syntax (syntax.ts), and then (compile.ts) a term:
// plain data, which evaluate.ts works out for one deal and the engine counts over all deals. No text is run as code.
// The language's functions are listed in functions.ts.

import { at, InputError } from "../../basics/errors.js";
import type { WholeChoice } from "./choice.js";
import { Compiler } from "./compile.js";
import { withHints } from "./hints.js";
import { choiceInFull, conditionInFull, inFull } from "./in-full.js";
import { constantCondition } from "./mistakes.js";
import { noteAtLeast, phraseError } from "./phrases.js";
import type { Quantity } from "./quantity.js";
import { type Mentions, Scope, type Vocabulary } from "./scope.js";
import { parseSyntax } from "./syntax.js";
import type { Term } from "./term.js";

export interface Question extends Quantity, Mentions {
  /** As it was typed. */
  text: string;
  /** As it was understood, with nothing left implied. */
  inFull: string;
  /** Its calls of `first` and `last`, by their text. */
  positions: ReadonlyMap<string, Term>;
}

export function parseQuestion(text: string, vocabulary: Vocabulary): Question {
  return parseAs("question", text, vocabulary);
}

/** The same where only true or false is wanted, so that a number is true unless it is 0. */
export function parseCondition(text: string, vocabulary: Vocabulary): Question {
  return parseAs("condition", text, vocabulary);
}

/** The same where a constant is no slip. */
export function parseValue(text: string, vocabulary: Vocabulary): Question {
  return parseAs("value", text, vocabulary);
}

/** A choice of cards in all piles, unless it names some. */
export function parseChoice(source: string, vocabulary: Vocabulary): WholeChoice & Mentions & { inFull: string } {
  return withHints(source, (text) => {
    const [syntax, scope] = [parseSyntax(text), new Scope(text, vocabulary)];
    return { ...new Compiler(scope).choice(syntax), ...scope.mentions(), inFull: choiceInFull(syntax) };
  });
}

function parseAs(role: "question" | "condition" | "value", source: string, vocabulary: Vocabulary): Question {
  const parse = (text: string): Question => {
    const syntax = parseSyntax(text);
    const scope = new Scope(text, vocabulary);
    const compiler = new Compiler(scope);
    const quantity = role === "condition" ? compiler.condition(syntax) : compiler.quantity(syntax);
    if (quantity.term.op === "constant" && role !== "value") throw constantCondition(scope, syntax);
    noteAtLeast(scope);
    const understood = role === "condition" ? conditionInFull(syntax) : inFull(syntax);
    return { ...quantity, ...scope.mentions(), text, inFull: understood, positions: scope.positions };
  };
  return withHints(source, parse, (error) => phraseError(new Scope(error.text, vocabulary), error));
}

/** A question whose mean is to be highest. */
export function parseAim(text: string, vocabulary: Vocabulary): Question {
  const aim = at("aim", () => parseQuestion(text, vocabulary));
  if (aim.type === "number" || aim.type === "condition") return aim;
  throw new InputError("aim: expected a number or a condition, which have a mean");
}
