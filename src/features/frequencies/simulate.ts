import { host } from "#host";
import { quickExactHands } from "../../engine/plan/hands.js";
import {
  DEFAULT_SAMPLE_SIZE,
  drawSample,
  planSampling,
  provenanceOf,
  type Sample,
  type SampleOrder,
  type SamplingOptions,
  type SamplingPlan,
} from "../../engine/plan/sampling.js";
import { hitDeviations } from "../../engine/stats/interval.js";
import { rowTotal, type Tally } from "../../engine/tally.js";
import { handTask } from "../../engine/task.js";
import type { Progress, WorkOptions } from "../../engine/work/job.js";
import type { Situation } from "../../model/situation.js";
import { type SimulationResult, simulationResult } from "./sample-tables.js";

export interface SimulateSettings extends SamplingOptions {
  /** Set the exact values beside the estimates, if they can be had quickly. Default true. */
  exact?: boolean;
}

/** Each time that the sample grows, `watch` may ask for the result so far, which is that of a whole run of its size. */
export async function simulate(
  situation: Situation,
  settings: SimulateSettings = {},
  watch?: (soFar: () => SimulationResult) => void,
): Promise<SimulationResult> {
  const plan = planSampling(settings);
  const exact = await exactBeside(situation, settings);
  const { tally, provenance } = await sampleHands(situation, plan, settings, {
    watch: (first) => watch?.(() => simulationResult(situation, first, exact, provenanceOf(plan, true))),
  });
  return simulationResult(situation, tally, exact, provenance);
}

/** A wait shorter than this goes unreported, so that progress usually speaks of dealt hands alone. */
const SILENT_MS = 750;

export async function exactBeside(situation: Situation, settings: SimulateSettings): Promise<Tally | undefined> {
  const { exact = true, hands = DEFAULT_SAMPLE_SIZE, threads, signal } = settings;
  const start = host.now();
  const onProgress = ({ done, total }: Progress): void => {
    if (host.now() - start > SILENT_MS)
      settings.onProgress?.({ done: 0, total: hands, preparing: done / total, beforeSample: true });
  };
  return exact ? quickExactHands(situation, { threads, signal, onProgress }) : undefined;
}

export function sampleHands(
  situation: Situation,
  plan: SamplingPlan,
  work: WorkOptions,
  order: Pick<SampleOrder, "blocks" | "watch"> = {},
): Promise<Sample> {
  const largestDeviations = (tally: Tally, hands: number): number =>
    Math.max(...Array.from(tally.keys(), (rule) => hitDeviations(rowTotal(tally, rule), hands)));
  return drawSample({ task: handTask(situation), largestDeviations, ...order }, plan, work);
}
