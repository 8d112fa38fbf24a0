// The functions of the question language. To add one, add an entry to FUNCTIONS and a row to docs/odds.md.
// One that can be built from today's terms needs no more. A new kind of measure also goes into term.ts, evaluate.ts, the
// question counter's translate.ts, and the steps' machine and liveness.

import { type Call, type CardNumbers, cardsWithValue, neighbouringGroups, numbersOf } from "./call.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { deadwoodOf, subsetsOf } from "./combinations.js";
import { QUESTION_LIMITS } from "./limits.js";
import * as mistakes from "./mistakes.js";
import { drawnNumber, POSITION, propertyAt, valuesCompared } from "./order.js";
import { combined, type Quantity, wholeQuantity } from "./quantity.js";
import type { Scope } from "./scope.js";
import { isName, type Syntax } from "./syntax.js";
import { allOf, compared, constant, countTerm, type Extreme, type Grouping, type Term } from "./term.js";
import * as unknown from "./unknown-names.js";

export const FUNCTIONS: Record<string, (call: Call) => Quantity> = {
  count: (call) => countOf(call.scope, call.cards(0)),
  sum: (call) => foldOfDrawn("add", call) ?? sumOver(call.scope, numbersOf(call)),
  min: (call) =>
    foldOfDrawn("min", call) ?? (takesNumbers(call) ? combined("min", call.numbers()) : extreme("lowest", call)),
  max: (call) =>
    foldOfDrawn("max", call) ?? (takesNumbers(call) ? combined("max", call.numbers()) : extreme("highest", call)),
  distinct: (call) => grouping("distinct", call, groupsByLabel(call.property(0))),
  most: (call) => grouping("most", call, groupsByLabel(call.property(0))),
  run: (call) => grouping("run", call, neighbouringGroups(numbersOf(call).property)),
  shape: (call) => ({ ...grouping("shape", call, groupsByLabel(call.property(0))), type: "shape" }),
  subsets: subsetsOf,
  deadwood: deadwoodOf,
};

/** These need a game to be played, so only `odds` has them. */
export const PLAYED_FUNCTIONS: typeof FUNCTIONS = {
  first: (call) => positionOf("min", call),
  last: (call) => positionOf("max", call),
  streak(call) {
    const { property, age } = propertyAt(call.scope, call.syntax.parts[0]) ?? {};
    const continues = property && age === 0 ? valuesCompared(property, [0, 1], "=") : undefined;
    const hasValue = continues && compared(countTerm(property!.labels.map((label) => label !== undefined)), "!=", 0);
    const test = hasValue ? allOf([hasValue, call.drawnCards(1)]) : call.drawnCards(0);
    return wholeQuantity({ op: "streak", test, continues: continues ?? constant(1) }, QUESTION_LIMITS.cards);
  },
  previous({ scope, syntax }) {
    throw mistakes.bareOrder(scope, syntax);
  },
  score: (call) => outcomeOf(call.scope, call.syntax, "score", pilesOf(call)),
  rule: (call) => outcomeOf(call.scope, call.syntax, "rule", pilesOf(call)),
};

/** The game's verdict on some piles, or else on the whole hand. */
export function outcomeOf(scope: Scope, syntax: Syntax, op: "score" | "rule", piles?: number[]): Quantity {
  const { game } = scope.vocabulary;
  if (typeof game !== "object") throw scope.error(syntax, game);
  if (!piles) scope.defaultPiles(syntax);
  const term: Term = { op, ...(piles && { piles }) };
  if (op === "rule") return wholeQuantity(term, game.rules.length, op);
  return { type: "number", term, decimals: game.decimals, bound: Math.max(...game.rules.map((rule) => rule.bound)) };
}

function pilesOf({ scope, syntax, isInCardTest }: Call): number[] {
  if (isInCardTest) throw scope.error(syntax, `a test of one card cannot use ${syntax.text}(...)`);
  const piles = syntax.parts.map((part) => (isName(part) ? scope.pileNamed(part.text) : -1));
  if (piles.includes(-1)) throw unknown.pile(scope, syntax.parts[piles.indexOf(-1)]);
  const repeated = syntax.parts.find((_, index) => piles.indexOf(piles[index]) < index);
  if (repeated) throw scope.error(repeated, `${repeated.text} is named twice`);
  return piles;
}

function positionOf(join: "min" | "max", call: Call): Quantity {
  const term: Term = { op: "fold", join, value: POSITION.quantity.term, test: call.drawnCards(0) };
  call.scope.positions.set(call.scope.typed(call.syntax), term);
  return { ...POSITION.quantity, term };
}

/** For a first argument such as `position`. */
function foldOfDrawn(join: "add" | "min" | "max", call: Call): Quantity | undefined {
  const { scope, syntax, isInCardTest } = call;
  const [first] = syntax.parts;
  const number = isInCardTest || (isName(first) && scope.knows(first.text)) ? undefined : drawnNumber(scope, first);
  if (!number) return undefined;
  const { quantity, conditions } = number;
  const term: Term = { op: "fold", join, value: quantity.term, test: allOf([...conditions, call.drawnCards(1)]) };
  return { ...quantity, term, bound: quantity.bound * (join === "add" ? scope.vocabulary.mostCards : 1) };
}

export function countOf({ vocabulary }: Scope, chosen: readonly boolean[]): Quantity {
  return wholeQuantity(countTerm(chosen), vocabulary.mostCards);
}

export function sumOver({ vocabulary }: Scope, { property: { decimals }, values }: CardNumbers): Quantity {
  const bound = largestOf(values) * Math.max(1, vocabulary.mostCards);
  return {
    type: "number",
    term: { op: "total", start: 0, weights: values.map((value) => value || 0) },
    decimals,
    bound,
  };
}

/** `max(h, s)` is of numbers, and `max(rank, h)` of a property. */
function takesNumbers({ scope, syntax: { parts }, isInCardTest }: Call): boolean {
  return parts.length > 1 && (isInCardTest || !isName(parts[0]) || !propertyNamed(scope.catalogue, parts[0].text));
}

function extreme(op: Extreme["op"], call: Call): Quantity {
  const { property, values } = numbersOf(call);
  return { type: "number", term: { op, values }, decimals: property.decimals, bound: largestOf(values) };
}

function grouping(op: Grouping["op"], call: Call, groupOfCard: readonly number[]): Quantity {
  const { catalogue, vocabulary } = call.scope;
  const groups = Int32Array.from(cardsWithValue(call), (card) => (card < 0 ? -1 : groupOfCard[card]));
  const groupCount = 1 + Math.max(...groupOfCard.filter((group) => group >= 0));
  const wrapping = op === "run" && call.property(0).places ? catalogue.wrapping : 0;
  return wholeQuantity({ op, groups, groupCount, wrapping }, vocabulary.mostCards);
}

function largestOf(values: Float64Array): number {
  return values.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0);
}

function groupsByLabel({ labels }: Property): number[] {
  const groups = new Map([...new Set(labels)].map((label, group) => [label, group]));
  return labels.map((label) => groups.get(label)!);
}
