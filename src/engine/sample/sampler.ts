import { checkpoint } from "../../host/checkpoint.js";
import type { Value } from "../../model/questions/term.js";
import type { BatchEvaluator } from "../evaluators/evaluator.js";
import { evaluatorOf } from "../evaluators/evaluator-of.js";
import type { Tally } from "../tally.js";
import type { Task } from "../task.js";
import type { Resumable, Runner } from "../work/job.js";
import type { Dealer } from "./plain-dealer.js";
import { batchesOf, blockCount, dealsInBlocks, type Source } from "./source.js";
import { blockKey, FIRST_RUN } from "./stream.js";

const FIRST_WARM_UP_DEALS = 4096;

/** Deals and tallies the first deals of blocks. */
export interface Sampler {
  addBlock(key: string, deals: number): void;
  /** What was dealt since the last call. */
  take(): Tally<Value>;
}

export function dealingSampler(dealer: Dealer, evaluator: BatchEvaluator): Sampler {
  return {
    addBlock(key, size) {
      for (const deals of batchesOf(dealer, key, size)) evaluator.addBatch(dealer.places, deals);
    },
    take: () => evaluator.take(),
  };
}

export function plainSampler(task: Task, dealer: Dealer): Sampler {
  const evaluator = evaluatorOf(task);
  const { draws } = task.deal;
  const addBatch = (places: Uint16Array, deals: number): void => {
    for (let deal = 0; deal < deals; deal++) {
      evaluator.add(places, deal * draws, 0);
      checkpoint(1 + (draws >> 7));
    }
  };
  return dealingSampler(dealer, { addBatch, take: () => evaluator.take() });
}

/**
 * For a sampler whose first block fills a cache, and would overrun the deadline at one go. It deals ever more of that
 * block, with pauses, and discards the tally.
 */
export function* warmUp(sampler: Sampler, source: Source, draws: number): Resumable<void> {
  const most = dealsInBlocks(source, draws, 0);
  for (let deals = FIRST_WARM_UP_DEALS; deals < most; deals = Math.floor(1.5 * deals)) {
    sampler.addBlock(blockKey(source.seed, FIRST_RUN, 0), deals);
    yield deals / most;
  }
  sampler.take();
}

/** The units are the first run's blocks, then the second's, and so on. A part has a tally for each run that it touches. */
export function sampleRunner(
  sampler: Sampler,
  source: Source,
  draws: number | undefined,
): Runner<Map<number, Tally<Value>>> {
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
}
