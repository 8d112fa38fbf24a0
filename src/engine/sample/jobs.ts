import type { Situation } from "../../model/situation.js";
import type { Tally } from "../tally.js";
import type { JobKind } from "../work/job.js";
import { handSampler } from "./hand-sampler.js";
import { blockCount, dealsInBlocks, type Source } from "./source.js";
import { blockKey, FIRST_RUN } from "./stream.js";

export interface SampleSpec {
  situation: Situation;
  source: Source;
}

/** A unit is a block of the first run. */
export const SAMPLE_HANDS: JobKind<SampleSpec, Tally> = {
  name: "sample-hands",
  prepare(spec) {
    const tallyBlocks = blockTallier(spec);
    return (first, count) => tallyBlocks(FIRST_RUN, first, count);
  },
};

/** The units are the first run's blocks, then the second's, and so on. A part has a tally for each run that it touches. */
export const SAMPLE_RUNS: JobKind<SampleSpec, Map<number, Tally>> = {
  name: "sample-runs",
  prepare(spec) {
    const tallyBlocks = blockTallier(spec);
    const blocks = blockCount(spec.source, spec.situation.draw);
    return (first, count) => {
      const tallies = new Map<number, Tally>();
      for (let unit = first; unit < first + count; unit += blocks - (unit % blocks)) {
        const run = FIRST_RUN + Math.floor(unit / blocks);
        tallies.set(run, tallyBlocks(run, unit % blocks, Math.min(blocks - (unit % blocks), first + count - unit)));
      }
      return tallies;
    };
  },
};

function blockTallier({ situation, source }: SampleSpec): (run: number, first: number, count: number) => Tally {
  const sampler = handSampler(situation, source);
  return (run, first, count) => {
    for (let block = first; block < first + count; block++) {
      sampler.addBlock(blockKey(source.seed, run, block), dealsInBlocks(source, situation.draw, block));
    }
    return sampler.take();
  };
}
