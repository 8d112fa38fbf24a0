import { sum } from "../basics/combinatorics.js";

/**
 * For each rule, by its place in the game, the number of hands with each score. A rule without hands may be a hole.
 * Plain data, so that it can cross between threads.
 */
export type Tally = (Map<number, number> | undefined)[];

export interface TallyEntry {
  rule: number;
  score: number;
  count: number;
}

export function addHands(tally: Tally, { rule, score, count }: TallyEntry): void {
  const counts = (tally[rule] ??= new Map());
  counts.set(score, (counts.get(score) ?? 0) + count);
}

/** Adds `part` to `tally`, and returns that. */
export function addTally(tally: Tally, part: Tally): Tally {
  for (const [rule, counts] of part.entries()) {
    counts?.forEach((count, score) => addHands(tally, { rule, score, count }));
  }
  return tally;
}

/** Highest score first, and on a tie the earlier rule. */
export function entriesOf(tally: Tally): TallyEntry[] {
  const entries: TallyEntry[] = [];
  for (const [rule, counts] of tally.entries()) counts?.forEach((count, score) => entries.push({ rule, score, count }));
  return entries.sort((a, b) => b.score - a.score || a.rule - b.rule);
}

export function ruleCount(tally: Tally, rule: number): number {
  return sum(tally[rule]?.values() ?? []);
}

export function totalOf(tally: Tally): number {
  return sum(Array.from(tally.keys(), (rule) => ruleCount(tally, rule)));
}
