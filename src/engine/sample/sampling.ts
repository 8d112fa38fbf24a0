import { InputError } from "../../basics/errors.js";
import { fraction, wholeNumber } from "../../basics/ranges.js";
import type { Provenance } from "../../features/frequencies/simulation-result.js";
import { criticalZ } from "../stats/distributions.js";
import { DEFAULT_CONFIDENCE, halfWidth } from "../stats/interval.js";
import type { Job, Runner, WorkOptions } from "../work/job.js";
import { runJob } from "../work/run-job.js";
import { dealsInBlocks, type Source, type SourceOptions, samplerName, sourceOf } from "./source.js";

export const DEFAULT_SAMPLE_SIZE = 1_000_000;

export interface SamplingOptions extends SourceOptions, WorkOptions {
  /** How many to deal. Default a million, or with `precision` as many as that takes. */
  hands?: number;
  /** Of the intervals, between 0 and 1. Default 0.95. */
  confidence?: number;
  /** Stop at the end of the first block where every half-width is at most this. */
  precision?: number;
}

export interface SamplingPlan {
  source: Source;
  confidence: number;
  precision: number | undefined;
}

/** A job whose units are blocks, and how its tallies add. */
export interface Sampled<Spec, Part> {
  job: Job<Spec, Part>;
  /** Cards in a deal. */
  draws: number;
  empty(): Part;
  /** Adds `part` into `tally`. */
  add(tally: Part, part: Part): void;
  /** The largest sum of squared deviations among the figures that have an interval. More deals never lower it. */
  largestDeviations(tally: Part, deals: number): number;
}

export interface Sample<Part> {
  tally: Part;
  deals: number;
  provenance: Provenance;
}

export function planSampling(options: SamplingOptions): SamplingPlan {
  const confidence = fraction("confidence", options.confidence ?? DEFAULT_CONFIDENCE);
  const precision = options.precision === undefined ? undefined : fraction("precision", options.precision);
  const size = options.hands ?? (precision === undefined ? DEFAULT_SAMPLE_SIZE : Number.MAX_SAFE_INTEGER);
  wholeNumber("the number of hands", size, 1);
  if (
    precision !== undefined &&
    options.hands === undefined &&
    halfWidth(size / 4, size, criticalZ(confidence)) > precision
  ) {
    throw new InputError(`a precision of ${precision} may take more than the 2^53 - 1 hands that can be counted`);
  }
  return { source: sourceOf(options, size), confidence, precision };
}

export function provenanceOf({ source, confidence }: SamplingPlan, complete: boolean): Provenance {
  return { seed: source.seed, sampler: samplerName(source.rng), confidence, complete };
}

/** Adds up blocks in order until the plan is met or the signal aborts. Either way the result is a run's first blocks. */
export async function drawSample<Spec, Part>(
  sampled: Sampled<Spec, Part>,
  plan: SamplingPlan,
  work: WorkOptions,
): Promise<Sample<Part>> {
  const { job, draws } = sampled;
  const { source, precision } = plan;
  const z = criticalZ(plan.confidence);
  const planned = dealsInBlocks(source, draws, job.first, job.end - job.first);
  const tally = sampled.empty();
  let deals = 0;
  let deviations = 0;
  let rerun: Runner<Part> | undefined;
  const add = (part: Part, first: number, count: number): void => {
    sampled.add(tally, part);
    deals += dealsInBlocks(source, draws, first, count);
    if (precision !== undefined) deviations = sampled.largestDeviations(tally, deals);
  };
  const isPreciseAt = (size: number): boolean => precision !== undefined && halfWidth(deviations, size, z) <= precision;

  for await (const { first, count, part } of runJob(job, work)) {
    // With the deviations so far and the deals at its end, a slice looks at least as precise as any point inside it.
    // If that is precise enough, the stop may lie inside, so the slice is dealt again, a block at a time.
    if (count > 1 && isPreciseAt(deals + dealsInBlocks(source, draws, first, count))) {
      rerun ??= job.kind.prepare(job.spec);
      for (let block = first; block < first + count && (deals === 0 || !isPreciseAt(deals)); block++) {
        add(rerun(block, 1), block, 1);
      }
    } else add(part, first, count);

    const needed = precision === undefined ? planned : Math.ceil((deviations / deals) * (z / precision) ** 2);
    work.onProgress?.({ done: deals, total: isPreciseAt(deals) ? deals : Math.max(deals, Math.min(planned, needed)) });
    if (isPreciseAt(deals)) return { tally, deals, provenance: provenanceOf(plan, true) };
  }
  return { tally, deals, provenance: provenanceOf(plan, deals === planned) };
}
