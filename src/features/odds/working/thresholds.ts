// `min(rank) >= J` only asks whether cards are below a jack, so its working need not tell the 13 ranks apart.

import { compileTerm, handOf } from "../../../model/questions/evaluate.js";
import { constant, type Extreme, type Term, withTable } from "../../../model/questions/term.js";

/** The same condition, in which an extreme that is compared with constants has one value for each stretch that fares alike. */
export function withMergedValues(term: Term): Term {
  if (!("terms" in term)) return term;
  const [side, ...others] = term.terms.filter(({ op }) => op !== "constant");
  if (term.op !== "compare" || !side || others.length > 0 || !("values" in side))
    return { ...term, terms: term.terms.map(withMergedValues) };
  const withSide = (other: Term): Term => ({
    ...term,
    terms: term.terms.map((part) => (part === side ? other : part)),
  });
  return withSide(merged(side, (value) => compileTerm(withSide(constant(value)))(handOf(new Int32Array())) !== 0));
}

function merged(extreme: Extreme, holdsAt: (value: number) => boolean): Extreme {
  const { values } = extreme;
  const ascending = [...new Set(values)].filter((value) => !Number.isNaN(value)).sort((a, b) => a - b);
  const lowestAlike = new Map<number, number>();
  for (const [place, value] of ascending.entries()) {
    const below = ascending[place - 1];
    lowestAlike.set(value, place > 0 && holdsAt(value) === holdsAt(below) ? lowestAlike.get(below)! : value);
  }
  return withTable(extreme, values.length, (card) => lowestAlike.get(values[card]) ?? NaN);
}
