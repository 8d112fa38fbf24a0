import { moments, type Summary, summarize } from "../../engine/stats/summary.js";
import { entriesOf, rowTotal, type Tally, totalOf } from "../../engine/tally.js";
import { RESULT_FORMAT, type Subject, subjectOf } from "../../formats/result.js";
import { ruleName } from "../../model/game.js";
import { labelOf } from "../../model/label.js";
import type { Situation } from "../../model/situation.js";
import { ruleRows, runningTotals } from "./rows.js";

interface Frequency {
  count: number;
  total: number;
  probability: number;
  one_in: number | null;
}

export interface ExactRuleRow extends Frequency {
  rule: string;
  at_least: number | null;
  min_score: number | null;
  max_score: number | null;
  mean_score: number | null;
  /** Under best play: the rule's part of the mean score. */
  return?: number;
}

export interface ExactScoreRow extends Frequency {
  score: number;
  rule: string;
  at_least: number;
  label: string;
}

export interface ExactResult extends Subject {
  format: typeof RESULT_FORMAT;
  kind: "exact";
  /** Present when each rule is counted on its own; there are then no scores. */
  overlap?: true;
  total: number;
  rules: ExactRuleRow[];
  scores: ExactScoreRow[];
  summary: Summary;
  /** Present under best play: the mean score, and its variance. */
  return?: number;
  variance?: number;
  /** With a split pot, the hands that make a low. */
  low?: Frequency;
}

export function exactResult(situation: Situation, tally: Tally): ExactResult {
  const { game } = situation;
  const total = totalOf(tally);
  const entries = entriesOf(tally);
  const byRule = ruleRows(game, tally).map((rule) => ({ count: rowTotal(tally, rule) }));
  const summary = summarize(entries, game.ranked);
  const [rulesUpTo, scoresUpTo] = [runningTotals(byRule), runningTotals(entries)];
  return {
    format: RESULT_FORMAT,
    kind: "exact",
    ...subjectOf(situation),
    total,
    rules: byRule.map(({ count }, rule) => {
      const ofRule = entries.filter((entry) => entry.rule === rule);
      return {
        rule: ruleName(game, rule),
        ...frequency(count, total),
        at_least: rulesUpTo[rule] / total,
        min_score: ofRule.at(-1)?.score ?? null,
        max_score: ofRule.at(0)?.score ?? null,
        mean_score: game.ranked || count === 0 ? null : moments(ofRule).mean,
        ...(situation.redraw && { return: count === 0 ? 0 : (moments(ofRule).mean * count) / total }),
      };
    }),
    scores: entries.map(({ rule, score, count }, row) => ({
      score,
      rule: ruleName(game, rule),
      ...frequency(count, total),
      at_least: scoresUpTo[row] / total,
      label: labelOf(game, rule, score),
    })),
    summary,
    ...(situation.redraw && { return: summary.mean!, variance: summary.sd! ** 2 }),
  };
}

/** `counts` has one for each rule, and last the hands that match none. */
export function overlapResult(situation: Situation, counts: number[], total: number): ExactResult {
  const blank = { at_least: null, min_score: null, max_score: null, mean_score: null };
  return {
    format: RESULT_FORMAT,
    kind: "exact",
    overlap: true,
    ...subjectOf(situation),
    total,
    rules: counts
      .slice(0, counts.at(-1) === 0 ? -1 : undefined)
      .map((count, rule) => ({ rule: ruleName(situation.game, rule), ...frequency(count, total), ...blank })),
    scores: [],
    summary: { ...summarize([], true), distinct_scores: null },
  };
}

export function frequency(count: number, total: number): Frequency {
  return { count, total, probability: count / total, one_in: count === 0 ? null : total / count };
}
