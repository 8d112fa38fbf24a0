// The functions of the question language. To add one, add an entry to FUNCTIONS and a row to docs/odds.md.
// One that can be built from today's terms needs no more. A new kind of term also goes into term.ts, evaluate.ts and
// the engine's counter.

import { quoted } from "../../basics/words.js";
import { type Property, propertyNamed } from "./catalogue.js";
import { combined, type Quantity, wholeQuantity } from "./quantity.js";
import type { Scope } from "./scope.js";
import { isName, type Syntax } from "./syntax.js";
import type { Extreme, Grouping } from "./term.js";

/** One use of a function. The function says how each argument is to be read. */
export interface Call {
  scope: Scope;
  syntax: Syntax;
  /** It stands in a test of one card, as in `count(max(cost, 1) = 2)`, and so cannot look at the other cards. */
  isInCardTest: boolean;
  /** All the arguments, as numbers. */
  numbers(): Quantity[];
  property(index: number): Property;
  /** The last argument: for each placed card, whether it is chosen. If it is left out, all are. */
  cards(index: number): boolean[];
}

export const FUNCTIONS: Record<string, (call: Call) => Quantity> = {
  count: (call) => countOf(call.scope, call.cards(0)),
  sum: (call) => sumOver(call.scope, numbersOf(call)),
  min: (call) => (takesNumbers(call) ? combined("min", call.numbers()) : extreme("lowest", call)),
  max: (call) => (takesNumbers(call) ? combined("max", call.numbers()) : extreme("highest", call)),
  distinct: (call) => grouping("distinct", call, groupsByLabel(call.property(0))),
  most: (call) => grouping("most", call, groupsByLabel(call.property(0))),
  run: (call) => grouping("run", call, neighbouringGroups(numbersOf(call).property)),
  shape: (call) => ({ ...grouping("shape", call, groupsByLabel(call.property(0))), type: "shape" }),
};

export function countOf({ vocabulary }: Scope, chosen: readonly boolean[]): Quantity {
  return wholeQuantity({ op: "total", start: 0, weights: new Float64Array(chosen.map(Number)) }, vocabulary.mostCards);
}

/** A property's number for each placed card; NaN for the cards that are passed over. */
interface CardNumbers {
  property: Property;
  values: Float64Array;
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
  return wholeQuantity({ op, groups, groupCount, isAceLow: catalogue.isAceLow && op === "run" }, vocabulary.mostCards);
}

/** Of the arguments `(PROPERTY, CARDS)`: each placed card's own number, or -1 if it is not chosen or has no value. */
function cardsWithValue(call: Call): number[] {
  const [{ labels }, chosen] = [call.property(0), call.cards(1)];
  const cards = call.scope.byPlacedCard((card) => (labels[card] === undefined ? -1 : card));
  return cards.map((card, placed) => (chosen[placed] ? card : -1));
}

function numbersOf(call: Call): CardNumbers {
  const { scope, syntax } = call;
  const [property, cards] = [call.property(0), cardsWithValue(call)];
  const { name, labels, numbers } = property;
  const withText = cards.find((card) => Number.isNaN(numbers[card]));
  if (withText === undefined) return { property, values: Float64Array.from(cards, (card) => numbers[card] ?? NaN) };
  const cause = numbers.every(Number.isNaN)
    ? `${name} is text`
    : `the ${name} of ${scope.catalogue.cardNames[withText]} is ${quoted(labels[withText]!)}; choose the other cards in a second argument`;
  throw scope.error(syntax.parts[0], `${syntax.text.toLowerCase()} needs numbers, and ${cause}`);
}

function largestOf(values: Float64Array): number {
  return values.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0);
}

function groupsByLabel({ labels }: Property): number[] {
  const groups = new Map([...new Set(labels)].map((label, group) => [label, group]));
  return labels.map((label) => groups.get(label)!);
}

/** Groups that are neighbours where their numbers are 1 apart: 1, 2, 5 and 6 get 0, 1, 3 and 4. */
function neighbouringGroups({ places, numbers, decimals }: Property): number[] {
  if (places) return places;
  const present = new Set(numbers.filter((number) => !Number.isNaN(number)));
  const one = 10 ** decimals;
  const groups = new Map<number, number>();
  let next = 0;
  for (const first of [...present].filter((number) => !present.has(number - one)).sort((a, b) => a - b)) {
    for (let number = first; present.has(number); number += one) groups.set(number, next++);
    next++;
  }
  return numbers.map((number) => groups.get(number) ?? NaN);
}
