import type { Card } from "../deck.js";
import { constantFault } from "./comparison.js";
import { conditionInFull, inFull } from "./in-full.js";
import type { Quantity } from "./quantity.js";
import { QuantityReader } from "./quantity-reader.js";
import { Reading, type Vocabulary } from "./reading.js";
import { parseSyntax, type Syntax } from "./syntax.js";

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

/** Nothing in the text is run as code. */
export function parseQuestion(text: string, vocabulary: Vocabulary): Question {
  return parse(text, vocabulary, false);
}

/** The same where only true or false is wanted, so that a number is true unless it is 0. */
export function parseCondition(text: string, vocabulary: Vocabulary): Question {
  return parse(text, vocabulary, true);
}

/** A rule's score, which may be a constant. */
export function scoreQuantity(text: string, syntax: Syntax, vocabulary: Vocabulary): Quantity {
  return new QuantityReader(new Reading(text, vocabulary)).number(syntax);
}

function parse(text: string, vocabulary: Vocabulary, isCondition: boolean): Question {
  const syntax = parseSyntax(text);
  const reading = new Reading(text, vocabulary);
  const reader = new QuantityReader(reading);
  const { type, term, decimals } = isCondition ? reader.condition(syntax, syntax) : reader.read(syntax);
  if (term.op === "constant") throw constantFault(reading, syntax, syntax);
  const understood = isCondition ? conditionInFull(syntax) : inFull(syntax);
  return { text, inFull: understood, type, term, decimals, matches: reading.matches, notes: [...reading.notes] };
}
