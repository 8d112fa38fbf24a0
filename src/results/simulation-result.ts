import type { Situation } from "../game/situation.js";
import type { Fit } from "../stats/fit.js";
import type { Summary } from "../stats/summary.js";
import { type Tally, totalOf } from "../stats/tally.js";
import { RESULT_FORMAT, type Subject, subjectOf } from "./common.js";
import { type SampleRuleRow, type SampleScoreRow, SampleTables } from "./sample-tables.js";

/** How a sample was drawn: enough to draw it again. */
export interface Provenance {
  seed: string;
  /** Names the random stream. */
  sampler: string;
  confidence: number;
  /** False if the run was interrupted. It then equals a whole run of `total` hands. */
  complete: boolean;
}

export interface SimulationResult extends Subject, Provenance {
  format: typeof RESULT_FORMAT;
  kind: "simulation";
  total: number;
  rules: (SampleRuleRow & { seed: string })[];
  scores: (SampleScoreRow & { seed: string })[];
  summary: Summary;
  fit: Fit | null;
}

export function simulationResult(
  situation: Situation,
  sample: Tally,
  exact: Tally | undefined,
  { seed, sampler, confidence, complete }: Provenance,
): SimulationResult {
  const tables = new SampleTables(situation.game, exact, confidence);
  return {
    format: RESULT_FORMAT,
    kind: "simulation",
    ...subjectOf(situation),
    seed,
    sampler,
    confidence,
    complete,
    total: totalOf(sample),
    rules: tables.rules(sample).map((row) => ({ ...row, seed })),
    scores: tables.scores(sample).map((row) => ({ ...row, seed })),
    summary: tables.summary(sample),
    fit: tables.fit(sample),
  };
}
