import { InputError, type OptionStyle } from "../../basics/errors.js";
import { counted, grouped } from "../../basics/words.js";
import { fitsKernel } from "../../engine/kernel/kernel.js";
import { hasRanges } from "../../engine/sample/range-dealer.js";
import { RANGE_TRIAL } from "../../engine/sample/range-trial.js";
import type { SamplingOptions } from "../../engine/sample/sampling.js";
import { blockSize } from "../../engine/sample/stream.js";
import { beforeJob, type WorkOptions } from "../../engine/work/job.js";
import { runWhole } from "../../engine/work/run-job.js";
import { taskOf, whyUncountable } from "./exact-deals.js";
import type { Showdown } from "./showdown.js";

/** With fewer deals, a trial run tells too little. */
const FEWEST_TRIAL_DEALS = 10;
/** A sample whose size was not given may take so many tries for each deal that it was to have: a few seconds in all. */
const TRIES_PER_DEAL = { inKernel: 100, otherwise: 10 };
/** Progress waits for a block's end, so a block may take only the tries of this many deals. */
const LONGEST_BLOCK = 3_000_000;

/** The ranges cannot be simulated at any size. */
export class TooSeldomError extends InputError {}

/** How many of the `wanted` deals a sample gets: fewer where the ranges seldom fit together, and a note then says so. */
export async function sampleSize(
  showdown: Showdown,
  wanted: number,
  settings: SamplingOptions,
  notes: string[],
): Promise<number> {
  if (!hasRanges(showdown)) return wanted;
  const share = await fittingShare(showdown, beforeJob(settings, wanted));
  const isInKernel = settings.rng === undefined && fitsKernel(taskOf(showdown), "sample");
  const affordable = (deals: number): number =>
    roundedDown(Math.max(1, deals * share * TRIES_PER_DEAL[isInKernel ? "inKernel" : "otherwise"]));
  const isAsked = settings.hands !== undefined || settings.precision !== undefined;
  const most = affordable(isAsked ? LONGEST_BLOCK : wanted);
  if (wanted <= most || (isAsked && blockSize(showdown.draws) <= most)) return wanted;

  const seldom = `these ranges fit together only about once in ${grouped(Number((1 / share).toPrecision(2)))} tries`;
  if (settings.hands !== undefined)
    throw new InputError((option) => `${seldom}; use ${option("hands", most)} or less${orExact(showdown, option)}`);
  notes.push(`The sample has at most ${counted(most, "deal")}, since ${seldom}.`);
  return most;
}

/** The share of tries that make a deal. */
async function fittingShare(showdown: Showdown, work: WorkOptions): Promise<number> {
  const { deals, tries } = await runWhole(RANGE_TRIAL, taskOf(showdown), work);
  if (deals >= FEWEST_TRIAL_DEALS) return deals / tries;
  const fault =
    deals === 0
      ? "can never be dealt together, or too seldom to simulate: not once"
      : `fit together too seldom to simulate: ${counted(deals, "time")}`;
  throw new TooSeldomError(
    (option) => `these ranges ${fault} in ${grouped(tries)} tries; widen them${orExact(showdown, option)}`,
  );
}

function orExact(showdown: Showdown, option: OptionStyle): string {
  return whyUncountable(showdown) ? "" : `, or try ${option("exact")}`;
}

/** To one significant digit. */
function roundedDown(value: number): number {
  const unit = 10 ** (String(Math.floor(value)).length - 1);
  return Math.floor(value / unit) * unit;
}
