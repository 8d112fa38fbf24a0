// The properties that a card gets by being drawn: `position`, and `previous(P)`. A deck's own names and columns beat them.

import { type Property, propertyNamed } from "./catalogue.js";
import { QUESTION_LIMITS } from "./limits.js";
import { type Quantity, wholeQuantity } from "./quantity.js";
import { Scope } from "./scope.js";
import { isName, type Syntax } from "./syntax.js";
import { compared, countTerm, type Term, type Total } from "./term.js";

/** A property of the card at hand, whose age is 0, or of one that was drawn so many cards before it. */
export interface PropertyAt {
  property: Property;
  age: number;
}

export function isPosition(scope: Scope, { kind, text }: Syntax): boolean {
  const isWord = kind === "word" && text.toLowerCase() === "position" && scope.vocabulary.mayPlay === true;
  return isWord && !propertyNamed(scope.catalogue, text);
}

export function isPrevious(scope: Scope, { kind, text, parts }: Syntax): boolean {
  return (
    kind === "call" && text.toLowerCase() === "previous" && parts.length === 1 && scope.vocabulary.mayPlay === true
  );
}

/** For `rank`, `previous(rank)` and so on. */
export function propertyAt(scope: Scope, syntax: Syntax): PropertyAt | undefined {
  if (isPrevious(scope, syntax)) {
    const inner = propertyAt(scope, syntax.parts[0]);
    return inner && { ...inner, age: inner.age + 1 };
  }
  const property = isName(syntax) ? propertyNamed(scope.catalogue, syntax.text) : undefined;
  return property && { property, age: 0 };
}

/** A number of the card that is being drawn, and the conditions under which it has one. */
export interface DrawnNumber {
  quantity: Quantity;
  conditions: Term[];
}

export const POSITION: DrawnNumber = {
  quantity: wholeQuantity({ op: "position" }, QUESTION_LIMITS.cards),
  conditions: [],
};

/** Undefined unless it is `position`, or `previous` of a property. */
export function drawnNumber(scope: Scope, syntax: Syntax): DrawnNumber | undefined {
  if (isPosition(scope, syntax)) return POSITION;
  const { property, age = 0 } = propertyAt(scope, syntax) ?? {};
  if (!property || age === 0) return undefined;
  const { name, numbers, decimals } = property;
  if (numbers.every(Number.isNaN)) throw scope.error(syntax, `${name} is text, so only "=" or "!=" can test it`);
  const recent = (measure: Total): Term => ({ op: "recent", ages: [age], measure });
  const weights = Float64Array.from(numbers, (number) => number || 0);
  const bound = weights.reduce((most, number) => Math.max(most, Math.abs(number)), 0);
  return {
    quantity: { type: "number", term: recent({ op: "total", start: 0, weights }), decimals, bound },
    conditions: [compared(recent(countTerm(numbers.map((number) => !Number.isNaN(number)))), "!=", 0)],
  };
}

/**
 * Whether two cards both have a value of a property, and the same one or not. It goes by groups and not by numbers, so
 * that the engine sees that the values can change places.
 */
export function valuesCompared({ labels }: Property, ages: [number, number], sign: "=" | "!="): Term {
  const values = [...new Set(labels)];
  const groups = Int32Array.from(labels, (label) => (label === undefined ? -1 : values.indexOf(label)));
  const op = sign === "=" ? "most" : "distinct";
  return compared({ op: "recent", ages, measure: { op, groups, groupCount: values.length, wrapping: 0 } }, "=", 2);
}
