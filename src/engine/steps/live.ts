// What the rest of a game can still tell of a state. States that agree in that have the same future, and merge.

import {
  isMeasure,
  type Measure,
  measuresOf,
  sumOf,
  type Term,
  tableOfMeasure,
  timesConstant,
} from "../../model/questions/term.js";
import { allLeaves, numbersIn } from "../../model/steps/program.js";
import { type LottedTask, slotsOf } from "./lots.js";

/** A weighted sum of counts. All values from `cap` up have the same future. */
export interface LiveTotal {
  weights: Float64Array;
  cap: number;
}

/** Past this many, totals are no saving over the counts that they are made of. */
const MOST_TOTALS = 128;

export class Live {
  constructor(
    /** By slot: its class, or -1. The number of cards in each class is live. Classes are numbered as they first come up. */
    public classes: Int32Array,
    /** By their weights as text. */
    public totals = new Map<string, LiveTotal>(),
    /** By variable: its cap. */
    readonly variables = new Map<number, number>(),
  ) {}

  copy(): Live {
    return new Live(this.classes, new Map(this.totals), new Map(this.variables));
  }

  /** Splits the classes so that slots with different labels are in different ones. A slot without a label needs none. */
  split(labelOf: (slot: number) => string | number | undefined): void {
    const numbers = new Map<string, number>();
    this.classes = this.classes.map((old, slot) => {
      const label = labelOf(slot);
      if (old < 0 && label === undefined) return -1;
      const key = `${old} ${label}`;
      return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
    });
  }

  addTotal({ weights, cap }: LiveTotal): void {
    if (weights.every((weight) => weight === 0)) return;
    const key = weights.join();
    this.totals.set(key, { weights, cap: Math.max(cap, this.totals.get(key)?.cap ?? -Infinity) });
  }

  addVariable(index: number, cap: number): void {
    this.variables.set(index, Math.max(cap, this.variables.get(index) ?? -Infinity));
  }

  /** Adds all that is live in another, and tells whether that was anything new. */
  join(other: Live): boolean {
    const before = this.text();
    this.split((slot) => (other.classes[slot] < 0 ? undefined : other.classes[slot]));
    for (const total of other.totals.values()) this.addTotal(total);
    for (const [index, cap] of other.variables) this.addVariable(index, cap);
    if (this.totals.size > MOST_TOTALS)
      for (const { weights } of this.totals.values()) this.split((slot) => weights[slot] || undefined);
    for (const [key, { weights }] of this.totals) if (this.follows(weights)) this.totals.delete(key);
    return this.text() !== before;
  }

  /** Adds what a term reads. Its values from `cap` up make no difference to whatever uses it. */
  use(term: Term, task: LottedTask, cap = Infinity): void {
    const use = (part: Term, partCap?: number): void => this.use(part, task, partCap);
    switch (term.op) {
      case "variable":
        return this.addVariable(term.index, cap);
      case "total":
        return this.addTotal({ weights: term.weights, cap: cap - term.start });
      case "highest":
      case "lowest": {
        // Whether there is a card at or past each value: far fewer states than which values there are.
        const sign = term.op === "highest" ? 1 : -1;
        const thresholds = [...new Set(term.values)].filter((value) => !Number.isNaN(value));
        return this.usePresence(term, thresholds, (value, threshold) => sign * value >= sign * threshold);
      }
      case "distinct":
      case "run":
        return this.usePresence(
          term,
          [...new Set(term.groups)].filter((group) => group >= 0),
          (a, b) => a === b,
        );
      case "most":
      case "shape":
      case "subsets":
      case "deadwood":
        for (const number of numbersIn(term)) use(number);
        return this.splitBy([term]);
      case "filtered":
        for (const number of numbersIn(term)) use(number);
        return this.splitBy([term.measure, ...measuresOf([term.test])]);
      case "score":
      case "rule": {
        const piles = term.piles ?? [...task.program.piles.keys()].slice(0, task.program.deck);
        const [lots, tables] = [task.lots.length, task.scored.map((measure) => tableOfMeasure(measure)[0])];
        // A rule may read a card otherwise on the board than among the own cards.
        const labels = task.lots.map((_, lot) => tables.map((table) => [table[lot], table[lots + lot]]).join());
        return this.split((slot) =>
          piles.includes(Math.floor(slot / lots)) ? `${Math.floor(slot / lots)} ${labels[slot % lots]}` : undefined,
        );
      }
      case "compare": {
        const { terms } = term;
        // Red > Black needs one total, their difference, rather than two.
        if (terms.length === 2 && terms.every(({ op }) => op === "total"))
          return use(sumOf([terms[0], timesConstant(terms[1], -1)]));
        // Beside 3, all that is above 3 is alike.
        const capBeside = (side?: Term): number => (side ? (constantValue(side) ?? Infinity) + 1 : -Infinity);
        return terms.forEach((side, index) =>
          use(side, Math.max(capBeside(terms[index - 1]), capBeside(terms[index + 1]))),
        );
      }
      case "add":
        // The cap holds for a part if no other can take anything away.
        return term.terms.forEach((part, index) =>
          use(part, term.terms.toSpliced(index, 1).every(isNeverNegative) ? cap : Infinity),
        );
      default:
        for (const part of "terms" in term ? term.terms : [])
          use(part, term.op === "min" || term.op === "max" ? cap : Infinity);
    }
  }

  /** Whether anything that a term reads is live. */
  touches(term: Term): boolean {
    const isLive = (slot: number): boolean =>
      this.classes[slot] >= 0 || [...this.totals.values()].some(({ weights }) => weights[slot] !== 0);
    return allLeaves([term]).some((leaf) =>
      leaf.op === "variable" ? this.variables.has(leaf.index) : isMeasure(leaf) && slotsOf(leaf).some(isLive),
    );
  }

  /** Classes for the slots that the first measure looks at, as fine as all the measures need. */
  private splitBy(measures: Measure[]): void {
    const [slots, tables] = [new Set(slotsOf(measures[0])), measures.map((measure) => tableOfMeasure(measure)[0])];
    this.split((slot) => (slots.has(slot) ? tables.map((table) => table[slot]).join() : undefined));
  }

  private usePresence(measure: Measure, values: number[], counts: (entry: number, value: number) => boolean): void {
    if (values.length > MOST_TOTALS / 2) return this.splitBy([measure]);
    const [table] = tableOfMeasure(measure);
    for (const value of values)
      this.addTotal({ weights: Float64Array.from(table, (entry) => Number(counts(entry, value))), cap: 1 });
  }

  /** Whether the classes' counts settle a total. */
  private follows(weights: Float64Array): boolean {
    const byClass = new Map([[-1, 0]]);
    return this.classes.every(
      (number, slot) => (byClass.get(number) ?? byClass.set(number, weights[slot]).get(number)) === weights[slot],
    );
  }

  private text(): string {
    return JSON.stringify([
      this.classes.join(),
      Array.from(this.totals, ([key, { cap }]) => [key, cap]),
      [...this.variables],
    ]);
  }
}

function constantValue(term: Term): number | undefined {
  if (term.op === "add" && term.terms.length === 1) return constantValue(term.terms[0]);
  return term.op === "constant" ? term.value : undefined;
}

function isNeverNegative(term: Term): boolean {
  if (term.op === "constant") return term.value >= 0;
  if (term.op === "total") return term.start >= 0 && term.weights.every((weight) => weight >= 0);
  if (term.op === "add" || term.op === "multiply") return term.terms.every(isNeverNegative);
  return ["compare", "and", "or", "remainder", "distinct", "most", "run"].includes(term.op);
}
