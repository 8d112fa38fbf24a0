import type { Value } from "../../model/questions/term.js";
import { learnStrategy } from "../best-play/strategy.js";
import { evaluatorOf, type TallyOf, type Task } from "../evaluators/evaluator.js";
import { kernelFor } from "../kernel/kernel.js";
import type { Tally } from "../tally.js";
import { checkpoint } from "../work/checkpoint.js";
import type { Job, JobKind } from "../work/job.js";
import type { Dealer } from "./plain-dealer.js";
import { hasRanges } from "./range-dealer.js";
import { batchesOf, blockCount, dealerFor, dealsInBlocks, repaysKernel, type Source } from "./source.js";
import { blockKey, FIRST_RUN } from "./stream.js";

/** Deals and tallies the first deals of blocks. */
export interface Sampler {
  addBlock(key: string, deals: number): void;
  /** What was dealt since the last call. */
  take(): Tally<Value>;
}

function samplerOf(task: Task, source: Source): Sampler {
  // Even a few deals of ranges may take very many tries.
  const repays = repaysKernel(source) || (source.rng === undefined && hasRanges(task.deal));
  return (repays && kernelSampler(task)) || plainSampler(task, dealerFor(source, task));
}

export function plainSampler(task: Task, dealer: Dealer): Sampler {
  const evaluator = evaluatorOf(task);
  const { draws } = task.deal;
  const oneByOne = (places: Uint16Array, deals: number): void => {
    for (let deal = 0; deal < deals; deal++) {
      evaluator.add(places, deal * draws, 0);
      checkpoint();
    }
  };
  const addBatch = evaluator.addBatch ?? oneByOne;
  return {
    addBlock(key, size) {
      for (const deals of batchesOf(dealer, key, size)) addBatch(dealer.places, deals);
    },
    take: () => evaluator.take(),
  };
}

export function kernelSampler(task: Task): Sampler | undefined {
  return kernelFor(task, "sample");
}

type SampleSpec = { task: Task; source: Source };

/** The units are the first run's blocks, then the second's, and so on. A part has a tally for each run that it touches. */
export const SAMPLE: JobKind<SampleSpec, Map<number, Tally<Value>>> = {
  name: "sample",
  *prepare({ task, source }) {
    if (task.reads === "redraw") yield* learnStrategy(task.game, task.deal);
    const sampler = samplerOf(task, source);
    const { draws } = task.deal;
    const blocks = blockCount(source, draws);
    return (first, count) => {
      const tallies = new Map<number, Tally<Value>>();
      for (let unit = first; unit < first + count; unit++) {
        const [run, block] = [FIRST_RUN + Math.floor(unit / blocks), unit % blocks];
        sampler.addBlock(blockKey(source.seed, run, block), dealsInBlocks(source, draws, block));
        if (block === blocks - 1 || unit === first + count - 1) tallies.set(run, sampler.take());
      }
      return tallies;
    };
  },
};

export function sampleJob<T extends Task>(task: T, source: Source, runs = 1): Job<SampleSpec, Map<number, TallyOf<T>>> {
  const kind = SAMPLE as JobKind<SampleSpec, Map<number, TallyOf<T>>>;
  return { kind, spec: { task, source }, first: 0, end: runs * blockCount(source, task.deal.draws) };
}
