import { digitsOf } from "../../basics/decimal.js";
import { onceEach } from "../../basics/once-each.js";
import { deadwoodIn } from "./deadwood.js";
import type { Scoring } from "./scope.js";
import { SetCounter } from "./subsets.js";
import {
  COMPARISONS,
  type Combination,
  type Comparison,
  type Extreme,
  type Grouping,
  holds,
  type Leaf,
  OPERATIONS,
  type SetCondition,
  shapeText,
  type Term,
  type Total,
  type Value,
} from "./term.js";

/** One deal, as a term sees it. */
export interface TermInput {
  /** Placed cards. */
  cards: Int32Array;
  /** For a score, the values of its pattern's letters. */
  letters: number[];
  /** The hand's score or rule, worked out only if a term asks. */
  outcome(part: "score" | "rule"): number;
}

/** For terms that use neither `score` nor `rule`. */
export function handOf(cards: Int32Array): TermInput {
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

type Evaluate<Result = number, State = TermInput> = (state: State) => Result;

/** Turns a term into a function, which looks at each deal's cards directly. */
export function compileTerm(term: Term): Evaluate<Value> {
  return compileWith(term, leafOfHand);
}

/** The same for any form of state, given the way to read a leaf from it. Constants need none. */
export function compileWith<State>(
  whole: Term,
  leafOf: (leaf: Leaf) => Evaluate<Value, State>,
  operations = OPERATIONS,
): Evaluate<Value, State> {
  const compile = (term: Term): Evaluate<Value, State> => {
    if (term.op === "constant") return () => term.value;
    if (term.op === "constant-shape") {
      const text = shapeText(term.sizes);
      return () => text;
    }
    if (!("terms" in term)) return leafOf(term);
    if (term.op === "compare") return comparison(term.terms, term.terms.map(compile), term.signs);
    // A shape is only ever compared.
    const parts = term.terms.map(compile) as Evaluate<number, State>[];
    if (term.op === "and") return parts.reduce((a, b) => (state) => a(state) && b(state));
    if (term.op === "or") return parts.reduce((a, b) => (state) => a(state) || b(state));
    const operate = operations[term.op];
    return parts.reduce((a, b) => (state) => operate(a(state), b(state)));
  };
  return compile(whole);
}

function leafOfHand(leaf: Leaf): Evaluate<Value> {
  if ("groups" in leaf) return byGroups(leaf);
  if ("values" in leaf) return extreme(leaf);
  if ("kinds" in leaf) return byKinds(leaf);
  if (leaf.op === "total") return total(leaf);
  if (leaf.op === "letter") return (hand) => hand.letters[leaf.index];
  if (leaf.op === "score" || leaf.op === "rule") return (hand) => hand.outcome(leaf.op);
  throw new Error(`only a game of steps has a ${leaf.op}`);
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

function byKinds(combination: Combination): Evaluate {
  const [{ kinds }, search] = [combination, searchOf(combination)];
  let found = new Int32Array();
  return ({ cards }) => {
    if (found.length < cards.length) found = new Int32Array(cards.length);
    let size = 0;
    for (let index = 0; index < cards.length; index++)
      if (kinds[cards[index]] >= 0) found[size++] = kinds[cards[index]];
    return search(found, size);
  };
}

/** A combination's value for the first `cards` of `kinds`. `variables` has the values of those that it reads. */
type Search = (kinds: Int32Array, cards: number, variables?: number[]) => number;

export function searchOf(combination: Combination): Search {
  return combination.op === "subsets" ? setSearch(combination.condition) : deadwoodIn(combination.deck);
}

const setSearch = onceEach((condition: SetCondition): Search => {
  const [holdsFor, set] = [compileTerm(condition.term), handOf(new Int32Array())];
  const counter = new SetCounter(condition, (cards) => {
    set.cards = cards;
    return holdsFor(set) !== 0;
  });
  return (kinds, cards, variables) => {
    if (variables) set.letters = variables;
    return counter.count(kinds, cards);
  };
});

function comparison<State>(
  terms: readonly Term[],
  sides: Evaluate<Value, State>[],
  signs: readonly Comparison[],
): Evaluate<number, State> {
  const comparisons = signs.map((sign) => COMPARISONS[sign]);
  // Most sides are constants, and a call for each would take a third of the time.
  const constants = terms.map((term) => (term.op === "constant" ? term.value : undefined));
  const [[side], [, limit], [sign]] = [sides, constants, comparisons];
  if (terms.length === 2 && limit !== undefined) return (state) => (holds(sign, side(state), limit) ? 1 : 0);
  return (state) => {
    let left = constants[0] ?? sides[0](state);
    for (let index = 1; index < sides.length; index++) {
      const right = constants[index] ?? sides[index](state);
      if (!holds(comparisons[index - 1], left, right)) return 0;
      left = right;
    }
    return 1;
  };
}

function byGroups(grouping: Grouping): Evaluate<Value> {
  const { groups } = grouping;
  const sizes = new Int32Array(grouping.groupCount);
  const finish = GROUPINGS[grouping.op];
  if (grouping.op === "most" || grouping.op === "distinct") {
    // These two need no list of the groups.
    const isMost = grouping.op === "most";
    return ({ cards }) => {
      let value = 0;
      for (let index = 0; index < cards.length; index++) {
        const group = groups[cards[index]];
        if (group >= 0) value = isMost ? Math.max(value, ++sizes[group]) : value + Number(++sizes[group] === 1);
      }
      for (let index = 0; index < cards.length; index++) if (groups[cards[index]] >= 0) sizes[groups[cards[index]]] = 0;
      return value;
    };
  }
  return ({ cards }) => {
    const seen: number[] = [];
    for (let index = 0; index < cards.length; index++) {
      const group = groups[cards[index]];
      if (group >= 0 && sizes[group]++ === 0) seen.push(group);
    }
    const result = finish(sizes, seen, grouping);
    for (const group of seen) sizes[group] = 0;
    return result;
  };
}

/** A grouping's value, from the size of each group and the groups that have cards. */
export const GROUPINGS: Record<Grouping["op"], (sizes: Int32Array, seen: number[], grouping: Grouping) => Value> = {
  distinct: (_, seen) => seen.length,
  most: (sizes, seen) => seen.reduce((most, group) => Math.max(most, sizes[group]), 0),
  run: longestRun,
  shape: (sizes, seen) => shapeText(seen.map((group) => sizes[group]).sort((a, b) => b - a)),
};

function longestRun(sizes: Int32Array, seen: number[], { groupCount, wrapping }: Grouping): number {
  let longest = 0;
  for (const first of seen) {
    if (first > 0 && sizes[first - 1] > 0) continue;
    let end = first;
    while (end < groupCount && sizes[end] > 0) end++;
    let start = first;
    if (first === 0) while (start > -wrapping && end - start < groupCount && sizes[groupCount + start - 1] > 0) start--;
    longest = Math.max(longest, end - start);
  }
  return longest;
}
