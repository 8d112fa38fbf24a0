import { sum } from "../../basics/combinatorics.js";
import type { Decimal } from "../../basics/decimal.js";
import { constant, OPERATIONS, sumOf, type Term, timesConstant } from "./term.js";

/** A term, with what is known of it before any card is drawn. */
export interface Quantity {
  type: "number" | "condition" | "shape" | "rule";
  term: Term;
  /** The term's value is the true one times 10 to this power. */
  decimals: number;
  /** The term's value lies no further from 0 than this. */
  bound: number;
}

export function wholeQuantity(term: Term, bound: number, type: Quantity["type"] = "number"): Quantity {
  return { type, term, decimals: 0, bound };
}

export function condition(term: Term): Quantity {
  return wholeQuantity(term, 1, "condition");
}

export function literal({ digits, decimals }: Decimal): Quantity {
  return { type: "number", term: constant(digits), decimals, bound: Math.abs(digits) };
}

export function negated(quantity: Quantity): Quantity {
  return { ...quantity, type: "number", term: timesConstant(quantity.term, -1) };
}

/** The same quantities, all with as many decimals. */
export function aligned(quantities: readonly Quantity[]): Quantity[] {
  const decimals = Math.max(...quantities.map((quantity) => quantity.decimals));
  return quantities.map((quantity) => {
    const factor = 10 ** (decimals - quantity.decimals);
    return { ...quantity, term: timesConstant(quantity.term, factor), decimals, bound: quantity.bound * factor };
  });
}

export function product(left: Quantity, right: Quantity): Quantity {
  const [a, b] = left.term.op === "constant" ? [right.term, left.term] : [left.term, right.term];
  const term: Term = b.op === "constant" ? timesConstant(a, b.value) : { op: "multiply", terms: [a, b] };
  return { type: "number", term, decimals: left.decimals + right.decimals, bound: left.bound * right.bound };
}

export function combined(op: "add" | "remainder" | "min" | "max", quantities: readonly Quantity[]): Quantity {
  const parts = aligned(quantities);
  const terms = parts.map(({ term }) => term);
  const bounds = parts.map(({ bound }) => bound);
  const values = terms.flatMap((term) => (term.op === "constant" ? term.value : []));
  let term: Term = op === "add" ? sumOf(terms) : { op, terms };
  if (values.length === terms.length) term = constant(values.reduce(OPERATIONS[op]));
  return { type: "number", term, decimals: parts[0].decimals, bound: op === "add" ? sum(bounds) : Math.max(...bounds) };
}
