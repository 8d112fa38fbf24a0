import type { Situation } from "../game/situation.js";
import type { Fit } from "../stats/fit.js";
import type { Summary } from "../stats/summary.js";
import { type Tally, totalOf } from "../stats/tally.js";
import { RESULT_FORMAT, type Subject, subjectOf } from "./common.js";
import { type SampleRuleRow, type SampleScoreRow, SampleTables } from "./sample-tables.js";

const CONFIDENCE = 0.95;

/** Hands that someone else dealt, beside the exact values. */
export interface TallyResult extends Subject {
  format: typeof RESULT_FORMAT;
  kind: "tally";
  confidence: number;
  total: number;
  rules: SampleRuleRow[];
  scores: SampleScoreRow[];
  summary: Summary;
  fit: Fit | null;
}

export function tallyResult(situation: Situation, sample: Tally, exact: Tally | undefined): TallyResult {
  const tables = new SampleTables(situation.game, exact, CONFIDENCE);
  return {
    format: RESULT_FORMAT,
    kind: "tally",
    ...subjectOf(situation),
    confidence: CONFIDENCE,
    total: totalOf(sample),
    rules: tables.rules(sample),
    scores: tables.scores(sample),
    summary: tables.summary(sample),
    fit: tables.fit(sample),
  };
}
