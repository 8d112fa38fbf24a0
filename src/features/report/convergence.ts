// The counts of one simulation at growing sizes, from which the report shows how its error shrinks.

import type { SamplingPlan } from "../../engine/plan/sampling.js";
import { blockSize } from "../../engine/sample/stream.js";
import { addTally, rowTotal, type Tally } from "../../engine/tally.js";
import type { Progress, WorkOptions } from "../../engine/work/job.js";
import type { Situation } from "../../model/situation.js";
import { sampleHands } from "../frequencies/simulate.js";

/**
 * A tally with each rule's hands gathered under one of its scores. It gives the same rule rows and the same test, and
 * stays small where a game has hundreds of thousands of scores.
 */
export function withOneScorePerRule(tally: Tally): Tally {
  return Array.from(tally, (counts, rule) => {
    const [score] = counts?.keys() ?? [];
    return score === undefined ? undefined : new Map([[score, rowTotal(tally, rule)]]);
  });
}

/** 10, 20, 50, 100, ... and last `size` itself: about evenly spaced on a log scale. */
function growingSizes(size: number): number[] {
  const sizes: number[] = [];
  for (let power = 10; power < size; power *= 10) sizes.push(power, 2 * power, 5 * power);
  return [...sizes.filter((smaller) => smaller < size), size];
}

/**
 * The tally of one run's first hands, for each of the growing sizes. Whole blocks are dealt once and carried forward;
 * only the block in which a size ends is dealt again. All but the last are `withOneScorePerRule`. An abort throws.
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
    tallies.push(
      size === plan.source.size
        ? addTally(carried, rest)
        : addTally(withOneScorePerRule(rest), withOneScorePerRule(carried)),
    );
  }
  return tallies;
}
