// The way into the question language. Text becomes tokens (tokens.ts), syntax (syntax.ts), and then (compile.ts) a term:
// plain data, which evaluate.ts works out for one deal and the engine counts over all deals. No text is run as code.
// The language's functions are listed in functions.ts.

import type { Card } from "../deck.js";
import { Compiler } from "./compile.js";
import { withHints } from "./hints.js";
import { conditionInFull, inFull } from "./in-full.js";
import { constantCondition } from "./mistakes.js";
import { noteAtLeast, phraseError } from "./phrases.js";
import type { Quantity } from "./quantity.js";
import { Scope, type Vocabulary } from "./scope.js";
import { parseSyntax } from "./syntax.js";

export interface Question extends Pick<Quantity, "type" | "term" | "decimals"> {
  /** As it was typed. */
  text: string;
  /** As it was understood, with nothing left implied. */
  inFull: string;
  /** For each name in it, the cards that it matched. */
  matches: ReadonlyMap<string, Card[]>;
  /** What may surprise its asker. */
  notes: string[];
}

export function parseQuestion(source: string, vocabulary: Vocabulary, isCondition = false): Question {
  const parse = (text: string): Question => {
    const syntax = parseSyntax(text);
    const scope = new Scope(text, vocabulary);
    const compiler = new Compiler(scope);
    const { type, term, decimals } = isCondition ? compiler.condition(syntax) : compiler.quantity(syntax);
    if (term.op === "constant") throw constantCondition(scope, syntax);
    noteAtLeast(scope);
    const understood = isCondition ? conditionInFull(syntax) : inFull(syntax);
    return { text, inFull: understood, type, term, decimals, matches: scope.matches, notes: [...scope.notes] };
  };
  return withHints(source, parse, (error) => phraseError(new Scope(error.text, vocabulary), error));
}

/** The same where only true or false is wanted, so that a number is true unless it is 0. */
export function parseCondition(text: string, vocabulary: Vocabulary): Question {
  return parseQuestion(text, vocabulary, true);
}
