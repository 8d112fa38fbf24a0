import type { Task } from "../evaluators/evaluator.js";
import type { Position } from "../exact/deal-walk.js";
import { hasRanges } from "../sample/range-dealer.js";
import type { DrawGroup } from "../sample/stream.js";
import { addTally, type Tally } from "../tally.js";
import * as layout from "./assembly/layout.js";
import { FACE_PROGRAMME } from "./face-programme.js";
import { HAND_PROGRAMME } from "./hand-programme.js";
import { PILE_PROGRAMME } from "./pile-programme.js";
import type { KernelMethod, Programme } from "./programme.js";
import { REDRAW_PROGRAMME } from "./redraw-programme.js";
import { writeGenerators, writeOdometer } from "./set-up.js";

/** The first that takes a task is the fastest. */
const PROGRAMMES = [FACE_PROGRAMME, PILE_PROGRAMME, HAND_PROGRAMME, REDRAW_PROGRAMME];

/** Deals and evaluates in one go, with the results of the plain code. Each call takes fewer than 2^31 deals. */
export interface Kernel {
  /** Tallies the first deals that generators in this state give. */
  sample(state: Int32Array, groups: readonly DrawGroup[], deals: number): void;
  /** Tallies deals in the order of their numbers. */
  visit(first: Position, deals: number): void;
  /** What was tallied since the last call. */
  take(): Tally;
}

/** Whether the kernel can stand in for the task's evaluator, within the limits of assembly/layout.ts. */
export function fitsKernel(task: Task, method: KernelMethod): boolean {
  return programmeFor(task, method) !== undefined;
}

function programmeFor(task: Task, method: KernelMethod): Programme | undefined {
  const { pool, draws } = task.deal;
  const canDeal =
    pool.length <= (method === "visit" ? layout.SMALL_POOL : layout.MAX_POOL) && draws <= layout.MAX_DRAWS;
  if (!canDeal || hasRanges(task.deal) || task.reads === "questions") return undefined;
  return PROGRAMMES.find((programme) => programme.takes(task, method));
}

/** The kernel, set up for a task; undefined past its limits, or where this machine cannot run it. */
export function kernelFor(task: Task, method: KernelMethod): Kernel | undefined {
  if (task.reads === "questions" || task.deal.draws === 0) return undefined;
  const programme = programmeFor(task, method)?.load(task);
  if (!programme) return undefined;
  const { deal } = task;
  const memory = programme.exports.memory.buffer;
  const tally: Tally = [];
  let uncollected = 0;
  const collect = (): void => {
    addTally(tally, programme.collect());
    uncollected = 0;
  };
  const run = (deals: number, isRandom: boolean): void => {
    // The counters have 32 bits.
    if (uncollected + deals >= 2 ** 32) collect();
    uncollected += deals;
    programme.exports.setRandom(isRandom);
    programme.run(deals);
  };
  return {
    sample(state, groups, deals) {
      writeGenerators(memory, state, groups);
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
