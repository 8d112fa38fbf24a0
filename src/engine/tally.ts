import { sum } from "../basics/combinatorics.js";

/**
 * Whole-number counts by row and value; the evaluator says what those are. For hands, a row is a rule's place in the
 * game and a value is a score. A row without counts may be a hole. Plain data, so that it can cross between threads.
 */
export type Tally<Value = number> = (Map<Value, number> | undefined)[];

/** One count in a tally of hands. */
export interface TallyEntry {
  rule: number;
  score: number;
  count: number;
}

export function addCount<Value>(tally: Tally<Value>, row: number, value: Value, count: number): void {
  const counts = (tally[row] ??= new Map());
  counts.set(value, (counts.get(value) ?? 0) + count);
}

/** Adds `part` to `tally`, and returns that. */
export function addTally<Value = number>(tally: Tally<Value>, part: Tally<Value>): Tally<Value> {
  for (const [row, counts] of part.entries()) counts?.forEach((count, value) => addCount(tally, row, value, count));
  return tally;
}

/** Highest score first, and on a tie the earlier rule. */
export function entriesOf(tally: Tally): TallyEntry[] {
  const entries: TallyEntry[] = [];
  for (const [rule, counts] of tally.entries()) counts?.forEach((count, score) => entries.push({ rule, score, count }));
  return entries.sort((a, b) => b.score - a.score || a.rule - b.rule);
}

export function rowTotal(tally: Tally<unknown>, row: number): number {
  return sum(tally[row]?.values() ?? []);
}

export function totalOf(tally: Tally): number {
  return sum(Array.from(tally.keys(), (row) => rowTotal(tally, row)));
}

/** From counters that lie by value, and within a value by row. */
export function tallyOfCounters(counters: Uint32Array | Float64Array, rows: number): Tally {
  const tally: Tally = [];
  counters.forEach((count, at) => count > 0 && addCount(tally, at % rows, Math.floor(at / rows), count));
  return tally;
}
