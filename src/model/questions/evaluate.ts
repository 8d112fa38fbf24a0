import { digitsOf } from "../../basics/decimal.js";
import type { Scoring } from "./scope.js";
import {
  COMPARISONS,
  type Comparison,
  type Extreme,
  type Grouping,
  holds,
  OPERATIONS,
  shapeText,
  type Term,
  type Total,
  type Value,
} from "./term.js";

/** One deal, as a term sees it. */
export interface Hand {
  /** Placed cards. */
  cards: Int32Array;
  /** For a score, the values of its pattern's letters. */
  letters: number[];
  /** The hand's score or rule, worked out only if a term asks. */
  outcome(part: "score" | "rule"): number;
}

/** For terms that use neither `score` nor `rule`. */
export function handOf(cards: Int32Array): Hand {
  return { cards, letters: [], outcome: () => NaN };
}

/** The value of the term `score` or `rule`, for a hand with this rule's index and this score. */
export function outcomeValue(
  { rules, decimals }: Scoring,
  part: "score" | "rule",
  rule: number,
  score: number,
): number {
  return part === "score" ? digitsOf(score, decimals) : rules.length - rule;
}

type Evaluate<Result = number> = (hand: Hand) => Result;

/** Turns a term into a function, which looks at each deal's cards directly. */
export function compileTerm(term: Term): Evaluate<Value> {
  if (term.op === "constant-shape") {
    const text = shapeText(term.sizes);
    return () => text;
  }
  return term.op === "shape" ? byGroups(term, shapeOf) : numberOf(term);
}

function numberOf(term: Term): Evaluate {
  switch (term.op) {
    case "constant":
      return () => term.value;
    case "score":
    case "rule":
      return (hand) => hand.outcome(term.op);
    case "letter":
      return (hand) => hand.letters[term.index];
    case "total":
      return total(term);
    case "highest":
    case "lowest":
      return extreme(term);
    case "distinct":
      return byGroups(term, (_, seen) => seen.length);
    case "most":
      return byGroups(term, (sizes, seen) => seen.reduce((most, group) => Math.max(most, sizes[group]), 0));
    case "run":
      return byGroups(term, (sizes, seen) => longestRun(term, sizes, seen));
    case "shape":
    case "constant-shape":
      throw new Error("a shape is no number");
    case "compare":
      return comparison(term.terms, term.signs);
    case "and":
      return term.terms.map(numberOf).reduce((a, b) => (hand) => a(hand) && b(hand));
    case "or":
      return term.terms.map(numberOf).reduce((a, b) => (hand) => a(hand) || b(hand));
    default: {
      const operate = OPERATIONS[term.op];
      return term.terms.map(numberOf).reduce((a, b) => (hand) => operate(a(hand), b(hand)));
    }
  }
}

function total({ start, weights }: Total): Evaluate {
  return ({ cards }) => {
    let value = start;
    for (let index = 0; index < cards.length; index++) value += weights[cards[index]];
    return value;
  };
}

function extreme({ op, values }: Extreme): Evaluate {
  const sign = op === "highest" ? 1 : -1;
  return ({ cards }) => {
    let best = -Infinity;
    for (let index = 0; index < cards.length; index++) {
      if (sign * values[cards[index]] > best) best = sign * values[cards[index]];
    }
    return best === -Infinity ? 0 : sign * best;
  };
}

function comparison(terms: readonly Term[], signs: readonly Comparison[]): Evaluate {
  const comparisons = signs.map((sign) => COMPARISONS[sign]);
  const sides = terms.map(compileTerm);
  // Most sides are constants, and a call for each would take a third of the time.
  const constants = terms.map((term) => (term.op === "constant" ? term.value : undefined));
  return (hand) => {
    let left = constants[0] ?? sides[0](hand);
    for (let index = 1; index < sides.length; index++) {
      const right = constants[index] ?? sides[index](hand);
      if (!holds(comparisons[index - 1], left, right)) return 0;
      left = right;
    }
    return 1;
  };
}

/** `finish` gets the size of each group, and the groups that have cards. */
function byGroups<Result>(
  { groups, groupCount }: Grouping,
  finish: (sizes: Int32Array, seen: number[]) => Result,
): Evaluate<Result> {
  const sizes = new Int32Array(groupCount);
  return ({ cards }) => {
    const seen: number[] = [];
    for (let index = 0; index < cards.length; index++) {
      const group = groups[cards[index]];
      if (group >= 0 && sizes[group]++ === 0) seen.push(group);
    }
    const result = finish(sizes, seen);
    for (const group of seen) sizes[group] = 0;
    return result;
  };
}

function shapeOf(sizes: Int32Array, seen: number[]): string {
  return shapeText(seen.map((group) => sizes[group]).sort((a, b) => b - a));
}

function longestRun({ groupCount, isAceLow }: Grouping, sizes: Int32Array, seen: number[]): number {
  let longest = 0;
  for (const first of seen) {
    if (first > 0 && sizes[first - 1] > 0) continue;
    let end = first;
    while (end < groupCount && sizes[end] > 0) end++;
    const hasLowAce = isAceLow && first === 0 && end < groupCount && sizes[groupCount - 1] > 0;
    longest = Math.max(longest, end - first + (hasLowAce ? 1 : 0));
  }
  return longest;
}
