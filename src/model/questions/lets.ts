// Names for questions: a game's `let`, and what that shares with the `let` of steps.

import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import { grouped, quoted } from "../../basics/words.js";
import { atKey } from "../definition.js";
import { type Catalogue, meaningsOf, nameKey } from "./catalogue.js";
import { QUESTION_LIMITS } from "./limits.js";
import { parseValue, type Question } from "./question.js";
import { type NamedNumber, Scope, type Vocabulary } from "./scope.js";
import type { Term } from "./term.js";

export const RENAME = "choose another name";

const KEYWORDS = ["and", "or", "not", "in", "any", "all", "from", "to", "until", "best", "position"];

/** What is wrong with a name for something new, whatever the cards. */
export function faultOfName(text: string, what: string): string | undefined {
  if (!/^\p{L}[\p{L}\p{M}\p{N}_]*$/u.test(text)) {
    const last = /^(?:the|my|a) (\p{L}+)$/iu.exec(text)?.[1] ?? text.replace(/[\s-]+/g, "_");
    return `a ${what}'s name is one word that starts with a letter${/^\p{L}\w*$/u.test(last) ? `, such as ${last}` : ""}`;
  }
  const isVerdict = (what === "pile" || what === "let") && /^(?:score|rule)$/i.test(text);
  if (KEYWORDS.includes(nameKey(text)) || isVerdict) return `${quoted(text)} is a word of the language; ${RENAME}`;
}

/** That a name is one of some cards already, if it is. */
export function hiddenCards(text: string, { deckNames, commonNames }: Catalogue): string | undefined {
  const hidden = meaningsOf([deckNames, commonNames], text).find(({ cards }) => cards.length > 0);
  return hidden && `${quoted(text)} would hide the cards named ${hidden.text}`;
}

export const isOfRanks = (text: string): boolean => /^(?:min|max|sum)\s*\(\s*ranks?\s*[,)]/i.test(text);

/** Refuses one that has grown too large, as names made of names soon can. */
export function namedQuestion(question: Question): NamedNumber {
  if (sizeOf(question.term) > QUESTION_LIMITS.letOperations)
    throw new InputError(
      `with the names in it, a let may have up to ${grouped(QUESTION_LIMITS.letOperations)} operations`,
    );
  return { ...question, quantity: question, isRank: isOfRanks(question.text) };
}

const sizeOf: (term: Term) => number = onceEach((term: Term) => {
  const parts = "terms" in term ? term.terms : "numbers" in term ? term.numbers : [];
  return 1 + sum(parts.map(sizeOf)) + (term.op === "subsets" ? sizeOf(term.condition.term) : 0);
});

/**
 * Adds the names of the vocabulary's `lets`, but for those that a pile or a tag has taken. Each is read when it is first
 * used, since it may speak of piles that this deal lacks.
 */
export function withLets(base: Vocabulary): Vocabulary & { numbers: Map<string, () => NamedNumber> } {
  const numbers = new Map<string, () => NamedNumber>();
  const vocabulary = { ...base, numbers, letters: undefined };
  const known = new Map<string, NamedNumber | undefined>();
  const read = (name: string, text: string): NamedNumber => {
    if (known.has(name)) throw new InputError(`${name} is worked out from itself`);
    known.set(name, undefined);
    try {
      return namedQuestion(parseValue(text, vocabulary));
    } finally {
      known.delete(name);
    }
  };
  for (const [name, text] of Object.entries(base.lets ?? {})) {
    if (new Scope("", base).knows(name)) continue;
    const number = (): NamedNumber => atKey(["let", name], () => read(name, text));
    numbers.set(nameKey(name), () => known.get(name) ?? known.set(name, number()).get(name)!);
  }
  return { ...base, numbers };
}
