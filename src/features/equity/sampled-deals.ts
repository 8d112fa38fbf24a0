import { InputError } from "../../basics/errors.js";
import { counted, grouped } from "../../basics/words.js";
import type { GameTask } from "../../engine/evaluators/evaluator.js";
import { hasRanges } from "../../engine/sample/range-dealer.js";
import { drawSample, type Sample, type SamplingOptions, type SamplingPlan } from "../../engine/sample/sampling.js";
import { dealerFor } from "../../engine/sample/source.js";
import { BATCH, blockKey } from "../../engine/sample/stream.js";
import type { Tally } from "../../engine/tally.js";
import { taskOf } from "./exact-deals.js";
import { outcomesOf, potShare, unweighed } from "./pot-share.js";
import type { Showdown } from "./showdown.js";

/** A trial run ends with so many deals, or so many tries. */
const TRIAL = { deals: 100, tries: 2 ** 22 };
/** Ranges that fit together in a smaller share of tries than this are held to a number of tries. */
const SELDOM = 0.01;
/** For a sample whose size was not given, a few seconds' worth; and for any. */
const TRIES = { usual: 1e8, most: 1e9 };

/** A sample of a showdown's deals. Where its ranges seldom fit together, one whose size was not given is smaller. */
export async function sampledDeals(
  showdown: Showdown,
  plan: SamplingPlan,
  settings: SamplingOptions,
  notes: string[] = [],
): Promise<Sample> {
  const task = taskOf(showdown);
  const share = hasRanges(showdown) ? fittingShare(task) : 1;
  const affordable = (tries: number): number => (share < SELDOM ? roundedDown(tries * share) : Infinity);
  const seldom = `these ranges fit together only about once in ${grouped(Number((1 / share).toPrecision(2)))} tries`;
  if ((settings.hands ?? 0) > affordable(TRIES.most)) {
    throw new InputError(
      (option) => `${seldom}; use ${option("hands", affordable(TRIES.most))} or less, or ${option("exact")}`,
    );
  }
  const size = settings.hands ?? Math.min(plan.source.size, affordable(TRIES.usual));
  if (size < plan.source.size) notes.push(`The sample has at most ${counted(size, "deal")}, since ${seldom}.`);

  const largestDeviations = (tally: Tally): number =>
    Math.max(
      ...showdown.holdings.map((_, seat) => potShare(outcomesOf(showdown, unweighed(tally), seat)).squaredDeviations),
    );
  return drawSample({ task, largestDeviations }, { ...plan, source: { ...plan.source, size } }, settings);
}

/** The share of tries that make a deal, in a trial run that is the same for every seed. */
function fittingShare(task: GameTask): number {
  const dealer = dealerFor({ seed: "", rng: undefined, size: TRIAL.deals }, task);
  dealer.startBlock(blockKey("", 0, 0));
  let [deals, tries] = [0, 0];
  for (; deals < TRIAL.deals && tries < TRIAL.tries; tries += BATCH) deals += dealer.nextBatch();
  if (deals > 0) return deals / tries;
  throw new InputError(
    (option) =>
      `these ranges can never be dealt together, or too seldom to simulate: not once in ${grouped(tries)} tries; widen them, or try ${option("exact")}`,
  );
}

/** To one significant digit. */
function roundedDown(value: number): number {
  const unit = 10 ** (String(Math.floor(value)).length - 1);
  return Math.floor(value / unit) * unit;
}
