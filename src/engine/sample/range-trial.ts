import type { GameTask } from "../evaluators/evaluator.js";
import { wholeJobKind } from "../work/job.js";
import { dealerFor } from "./source.js";
import { BATCH, blockKey } from "./stream.js";

/** A trial run ends with so many deals, or so many tries. */
const TRIAL = { deals: 100, tries: 2 ** 22 };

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
