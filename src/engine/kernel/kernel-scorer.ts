import type { Scorer } from "../scorer/scorer.js";
import { addCount, type Tally } from "../tally.js";
import type { GameTask } from "../task.js";
import type { KernelExports } from "./wasm.js";

export type KernelMethod = "visit" | "sample";

/** One way in which the kernel scores what it deals. */
export interface KernelScorer {
  takes(task: GameTask, method: KernelMethod): boolean;
  /** Undefined where this machine cannot run the kernel. */
  load(task: GameTask, method: KernelMethod): LoadedScorer | undefined;
}

export interface LoadedScorer {
  exports: KernelExports;
  run(deals: number): void;
  /** Reads the counters, and clears them. */
  collect(): Tally;
}

/** For a scorer with a counter for each outcome. Outcome 0 stands for no hand. */
export function collectOutcomes(counts: Uint32Array, { rules, scores }: Scorer): Tally {
  const tally: Tally = [];
  for (let outcome = 1; outcome < rules.length; outcome++) {
    if (counts[outcome] > 0) addCount(tally, rules[outcome], scores[outcome], counts[outcome]);
  }
  counts.fill(0);
  return tally;
}
