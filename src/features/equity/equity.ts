import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { GameTask } from "../../engine/evaluators/evaluator.js";
import { exactTally } from "../../engine/exact/exact-tally.js";
import { drawSample, planSampling, type SamplingOptions } from "../../engine/sample/sampling.js";
import type { Tally } from "../../engine/tally.js";
import { dealCount } from "../../model/deal.js";
import { type EquityResult, equityResult } from "./equity-result.js";
import { outcomesOf, potShare } from "./pot-share.js";
import { type Showdown } from "./showdown.js";

/** Up to this many deals, about a second's worth, are all visited. Which results are exact depends on it. */
const EXACT_DEALS = 20_000_000;

export interface EquitySettings extends SamplingOptions {
  /** Visit every deal, however many. By default up to 20 million are; `hands`, `precision` or `rng` force a sample. */
  exact?: boolean;
}

export async function equity(showdown: Showdown, settings: EquitySettings = {}): Promise<EquityResult> {
  const plan = planSampling(settings);
  const wantsSample = [settings.hands, settings.precision, settings.rng].some((setting) => setting !== undefined);
  if (settings.exact && wantsSample)
    throw new InputError("an exact result does not go with a number of deals, a precision or a generator");
  const { game, piles } = showdown;
  const task: GameTask = { reads: "showdown", game, deal: showdown };
  const count = dealCount(showdown);
  if (settings.exact ?? (!wantsSample && count <= EXACT_DEALS)) {
    assertCountable(count);
    return equityResult(showdown, await exactTally(task, settings), Number(count));
  }
  const largestDeviations = (tally: Tally, deals: number): number =>
    Math.max(...piles.slice(1).map((_, seat) => potShare(outcomesOf(showdown, tally, seat), deals).squaredDeviations));
  const { tally, deals, provenance } = await drawSample({ task, largestDeviations }, plan, settings);
  return equityResult(showdown, tally, deals, provenance);
}

function assertCountable(deals: bigint): void {
  if (deals <= Number.MAX_SAFE_INTEGER) return;
  const size = deals < 10n ** 30n ? grouped(deals) : `over 1e${String(deals).length - 1}`;
  throw new InputError(
    (option) => `this job has ${size} deals, more than the 2^53 - 1 that can be counted; leave out ${option("exact")}`,
  );
}
