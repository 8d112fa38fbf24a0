import type { Provenance } from "../../engine/sample/sampling.js";
import type { Tally } from "../../engine/tally.js";
import { RESULT_FORMAT, subjectOf } from "../../formats/result.js";
import type { Situation } from "../../model/situation.js";
import { type SampleResult, type SampleRuleRow, type SampleScoreRow, SampleTables } from "./sample-tables.js";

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
  { seed, sampler, confidence, complete }: Provenance,
): SimulationResult {
  const figures = new SampleTables(situation.game, exact, confidence).figures(sample);
  return {
    format: RESULT_FORMAT,
    kind: "simulation",
    ...subjectOf(situation),
    seed,
    sampler,
    confidence,
    complete,
    ...figures,
    rules: figures.rules.map((row) => ({ ...row, seed })),
    scores: figures.scores.map((row) => ({ ...row, seed })),
  };
}
