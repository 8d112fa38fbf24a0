// What a question computes, as plain data. Every value is a whole number: decimals are scaled up, and true is 1.
// Arrays are by "placed card", which is a card together with the pile that it fell in.

import { onceEach } from "../../basics/once-each.js";
import type { Card } from "../deck.js";

/** In the first pile, a placed card's number is the card's own. */
export function placedCard(card: Card, pile: number, differentCards: number): number {
  return pile * differentCards + card;
}

/** The deal's known cards, placed. */
export function heldCards({ piles }: { piles: { known: Card[] }[] }, differentCards: number): number[] {
  return piles.flatMap(({ known }, pile) => known.map((card) => placedCard(card, pile, differentCards)));
}

/** `start` plus the weights of the cards. Counts and sums are both this, and so is 4*A + 3*K. */
export interface Total {
  op: "total";
  start: number;
  weights: Float64Array;
}

/** The highest or lowest of the cards' values. NaN is passed over, and without any value it is 0. */
export interface Extreme {
  op: "highest" | "lowest";
  values: Float64Array;
}

/** A function of how many cards fall into each group, such as each suit. A card in group -1 is passed over. */
export interface Grouping {
  op: "distinct" | "most" | "shape" | "run";
  groups: Int32Array;
  groupCount: number;
  /** For a run, which is of neighbouring groups: so many of the last may also come before the first. */
  wrapping: number;
}

/** What `subsets` and `deadwood` share: they search through the hand, and see only the kinds of its cards. */
interface ByKind {
  /** Cards that it cannot tell apart are one _kind_. Kind -1 is passed over. */
  kinds: Int32Array;
  /** The most cards that the deal can bring it; with steps, the most that it takes. */
  mostCards: number;
}

/** How many sets of the cards meet a condition. */
export interface Subsets extends ByKind {
  op: "subsets";
  condition: SetCondition;
}

export interface SetCondition {
  /** Its measures are by kind, and its letters stand for the `variables` of steps. */
  term: Term;
  variables: number[];
  kindCount: number;
  /** Undefined for sets of any size but 0. */
  size: number | undefined;
}

/** The least that the cards outside melds can be worth. */
export interface Deadwood extends ByKind {
  op: "deadwood";
  deck: MeldDeck;
}

export interface MeldDeck {
  /** By kind. */
  cards: MeldCard[];
  /** Ranks are numbered as the groups of a run are. */
  rankCount: number;
  wrapping: number;
}

/** A rank or a suit of -1 is none. */
export interface MeldCard {
  rank: number;
  suit: number;
  value: number;
  isWild: boolean;
}

export type Combination = Subsets | Deadwood;

/** A term that looks at the cards. */
export type Measure = Total | Extreme | Grouping | Combination;

/** A measure of the cards that pass a test. The test is of one card, and its letters stand for `numbers`. */
export interface Filtered {
  op: "filtered";
  measure: Measure;
  test: Term;
  numbers: Term[];
}

/**
 * These look at the cards drawn from the deck, in order. Their measures are by card, and their tests are of one card as
 * it is drawn. steps/order.ts spells them as steps.
 */
export type OrderTerm =
  /** A measure of the cards that passed the test. */
  | { op: "drawn"; test: Term; measure: Measure }
  /** Their values, joined; 0 if there were none. */
  | { op: "fold"; test: Term; value: Term; join: "add" | "min" | "max" }
  /** The most cards in a row that passed the test, and of which each but the first continued the row. */
  | { op: "streak"; test: Term; continues: Term }
  // Only inside those three. An age of 0 is the card that is being drawn, 1 the card before it, and so on.
  | { op: "position" }
  | { op: "recent"; ages: number[]; measure: Measure };

export type Term =
  | Measure
  | Filtered
  | OrderTerm
  /** A number that steps keep. */
  | { op: "variable"; index: number }
  | { op: "constant"; value: number }
  /** Largest first, without zeros. */
  | { op: "constant-shape"; sizes: number[] }
  /** A rule's value is 0 for Nothing, 1 for the game's last rule, and so on upwards. Without `piles`, of the whole hand. */
  | { op: "score" | "rule"; piles?: number[] }
  /** In a score: the value of the rank that a letter of the pattern takes. */
  | { op: "letter"; index: number }
  | { op: Operation; terms: Term[] }
  | { op: "compare"; terms: Term[]; signs: Comparison[] };

/** What a question comes to for one deal. Only a shape is text. */
export type Value = number | string;

export const OPERATIONS = {
  add: (a: number, b: number) => a + b,
  multiply: (a: number, b: number) => a * b,
  remainder(a: number, b: number): number {
    const rest = b === 0 ? 0 : a % b;
    return rest < 0 ? rest + Math.abs(b) : rest;
  },
  min: (a: number, b: number) => Math.min(a, b),
  max: (a: number, b: number) => Math.max(a, b),
  and: (a: number, b: number): number => (a !== 0 && b !== 0 ? 1 : 0),
  or: (a: number, b: number): number => (a !== 0 || b !== 0 ? 1 : 0),
};

export type Operation = keyof typeof OPERATIONS;

/** A bit each for whether a comparison holds when its left side is the lower, when they are equal, and when it is the higher. */
export const COMPARISONS = { "<": 1, "=": 2, "<=": 3, ">": 4, "!=": 5, ">=": 6 } as const;

export type Comparison = keyof typeof COMPARISONS;

export function holds(comparison: number, left: Value, right: Value): boolean {
  return (comparison & (left === right ? 2 : left < right ? 1 : 4)) !== 0;
}

export function shapeText(sizes: readonly number[]): string {
  return sizes.join("-") || "0";
}

/** A term that is no operation on others. */
export type Leaf = Exclude<Term, { terms: Term[] }>;

export function leavesOf(terms: readonly (Term | undefined)[]): Leaf[] {
  return terms.flatMap((term) => (term && "terms" in term ? leavesOf(term.terms) : (term ?? [])));
}

/** The same term with other leaves. */
export function withLeaves(term: Term, change: (leaf: Leaf) => Term): Term {
  return "terms" in term ? { ...term, terms: term.terms.map((part) => withLeaves(part, change)) } : change(term);
}

export function isMeasure(term: Term): term is Measure {
  return "weights" in term || "values" in term || "groups" in term || "kinds" in term;
}

/** The same, without those that are written more than once. */
export function differentMeasures(terms: readonly (Term | undefined)[]): Measure[] {
  return [...new Map(measuresOf(terms).map((measure) => [textOfMeasure(measure), measure])).values()];
}

const textOfMeasure = onceEach((measure: Measure) => JSON.stringify(measure));

export function combinationsOf(terms: readonly (Term | undefined)[]): Combination[] {
  return leavesOf(terms).filter((leaf) => "kinds" in leaf);
}

export function measuresOf(terms: readonly (Term | undefined)[]): Measure[] {
  return leavesOf(terms).filter(isMeasure);
}

/** A measure's array, and the entry in it for a card that makes no difference. */
export function tableOfMeasure(measure: Measure): [table: Float64Array | Int32Array, neutral: number] {
  if ("weights" in measure) return [measure.weights, 0];
  return "values" in measure ? [measure.values, NaN] : ["groups" in measure ? measure.groups : measure.kinds, -1];
}

/** The same kind of measure, with another array. */
export function withTable<Kind extends Measure>(
  measure: Kind,
  length: number,
  entryAt: (index: number) => number,
): Kind {
  const key = (["weights", "values", "groups", "kinds"] as const).find((name) => name in measure)!;
  const table = key === "groups" || key === "kinds" ? new Int32Array(length) : new Float64Array(length);
  for (let index = 0; index < length; index++) table[index] = entryAt(index);
  return { ...measure, [key]: table };
}

/** Whether a term uses `score` or `rule`. */
export function readsOutcome(terms: readonly (Term | undefined)[]): boolean {
  return leavesOf(terms).some(({ op }) => op === "score" || op === "rule");
}

/** Whether a term needs more than a snapshot of the piles, so that only a game of steps can answer it. */
export function needsSteps(terms: readonly (Term | undefined)[]): boolean {
  return leavesOf(terms).some((leaf) => "test" in leaf || "piles" in leaf || leaf.op === "variable");
}

export function readsOrder(test: Term): boolean {
  return leavesOf([test]).some(({ op }) => op === "position" || op === "recent");
}

export function readsLetters(term: Term): boolean {
  return leavesOf([term]).some(({ op }) => op === "letter");
}

export function constant(value: number): Term {
  return { op: "constant", value };
}

export function compared(left: Term, sign: Comparison, right: number): Term {
  return { op: "compare", terms: [left, constant(right)], signs: [sign] };
}

export function allOf(conditions: Term[]): Term {
  return conditions.length === 1 ? conditions[0] : { op: "and", terms: conditions };
}

/** The parts of an `and` or an `or`, however they are bracketed. Any other term is its own one part. */
export function operandsOf(term: Term, op: "and" | "or"): Term[] {
  return term.op === op ? term.terms.flatMap((part) => operandsOf(part, op)) : [term];
}

/** How many of the chosen placed cards there are. */
export function countTerm(chosen: readonly boolean[]): Total {
  return { op: "total", start: 0, weights: new Float64Array(chosen.map(Number)) };
}

/** Totals and constants are added up here and now, so that the counter has one running value for them all. */
export function sumOf(terms: readonly Term[]): Term {
  const others: Term[] = [];
  let start = 0;
  let weights: Float64Array | undefined;
  for (const term of terms) {
    if (term.op === "constant") start += term.value;
    else if (term.op !== "total") others.push(term);
    else {
      start += term.start;
      weights = weights?.map((weight, card) => weight + term.weights[card]) ?? term.weights;
    }
  }
  const joined: Term = weights ? { op: "total", start, weights } : constant(start);
  return others.length === 0 ? joined : { op: "add", terms: [joined, ...others] };
}

export function timesConstant(term: Term, factor: number): Term {
  if (factor === 1) return term;
  if (term.op === "constant") return constant(term.value * factor);
  if (term.op !== "total") return { op: "multiply", terms: [term, constant(factor)] };
  return { op: "total", start: term.start * factor, weights: term.weights.map((weight) => weight * factor) };
}
