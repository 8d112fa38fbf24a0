import type { Task } from "../evaluators/evaluator.js";
import { evaluatorOf } from "../evaluators/evaluator.js";
import { kernelFor } from "../kernel/kernel.js";
import type { Tally } from "../tally.js";
import type { Dealer } from "./plain-dealer.js";
import type { Source } from "./source.js";
import { batchesOf, dealerFor, repaysKernel } from "./source.js";
import { drawGroups, generatorState } from "./stream.js";

/** Deals and tallies the first deals of blocks. */
export interface Sampler {
  addBlock(key: string, deals: number): void;
  /** What was dealt since the last call. */
  take(): Tally;
}

export function samplerOf(task: Task, source: Source): Sampler {
  return (repaysKernel(source) && kernelSampler(task)) || plainSampler(task, dealerFor(source, task.deal));
}

export function plainSampler(task: Task, dealer: Dealer): Sampler {
  const evaluator = evaluatorOf(task);
  const pool = Int32Array.from(task.deal.pool);
  const drawn = new Int32Array(task.deal.draws);
  const addBatch = (places: Uint16Array, deals: number): void => {
    for (let deal = 0, next = 0; deal < deals; deal++) {
      for (let draw = 0; draw < drawn.length; draw++) drawn[draw] = pool[places[next++]];
      evaluator.add(drawn, 0);
    }
  };
  return {
    addBlock(key, size) {
      for (const deals of batchesOf(dealer, key, size)) addBatch(dealer.places, deals);
    },
    take: () => evaluator.take(),
  };
}

export function kernelSampler(task: Task): Sampler | undefined {
  const kernel = kernelFor(task);
  if (!kernel) return undefined;
  const groups = drawGroups(task.deal.pool.length, task.deal.draws);
  return { addBlock: (key, deals) => kernel.sample(generatorState(key), groups, deals), take: () => kernel.take() };
}
