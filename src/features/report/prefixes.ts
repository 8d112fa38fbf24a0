import type { SamplingPlan } from "../../engine/sample/sampling.js";
import { blockSize } from "../../engine/sample/stream.js";
import { addTally, type Tally } from "../../engine/tally.js";
import type { Progress, WorkOptions } from "../../engine/work/job.js";
import type { Situation } from "../../model/situation.js";
import { sampleHands } from "../frequencies/simulate.js";
import { byRule } from "./by-rule.js";

/** 10, 20, 50, 100, ... and last `size` itself: about evenly spaced on a log scale. */
function growingSizes(size: number): number[] {
  const sizes: number[] = [];
  for (let power = 10; power < size; power *= 10) sizes.push(power, 2 * power, 5 * power);
  return [...sizes.filter((smaller) => smaller < size), size];
}

/**
 * The tally of one run's first hands, for each of the growing sizes. Whole blocks are dealt once and carried forward;
 * only the block in which a size ends is dealt again. All but the last are `byRule`. An abort throws.
 */
export async function prefixTallies(situation: Situation, plan: SamplingPlan, work: WorkOptions): Promise<Tally[]> {
  const perBlock = blockSize(situation.draws);
  const deal = async (size: number, first: number, end: number): Promise<Tally> => {
    if (first === end) return [];
    const onProgress = ({ done }: Progress): void =>
      work.onProgress?.({ done: first * perBlock + done, total: plan.source.size });
    const shorter = { ...plan, source: { ...plan.source, size } };
    const { tally } = await sampleHands(situation, shorter, { ...work, onProgress }, { blocks: { first, end } });
    work.signal?.throwIfAborted();
    return tally;
  };

  const carried: Tally = [];
  let carriedBlocks = 0;
  const tallies: Tally[] = [];
  for (const size of growingSizes(plan.source.size)) {
    const wholeBlocks = Math.floor(size / perBlock);
    addTally(carried, await deal(size, carriedBlocks, wholeBlocks));
    carriedBlocks = wholeBlocks;
    const rest = await deal(size, wholeBlocks, Math.ceil(size / perBlock));
    tallies.push(size === plan.source.size ? addTally(carried, rest) : addTally(byRule(rest), byRule(carried)));
  }
  return tallies;
}
