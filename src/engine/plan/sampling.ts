import { InputError } from "../../basics/errors.js";
import { fraction, wholeNumber } from "../../basics/number-input.js";
import type { Value } from "../../model/questions/term.js";
import { dealsInBlocks, type Source, type SourceOptions, samplerName, sourceOf } from "../sample/source.js";
import { FIRST_RUN } from "../sample/stream.js";
import { criticalZ } from "../stats/distributions.js";
import { DEFAULT_CONFIDENCE, halfWidth } from "../stats/interval.js";
import { addTally, type Tally } from "../tally.js";
import { drawsOf, type GameTask, type SampledTask, type TallyOf } from "../task.js";
import type { WorkOptions } from "../work/job.js";
import { runJob } from "../work/run-job.js";
import { sampleJob } from "./sample-jobs.js";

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

/** How a sample was drawn: enough to draw it again. */
export interface Provenance {
  seed: string;
  /** Names the random stream. */
  sampler: string;
  confidence: number;
  /** False if the run was interrupted. It then equals a whole run of `total` hands. */
  complete: boolean;
}

export interface Sample<T extends SampledTask = GameTask> {
  tally: TallyOf<T>;
  deals: number;
  provenance: Provenance;
}

export interface SampleOrder<T extends SampledTask = GameTask> {
  task: T;
  /** The largest sum of squared deviations among the estimates that have an interval. More deals never lower it. */
  largestDeviations(tally: TallyOf<T>, deals: number): number;
  /** How many of a tally's deals the estimates rest on, if not all. */
  kept?(tally: TallyOf<T>): number;
  /** Sees the tally as it grows, and may throw to give the sample up. */
  watch?(tally: TallyOf<T>, deals: number): void;
  /** Only the blocks from `first` up to, but without, `end`. */
  blocks?: { first: number; end: number };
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

/**
 * Adds up blocks in order until the plan is met or the signal aborts. Either way the result is a run's first blocks.
 * An abort before the first is done throws.
 */
export async function drawSample<T extends SampledTask>(
  order: SampleOrder<T>,
  plan: SamplingPlan,
  work: WorkOptions,
): Promise<Sample<T>> {
  type Part = Map<number, TallyOf<T>>;
  const job = { ...sampleJob(order.task, plan.source), ...order.blocks };
  const draws = drawsOf(order.task);
  const { source, precision } = plan;
  const z = criticalZ(plan.confidence);
  const planned = dealsInBlocks(source, draws, job.first, job.end - job.first);
  const tally = [] as Tally as TallyOf<T>;
  let [deals, kept, deviations] = [0, 0, 0];
  const keptIn = (part: Part, first: number, count: number): number =>
    order.kept?.(part.get(FIRST_RUN)!) ?? dealsInBlocks(source, draws, first, count);
  const add = (part: Part, first: number, count: number): void => {
    addTally<Value>(tally, part.get(FIRST_RUN)!);
    deals += dealsInBlocks(source, draws, first, count);
    kept += keptIn(part, first, count);
    if (precision !== undefined) deviations = order.largestDeviations(tally, kept);
    order.watch?.(tally, deals);
  };
  const isPreciseAt = (size: number): boolean =>
    precision !== undefined && size > 0 && halfWidth(deviations, size, z) <= precision;

  const report = (): void => {
    const needed =
      precision === undefined || kept === 0
        ? planned
        : Math.ceil((deviations / kept) * (z / precision) ** 2 * (deals / kept));
    work.onProgress?.({ done: deals, total: isPreciseAt(kept) ? deals : Math.max(deals, Math.min(planned, needed)) });
  };

  for await (const { first, count, part } of runJob(job, work, report)) {
    // The run must stop at the same block however the slices fall, so a slice that may hold the stop is dealt again,
    // a block at a time. Deviations only grow: if those so far miss the precision at the slice's end, it holds none.
    if (count > 1 && isPreciseAt(kept + keptIn(part, first, count))) {
      const end = deals + dealsInBlocks(source, draws, first, count);
      try {
        for await (const block of runJob({ ...job, first, end: first + count, sliceSize: 1 }, work, report)) {
          add(block.part, block.first, 1);
          if (isPreciseAt(kept)) break;
        }
      } catch (error) {
        if (!work.signal?.aborted || deals === 0) throw error;
      }
      if (deals < end && !isPreciseAt(kept)) break;
    } else add(part, first, count);
    report();
    if (isPreciseAt(kept)) return { tally, deals, provenance: provenanceOf(plan, true) };
  }
  return { tally, deals, provenance: provenanceOf(plan, deals === planned) };
}
