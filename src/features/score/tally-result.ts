import { DEFAULT_CONFIDENCE } from "../../engine/stats/interval.js";
import type { Tally } from "../../engine/tally.js";
import { RESULT_FORMAT, subjectOf } from "../../formats/result.js";
import type { Situation } from "../../model/situation.js";
import { type SampleResult, SampleTables } from "../frequencies/sample-tables.js";

/** Hands that someone else dealt, beside the exact values. */
export interface TallyResult extends SampleResult {
  format: typeof RESULT_FORMAT;
  kind: "tally";
}

export function tallyResult(situation: Situation, sample: Tally, exact: Tally | undefined): TallyResult {
  const confidence = DEFAULT_CONFIDENCE;
  const figures = new SampleTables(situation.game, exact, confidence).figures(sample);
  return { format: RESULT_FORMAT, kind: "tally", ...subjectOf(situation), confidence, ...figures };
}
