import { sum } from "../../../basics/combinatorics.js";
import type { ExactResult, ExactScoreRow } from "../../frequencies/exact-result.js";

/** More bars than this would be thinner than two pixels. */
const MOST_BARS = 320;
/** A rule with few scores is stretched to about this share of the axis, or a royal flush could not be seen. */
const LEAST_RULE_SHARE = 1 / 24;

/** A stretch of the score axis, which runs from 0 to 1. */
export interface Span {
  from: number;
  to: number;
  ruleIndex: number;
}

export interface ScoreBar extends Span {
  /** The lowest score in the bar, the likeliest, and how many there are. */
  lowest: ExactScoreRow;
  tallest: ExactScoreRow;
  scores: number;
}

/** The scores side by side, lowest first. Where there are too many to draw, neighbours share a bar. */
export function scoreBars({ rules, scores }: ExactResult): ScoreBar[] {
  const ruleIndexes = new Map(rules.map(({ rule }, ruleIndex) => [rule, ruleIndex]));
  const sizes = rules.map(() => 0);
  for (const { rule } of scores) sizes[ruleIndexes.get(rule)!]++;
  const isCrowded = scores.length > MOST_BARS;
  const slots = sizes.map((size) => Math.max(1, isCrowded && size > 0 ? (LEAST_RULE_SHARE * scores.length) / size : 0));
  const length = sum(sizes.map((size, ruleIndex) => size * slots[ruleIndex]));

  const bars: ScoreBar[] = [];
  let covered = 0;
  for (const row of scores.toReversed()) {
    const ruleIndex = ruleIndexes.get(row.rule)!;
    const from = covered / length;
    const to = (covered += slots[ruleIndex]) / length;
    const last = bars.at(-1);
    // A new rule starts a new bar, unless rules alternate so often that there would be no end of bars.
    const mayJoin =
      last && isCrowded && (last.ruleIndex === ruleIndex || bars.length > MOST_BARS * from + rules.length);
    if (mayJoin && last.to - last.from < 1 / MOST_BARS) {
      last.to = to;
      last.scores++;
      if (row.count > last.tallest.count) [last.tallest, last.ruleIndex] = [row, ruleIndex];
    } else bars.push({ from, to, ruleIndex, lowest: row, tallest: row, scores: 1 });
  }
  return bars;
}

/** Neighbouring bars of one rule, joined. */
export function ruleSpans(bars: readonly ScoreBar[]): Span[] {
  const spans: Span[] = [];
  for (const { from, to, ruleIndex } of bars) {
    const last = spans.at(-1);
    if (last?.ruleIndex === ruleIndex) last.to = to;
    else spans.push({ from, to, ruleIndex });
  }
  return spans;
}
