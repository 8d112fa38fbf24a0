import { dealCount } from "../../model/deal.js";
import type { Situation } from "../../model/situation.js";
import type { ExactOptions } from "./exact-hands.js";
import { exactHands } from "./exact-hands.js";
import { type ExactResult, exactResult, overlapResult } from "./exact-result.js";
import { overlapCounts } from "./overlap.js";

export interface EnumerateSettings extends ExactOptions {
  /** Count each rule on its own, whatever else applies. */
  overlap?: boolean;
}

export async function enumerate(situation: Situation, settings: EnumerateSettings = {}): Promise<ExactResult> {
  if (!settings.overlap) return exactResult(situation, await exactHands(situation, settings));
  return overlapResult(situation, await overlapCounts(situation, settings), Number(dealCount(situation)));
}
