// How a function of the question language reads its arguments.

import { quoted } from "../../basics/words.js";
import type { Property } from "./catalogue.js";
import type { Quantity } from "./quantity.js";
import type { Scope } from "./scope.js";
import type { Syntax } from "./syntax.js";
import type { Term } from "./term.js";

/** One use of a function. The function says how each argument is to be read. */
export interface Call {
  scope: Scope;
  syntax: Syntax;
  /** It stands in a test of one card, as in `count(max(cost, 1) = 2)`, and so cannot look at the other cards. */
  isInCardTest: boolean;
  /** All the arguments, as numbers. */
  numbers(): Quantity[];
  number(index: number): Quantity;
  /** An argument that is asked of sets of up to so many of the cards. */
  conditionOfSet(index: number, mostCards: number): Term;
  property(index: number): Property;
  /** The last argument: for each placed card, whether it is chosen. If it is left out, all are. */
  cards(index: number): boolean[];
  /** The same for a function that goes through the cards as they are drawn: the test of one. */
  drawnCards(index: number): Term;
}

/** A property's number for each placed card; NaN for the cards that are passed over. */
export interface CardNumbers {
  property: Property;
  values: Float64Array;
}

/** Of the arguments `(PROPERTY, CARDS)`: each placed card's own number, or -1 if it is not chosen or has no value. */
export function cardsWithValue(call: Call): number[] {
  const [{ labels }, chosen] = [call.property(0), call.cards(1)];
  const cards = call.scope.byPlacedCard((card) => (labels[card] === undefined ? -1 : card));
  return cards.map((card, placed) => (chosen[placed] ? card : -1));
}

export function numbersOf(call: Call): CardNumbers {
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

/** Groups that are neighbours where their numbers are 1 apart: 1, 2, 5 and 6 get 0, 1, 3 and 4. */
export function neighbouringGroups({ places, numbers, decimals }: Property): number[] {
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
