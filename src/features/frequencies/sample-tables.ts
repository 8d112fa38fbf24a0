import type { Provenance } from "../../engine/plan/sampling.js";
import { criticalZ } from "../../engine/stats/distributions.js";
import { type Fit, goodnessOfFit } from "../../engine/stats/fit.js";
import { wilsonInterval, zScore } from "../../engine/stats/interval.js";
import { type Summary, summarize } from "../../engine/stats/summary.js";
import { addCount, entriesOf, rowTotal, type Tally, type TallyEntry, totalOf } from "../../engine/tally.js";
import { RESULT_FORMAT, type Subject, subjectOf } from "../../formats/result.js";
import { type Game, ruleName } from "../../model/game.js";
import { labelOf } from "../../model/label.js";
import type { Situation } from "../../model/situation.js";
import { type ReturnEstimate, returnEstimate } from "./returns.js";
import { ruleRows, runningTotals } from "./rows.js";

/** All but the counts are null in a shard without hands; `exact` and `z` also where the exact table is left out. */
export interface Estimate {
  count: number;
  total: number;
  probability: number | null;
  ci_low: number | null;
  ci_high: number | null;
  exact: number | null;
  z: number | null;
  at_least: number | null;
}

export interface SampleRuleRow extends Estimate {
  rule: string;
}

export interface SampleScoreRow extends SampleRuleRow {
  score: number;
  label: string;
}

export interface SampleStatistics {
  total: number;
  rules: SampleRuleRow[];
  scores: SampleScoreRow[];
  summary: Summary;
  fit: Fit | null;
}

/** Any tally of hands beside the exact values, whether we dealt them or not. */
export interface SampleResult extends Subject, SampleStatistics {
  confidence: number;
  /** Present under best play. */
  return?: ReturnEstimate | null;
}

/** Sets samples of one game beside its exact tally, if there is one. */
export class SampleTables {
  private readonly exactTotal: number;
  private readonly exactRuleCounts: number[];
  private readonly exactEntries: TallyEntry[];
  private readonly z: number;

  constructor(
    private readonly game: Game,
    private readonly exact: Tally | undefined,
    confidence: number,
  ) {
    this.exactTotal = totalOf(exact ?? []);
    this.exactRuleCounts = ruleRows(game, exact).map((rule) => rowTotal(exact ?? [], rule));
    this.exactEntries = entriesOf(exact ?? []);
    this.z = criticalZ(confidence);
  }

  /** Several runs must all have a row for Nothing if any has such a hand, so each passes their sum as `rowsLike`. */
  rules(sample: Tally, rowsLike: Tally = sample): SampleRuleRow[] {
    const total = totalOf(sample);
    const hasExactNothing = this.exactRuleCounts.length > this.game.rules.length;
    const rows = ruleRows(this.game, hasExactNothing ? this.exact : rowsLike).map((rule) => ({
      count: rowTotal(sample, rule),
    }));
    return runningTotals(rows).map((upTo, rule) => ({
      rule: ruleName(this.game, rule),
      ...this.estimate(rows[rule].count, upTo, total, this.exactRuleCounts[rule] ?? 0),
    }));
  }

  scores(sample: Tally): SampleScoreRow[] {
    const total = totalOf(sample);
    const listed = sample.map((counts) => new Map(counts));
    for (const { rule, score } of this.exactEntries) addCount(listed, rule, score, 0);
    const entries = entriesOf(listed);
    return runningTotals(entries).map((upTo, row) => {
      const { rule, score, count } = entries[row];
      return {
        score,
        rule: ruleName(this.game, rule),
        ...this.estimate(count, upTo, total, this.exact?.[rule]?.get(score) ?? 0),
        label: labelOf(this.game, rule, score),
      };
    });
  }

  statistics(sample: Tally): SampleStatistics {
    return {
      total: totalOf(sample),
      rules: this.rules(sample),
      scores: this.scores(sample),
      summary: summarize(entriesOf(sample), this.game.ranked),
      fit: this.fit(sample),
    };
  }

  /** Over rules. */
  private fit(sample: Tally): Fit | null {
    if (!this.exact) return null;
    const total = totalOf(sample);
    return goodnessOfFit(
      this.exactRuleCounts.map((count, rule) => ({
        observed: rowTotal(sample, rule),
        expected: total * (count / this.exactTotal),
      })),
    );
  }

  private estimate(count: number, upTo: number, total: number, exactCount: number): Estimate {
    const exact = this.exact ? exactCount / this.exactTotal : null;
    if (total === 0)
      return { count, total, probability: null, ci_low: null, ci_high: null, exact, z: null, at_least: null };
    const { low, high } = wilsonInterval(count, total, this.z);
    const z = exact === null ? null : zScore(count, total, exact);
    return { count, total, probability: count / total, ci_low: low, ci_high: high, exact, z, at_least: upTo / total };
  }
}

export interface SimulationResult extends SampleResult, Provenance {
  format: typeof RESULT_FORMAT;
  kind: "simulation";
  rules: (SampleRuleRow & { seed: string })[];
  scores: (SampleScoreRow & { seed: string })[];
}

export function simulationResult(
  situation: Situation,
  sample: Tally,
  exact: Tally | undefined,
  provenance: Provenance,
): SimulationResult {
  const { seed, confidence } = provenance;
  const statistics = new SampleTables(situation.game, exact, confidence).statistics(sample);
  return {
    format: RESULT_FORMAT,
    kind: "simulation",
    ...subjectOf(situation),
    ...provenance,
    ...statistics,
    rules: statistics.rules.map((row) => ({ ...row, seed })),
    scores: statistics.scores.map((row) => ({ ...row, seed })),
    ...(situation.redraw && { return: returnEstimate(sample, exact, confidence) }),
  };
}
