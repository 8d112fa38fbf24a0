import { quoted } from "../../basics/words.js";
import type { Property } from "./catalogue.js";
import { type Quantity, wholeQuantity } from "./quantity.js";
import type { Reading } from "./reading.js";
import type { Syntax } from "./syntax.js";
import type { Grouping, Term } from "./term.js";

export const PROPERTY_FUNCTIONS = ["sum", "min", "max", "distinct", "most", "run", "shape"] as const;

export function countOf({ vocabulary }: Reading, chosen: readonly boolean[]): Quantity {
  return wholeQuantity({ op: "total", start: 0, weights: Float64Array.from(chosen, Number) }, vocabulary.mostCards);
}

/** A function of a property over the chosen cards. It passes over those that have no value. */
export function measureOf(
  reading: Reading,
  name: (typeof PROPERTY_FUNCTIONS)[number],
  property: Property,
  chosen: readonly boolean[],
  place: Syntax,
): Quantity {
  const { catalogue, vocabulary } = reading;
  const cards = reading.byPlacedCard((card) => card);
  const counts = cards.map((card, placed) => chosen[placed] && property.labels[card] !== undefined);
  const grouping = (op: Grouping["op"], groupOfCard: readonly number[]): Quantity => {
    const groups = Int32Array.from(cards, (card, placed) => (counts[placed] ? groupOfCard[card] : -1));
    const groupCount = 1 + Math.max(...groupOfCard.filter((group) => group >= 0));
    const isAceLow = catalogue.isAceLow && op === "run";
    return wholeQuantity({ op, groups, groupCount, isAceLow }, vocabulary.mostCards, op === "shape" ? op : "number");
  };
  if (name === "distinct" || name === "most" || name === "shape") {
    const groups = new Map([...new Set(property.labels)].map((label, group) => [label, group]));
    return grouping(
      name,
      property.labels.map((label) => groups.get(label)!),
    );
  }

  const withText = cards.find((card, placed) => counts[placed] && Number.isNaN(property.numbers[card]));
  if (withText !== undefined) {
    const [card, label] = [catalogue.cardNames[withText], property.labels[withText]!];
    const cause = property.numbers.every(Number.isNaN)
      ? `${property.name} is text`
      : `the ${property.name} of ${card} is ${quoted(label)}; choose the other cards in a second argument`;
    throw reading.fault(place, `${name} needs numbers, and ${cause}`);
  }
  if (name === "run") return grouping(name, property.places ?? placesByValue(property));
  const values = Float64Array.from(cards, (card, placed) => (counts[placed] ? property.numbers[card] : NaN));
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0);
  const term: Term =
    name === "sum"
      ? { op: "total", start: 0, weights: values.map((value) => value || 0) }
      : { op: name === "max" ? "highest" : "lowest", values };
  const bound = name === "sum" ? largest * Math.max(1, vocabulary.mostCards) : largest;
  return { type: "number", term, decimals: property.decimals, bound };
}

/** Places in a row, such that two are neighbours where their numbers are 1 apart: 1, 2, 5 and 6 get 0, 1, 3 and 4. */
function placesByValue({ numbers, decimals }: Property): number[] {
  const present = new Set(numbers.filter((number) => !Number.isNaN(number)));
  const one = 10 ** decimals;
  const places = new Map<number, number>();
  let next = 0;
  for (const first of [...present].filter((number) => !present.has(number - one)).sort((a, b) => a - b)) {
    for (let number = first; present.has(number); number += one) places.set(number, next++);
    next++;
  }
  return numbers.map((number) => places.get(number) ?? NaN);
}
