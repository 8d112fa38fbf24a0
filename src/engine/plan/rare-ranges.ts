// How large a sample of a showdown can be, where its ranges seldom fit together.

import { InputError, type OptionStyle } from "../../basics/errors.js";
import { counted, grouped } from "../../basics/words.js";
import { RANGE_TRIES } from "../costs.js";
import { fitsKernel } from "../kernel/kernel.js";
import { hasRanges } from "../sample/range-dealer.js";
import { BATCH, blockKey, blockSize } from "../sample/stream.js";
import type { GameTask } from "../task.js";
import { beforeJob, type WorkOptions, wholeJobKind } from "../work/job.js";
import { runWhole } from "../work/run-job.js";
import { dealerFor } from "./sample-jobs.js";
import type { SamplingOptions } from "./sampling.js";
import { whyUncountable } from "./showdowns.js";

/**
 * A trial run ends at `deals` deals or `tries` tries. With fewer than `fewest` deals, its estimate is too rough to use.
 */
const TRIAL = { deals: 100, tries: 2 ** 22, fewest: 10 };

/** Finds how often a showdown's ranges fit together, in a trial run that is the same for every seed. */
export const RANGE_TRIAL = wholeJobKind("range-trial", function* (task: GameTask) {
  const dealer = dealerFor({ seed: "", rng: undefined, size: TRIAL.deals }, task);
  dealer.startBlock(blockKey("", 0, 0));
  let [deals, tries] = [0, 0];
  for (; deals < TRIAL.deals && tries < TRIAL.tries; tries += BATCH) {
    deals += dealer.nextBatch();
    yield tries / TRIAL.tries;
  }
  return { deals, tries };
});

/** The ranges cannot be simulated at any size. */
export class TooSeldomError extends InputError {}

/** How many of the `wanted` deals a sample gets: fewer where the ranges seldom fit together, and a note then says so. */
export async function sampleSize(
  task: GameTask,
  wanted: number,
  settings: SamplingOptions,
  notes: string[],
): Promise<number> {
  if (!hasRanges(task.deal)) return wanted;
  const share = await fittingShare(task, beforeJob(settings, wanted));
  const isInKernel = settings.rng === undefined && fitsKernel(task, "sample");
  const affordable = (deals: number): number =>
    roundedDown(Math.max(1, deals * share * RANGE_TRIES.perDeal[isInKernel ? "onKernel" : "otherwise"]));
  const isAsked = settings.hands !== undefined || settings.precision !== undefined;
  const most = affordable(isAsked ? RANGE_TRIES.dealsPerBlock : wanted);
  if (wanted <= most || (isAsked && blockSize(task.deal.draws) <= most)) return wanted;

  const seldom = `these ranges fit together only about once in ${grouped(Number((1 / share).toPrecision(2)))} tries`;
  if (settings.hands !== undefined)
    throw new InputError((option) => `${seldom}; use ${option("hands", most)} or less${orExact(task, option)}`);
  notes.push(`The sample has at most ${counted(most, "deal")}, since ${seldom}.`);
  return most;
}

/** The share of tries that make a deal. */
async function fittingShare(task: GameTask, work: WorkOptions): Promise<number> {
  const { deals, tries } = await runWhole(RANGE_TRIAL, task, work);
  if (deals >= TRIAL.fewest) return deals / tries;
  const fault =
    deals === 0
      ? "can never be dealt together, or too seldom to simulate: not once"
      : `fit together too seldom to simulate: ${counted(deals, "time")}`;
  throw new TooSeldomError(
    (option) => `these ranges ${fault} in ${grouped(tries)} tries; widen them${orExact(task, option)}`,
  );
}

function orExact(task: GameTask, option: OptionStyle): string {
  return whyUncountable(task.deal) ? "" : `, or try ${option("exact")}`;
}

/** To one significant digit. */
function roundedDown(value: number): number {
  const unit = 10 ** (String(Math.floor(value)).length - 1);
  return Math.floor(value / unit) * unit;
}
