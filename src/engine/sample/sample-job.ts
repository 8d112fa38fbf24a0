import type { Task } from "../evaluators/evaluator.js";
import type { Tally } from "../tally.js";
import type { Job, JobKind } from "../work/job.js";
import { samplerOf } from "./sampler.js";
import type { Source } from "./source.js";
import { blockCount, dealsInBlocks } from "./source.js";
import { blockKey, FIRST_RUN } from "./stream.js";

export interface SampleSpec {
  task: Task;
  source: Source;
}

/** The units are the first run's blocks, then the second's, and so on. A part has a tally for each run that it touches. */
export const SAMPLE: JobKind<SampleSpec, Map<number, Tally>> = {
  name: "sample",
  prepare({ task, source }) {
    const sampler = samplerOf(task, source);
    const { draws } = task.deal;
    const blocks = blockCount(source, draws);
    return (first, count) => {
      const tallies = new Map<number, Tally>();
      for (let unit = first; unit < first + count; unit++) {
        const [run, block] = [FIRST_RUN + Math.floor(unit / blocks), unit % blocks];
        sampler.addBlock(blockKey(source.seed, run, block), dealsInBlocks(source, draws, block));
        if (block === blocks - 1 || unit === first + count - 1) tallies.set(run, sampler.take());
      }
      return tallies;
    };
  },
};

export function sampleJob(task: Task, source: Source, runs = 1): Job<SampleSpec, Map<number, Tally>> {
  return { kind: SAMPLE, spec: { task, source }, first: 0, end: runs * blockCount(source, task.deal.draws) };
}
