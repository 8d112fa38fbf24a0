import { drawSample, type Sample, type SamplingOptions, type SamplingPlan } from "../../engine/sample/sampling.js";
import type { Tally } from "../../engine/tally.js";
import { taskOf } from "./exact-deals.js";
import { outcomesOf, potShare, unweighed } from "./pot-share.js";
import type { Showdown } from "./showdown.js";

/** A sample of a showdown's deals. */
export function sampledDeals(showdown: Showdown, plan: SamplingPlan, settings: SamplingOptions): Promise<Sample> {
  const largestDeviations = (tally: Tally): number =>
    Math.max(
      ...showdown.holdings.map((_, seat) => potShare(outcomesOf(showdown, unweighed(tally), seat)).squaredDeviations),
    );
  return drawSample({ task: taskOf(showdown), largestDeviations }, plan, settings);
}
