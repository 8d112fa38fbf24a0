import { host } from "#host";
import { quickExactTally } from "../../engine/exact/exact-tally.js";
import { SAMPLE_HANDS } from "../../engine/sample/jobs.js";
import {
  DEFAULT_SAMPLE_SIZE,
  drawSample,
  planSampling,
  type Sample,
  type SamplingOptions,
  type SamplingPlan,
} from "../../engine/sample/sampling.js";
import { blockCount } from "../../engine/sample/source.js";
import { hitDeviations } from "../../engine/stats/interval.js";
import { addTally, ruleCount, type Tally } from "../../engine/tally.js";
import type { Progress, WorkOptions } from "../../engine/work/job.js";
import type { Situation } from "../../model/situation.js";
import { type SimulationResult, simulationResult } from "./simulation-result.js";

export interface SimulateSettings extends SamplingOptions {
  /** Set the exact values beside the estimates, if they can be had quickly. Default true. */
  exact?: boolean;
}

export async function simulate(situation: Situation, settings: SimulateSettings = {}): Promise<SimulationResult> {
  const plan = planSampling(settings);
  const exact = await exactBeside(situation, settings);
  const { tally, provenance } = await sampleHands(situation, plan, settings);
  return simulationResult(situation, tally, exact, provenance);
}

/** A wait shorter than this goes unreported, so that progress usually speaks of dealt hands alone. */
const SILENT_MS = 1000;

export async function exactBeside(situation: Situation, settings: SimulateSettings): Promise<Tally | undefined> {
  const { exact = true, hands = DEFAULT_SAMPLE_SIZE, threads, signal } = settings;
  const start = host.now();
  const onProgress = ({ done, total }: Progress): void => {
    if (host.now() - start > SILENT_MS) settings.onProgress?.({ done: 0, total: hands, preparing: done / total });
  };
  return exact ? quickExactTally(situation, { threads, signal, onProgress }) : undefined;
}

/** Deals the plan's blocks, or just those from `first` up to `end`. */
export function sampleHands(
  situation: Situation,
  plan: SamplingPlan,
  work: WorkOptions,
  { first, end } = { first: 0, end: blockCount(plan.source, situation.draw) },
): Promise<Sample<Tally>> {
  const sampled = {
    job: { kind: SAMPLE_HANDS, spec: { situation, source: plan.source }, first, end },
    draws: situation.draw,
    empty: (): Tally => [],
    add: addTally,
    largestDeviations: (tally: Tally, hands: number): number =>
      Math.max(...Array.from(tally.keys(), (rule) => hitDeviations(ruleCount(tally, rule), hands))),
  };
  return drawSample(sampled, plan, work);
}
