// Errors for what people often type and the language does not allow, each with a hint at what they meant.

import type { Property } from "./catalogue.js";
import type { Hint, QuestionError } from "./hints.js";
import type { Scope } from "./scope.js";
import { isArithmetic, isDashedNumbers, isName, operandsOf, type Syntax } from "./syntax.js";
import * as unknown from "./unknown-names.js";

export function counting(scope: Scope, cards: Syntax): Hint {
  const inner = cards.kind === "brackets" ? cards.parts[0] : cards;
  return scope.hint("to count those cards, write", cards, `count(${scope.typed(inner)})`);
}

/** `7 >= 2`, `A and 10`, `h = 2 or 3` */
export function constantCondition(scope: Scope, constant: Syntax): QuestionError {
  const { parent, kind, text, start } = constant;
  const number = scope.typed(constant);
  const earlier = parent?.kind === "or" ? parent.parts.findLast((part) => part.end < start) : undefined;
  const isAlternative = earlier?.signs.join() === "=" && earlier.parts[1].kind === "number";
  const shell = parent ? "" : ' (if a ">" has gone missing, the shell took it: a question needs quotes)';
  return scope.error(
    constant,
    `${number} is a plain number here, whatever the cards${shell}`,
    isAlternative
      ? scope.hint("for either value, write", constant, `${scope.typed(earlier.parts[0])} = ${number}`)
      : kind === "number" && scope.knows(text) && counting(scope, constant),
  );
}

/** `05`, or the end of `max(A, 1,000)` */
export function leadingZero(scope: Scope, number: Syntax): QuestionError {
  const isAfterComma = /\d,$/.test(scope.source.slice(0, number.start));
  const written = { start: number.start - (isAfterComma ? 1 : 0), end: number.end };
  const hint = scope.hint("without them, write", written, isAfterComma ? number.text : String(Number(number.text)));
  return scope.error(number, "a number has no commas or leading zeros", hint);
}

/** `rank < 5`, `suit` */
export function bareProperty(scope: Scope, name: Syntax, property: Property): QuestionError {
  let test = name.parent;
  while (test && isArithmetic(test)) test = test.parent;
  const typed = scope.typed(name);
  const [isCompared, isText] = [test?.kind === "compare", property.numbers.every(Number.isNaN)];
  return scope.error(
    name,
    `each card has its own ${property.name}`,
    isCompared && counting(scope, test!),
    isText
      ? !isCompared && scope.hint("for how many different ones there are, write", name, `distinct(${typed})`)
      : scope.hint("for their sum, write", name, `sum(${typed})`),
  );
}

/** `position = 1`, `rank > previous(rank)` */
export function bareOrder(scope: Scope, syntax: Syntax): QuestionError {
  let test = syntax.parent;
  while (test && isArithmetic(test)) test = test.parent;
  const problem = `each card has its own ${scope.typed(syntax)}, so that stands in a choice of cards`;
  return scope.error(syntax, problem, test?.kind === "compare" && counting(scope, test));
}

/** `count(A, K)` */
export function severalChoices(scope: Scope, choices: Syntax[]): QuestionError {
  const all = { start: choices[0].start, end: choices[choices.length - 1].end };
  const texts = choices.map((part) => (part.kind === "in" ? `(${scope.typed(part)})` : scope.typed(part)));
  const hint = scope.hint("for the cards of all of them, write", all, texts.join(" or "));
  return scope.error(choices[1], "a function takes one choice of cards", hint);
}

/** For `h = 2-4` or `h in 2..4`. Undefined unless `range` is two numbers, the lower first. */
export function rangeOfValues(scope: Scope, whole: Syntax, range: Syntax): QuestionError | undefined {
  const [low, high] = range.parts.map(({ text }) => text);
  const isRange = (range.kind === "span" || isDashedNumbers(range)) && range.parts[0].kind === "number";
  if (!isRange || range.parts.length > 2 || Number(low) >= Number(high)) return undefined;
  const subject = scope.typed(whole.parts.find((part) => part !== range)!);
  const between = `${whole.signs[0] === "!=" ? "not " : ""}${low} <= ${subject} <= ${high}`;
  const isClear = ["=", "!=", "in"].includes(whole.signs.join()) && range.parts[1].kind === "number";
  const hint = isClear && scope.hint("for a range of values, write", whole, between);
  return scope.error(range, `${scope.typed(range)} is not one number`, hint);
}

/** `Ac in first and As in second`. Since `in` binds loosest, its sides may hold much more than the cards and the pile. */
export function bareIn(scope: Scope, syntax: Syntax): QuestionError {
  const [left, right] = syntax.parts;
  const range = rangeOfValues(scope, syntax, right);
  if (range) return range;

  const after = operandsOf(right, (part) => ["and", "or", "compare"].includes(part.kind) || isArithmetic(part));
  if (isName(after[0]) && scope.pileNamed(after[0].text) < 0) return unknown.pile(scope, after[0]);
  const others = after.findIndex(({ text }, index) => index > 0 && scope.pileNamed(text) < 0);
  const named = right.kind === "brackets" ? [right] : after.slice(0, others < 0 ? undefined : others);
  const piles = { start: right.start, end: named[named.length - 1].end };
  const countIn = (cards: Syntax): string =>
    scope
      .typed(piles)
      .split(/\s+and\s+/i)
      .map((pile) => `count(${scope.typed(cards)} in ${pile})`)
      .join(" and ");

  let before = scope.typed({ start: 0, end: left.end });
  const cards = cardsBeforeIn(left);
  for (const part of cards.toReversed()) before = before.slice(0, part.start) + countIn(part) + before.slice(part.end);
  const hint = scope.hint("to count the cards in a pile, write", { start: 0, end: piles.end }, before);
  return scope.error(syntax, '"in" chooses cards', cards.length > 0 && hint);
}

/** The parts that the pile is meant for: both names in `A + K in north`, but only K in `A = 1 and K in north`. */
function cardsBeforeIn(syntax: Syntax): Syntax[] {
  const { kind, parts } = syntax;
  if (kind === "and" && parts.every(isName)) return parts;
  if (kind === "or" && parts.every(isName)) return [syntax];
  if (kind === "and" || kind === "or" || kind === "not") return cardsBeforeIn(parts[parts.length - 1]);
  if (kind !== "compare" && kind !== "sum" && kind !== "product") return kind === "call" ? [] : [syntax];
  return parts.filter((part) => part.kind !== "number").flatMap(cardsBeforeIn);
}
