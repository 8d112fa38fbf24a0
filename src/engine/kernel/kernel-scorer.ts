import type { Tally } from "../tally.js";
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
