import type { Situation } from "../game/situation.js";
import { DEFAULT_CONFIDENCE } from "../stats/interval.js";
import type { Tally } from "../stats/tally.js";
import { RESULT_FORMAT, subjectOf } from "./common.js";
import { type SampleResult, SampleTables } from "./sample-tables.js";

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
