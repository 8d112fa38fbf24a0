import { quickExactTally } from "../exact/exact-tally.js";
import type { Situation } from "../game/situation.js";
import { type SimulationResult, simulationResult } from "../results/simulation-result.js";
import { hitDeviations } from "../stats/interval.js";
import { addTally, ruleCount, type Tally } from "../stats/tally.js";
import type { WorkOptions } from "../work/job.js";
import { SAMPLE_HANDS } from "./jobs.js";
import { drawSample, planSampling, type Sample, type SamplingOptions, type SamplingPlan } from "./sampling.js";
import { blockCount } from "./source.js";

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

/** Progress is the sample's alone, so that it counts hands dealt and never runs backwards. */
export async function exactBeside(
  situation: Situation,
  { exact = true, threads, signal }: SimulateSettings,
): Promise<Tally | undefined> {
  return exact ? quickExactTally(situation, { threads, signal }) : undefined;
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
