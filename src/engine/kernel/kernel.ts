import { checkpoint } from "../../host/checkpoint.js";
import { rangesOf } from "../../model/deal.js";
import { rangeDraws } from "../sample/range-dealer.js";
import { rangeKey } from "../sample/range-picks.js";
import { drawGroups, generatorState } from "../sample/stream.js";
import { addTally, type Tally } from "../tally.js";
import type { Task } from "../task.js";
import type { Position } from "../visit/visitor.js";
import * as layout from "./assembly/layout.js";
import { FACE_SCORER } from "./face-scorer.js";
import type { KernelMethod, KernelScorer } from "./kernel-scorer.js";
import { PILE_SCORER } from "./pile-scorer.js";
import { writeGenerators, writeOdometer } from "./set-up.js";
import { HAND_SCORER, REDRAW_SCORER } from "./whole-hand-scorers.js";

/** The first that takes a task is the fastest. */
const KERNEL_SCORERS = [FACE_SCORER, PILE_SCORER, HAND_SCORER, REDRAW_SCORER];

/** Deals and evaluates in one go, with the results of the plain code. Each call takes fewer than 2^31 deals. */
export interface Kernel {
  /** Tallies the first deals of the block with this key. */
  addBlock(key: string, deals: number): void;
  /** Tallies deals in the order of their numbers. */
  visit(first: Position, deals: number): void;
  /** What was tallied since the last call. */
  take(): Tally;
}

/** Whether the kernel can stand in for the task's evaluator, within the limits of assembly/layout.ts. */
export function fitsKernel(task: Task, method: KernelMethod): boolean {
  return kernelScorerFor(task, method) !== undefined;
}

function kernelScorerFor(task: Task, method: KernelMethod): KernelScorer | undefined {
  const { pool, draws } = task.deal;
  const canDeal =
    pool.length <= (method === "visit" ? layout.SMALL_POOL : layout.MAX_POOL) && draws <= layout.MAX_DRAWS;
  if (!canDeal || task.reads === "questions") return undefined;
  return KERNEL_SCORERS.find((scorer) => scorer.takes(task, method));
}

/** The kernel, set up for a task; undefined past its limits, or where this machine cannot run it. */
export function kernelFor(task: Task, method: KernelMethod): Kernel | undefined {
  if (task.reads === "questions" || task.deal.draws === 0) return undefined;
  const scorer = kernelScorerFor(task, method)?.load(task, method);
  if (!scorer) return undefined;
  const { deal } = task;
  const memory = scorer.exports.memory.buffer;
  const [ranges, picked] = method === "sample" ? [rangesOf(deal).length, rangeDraws(deal)] : [0, 0];
  const groups = drawGroups(deal.pool.length - picked, deal.draws - picked);
  const tally: Tally = [];
  let uncollected = 0;
  const collect = (): void => {
    addTally(tally, scorer.collect());
    uncollected = 0;
  };
  const run = (deals: number, isRandom: boolean): void => {
    // The counters have 32 bits.
    if (uncollected + deals >= 2 ** 32) collect();
    uncollected += deals;
    scorer.exports.start(isRandom, ranges, picked);
    scorer.run(deals);
    checkpoint(deals);
  };
  return {
    addBlock(key, deals) {
      writeGenerators(memory, generatorState(key), groups);
      if (ranges > 0) new Int32Array(memory, layout.RANGE_STATE).set(generatorState(rangeKey(key)));
      run(deals, true);
    },
    visit(first, deals) {
      writeOdometer(memory, deal.pool.length, first);
      run(deals, false);
    },
    take() {
      collect();
      return tally.splice(0);
    },
  };
}
