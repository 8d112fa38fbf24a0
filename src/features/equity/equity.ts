import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { drawSample, planSampling, type Sampled, type SamplingOptions } from "../../engine/sample/sampling.js";
import { blockCount, type Source } from "../../engine/sample/source.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { runWhole } from "../../engine/work/run-job.js";
import { type EquityResult, equityResult } from "./equity-result.js";
import { exactDealsJob } from "./exact-deals.js";
import { addLedger, emptyLedger, type Ledger } from "./ledger.js";
import { potShare } from "./pot-share.js";
import { SAMPLE_DEALS } from "./sampled-deals.js";
import { dealCount, type Showdown } from "./showdown.js";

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
  if (settings.exact ?? (!wantsSample && dealCount(showdown) <= EXACT_DEALS)) return exactEquity(showdown, settings);

  const { source } = plan;
  const sampled: Sampled<{ showdown: Showdown; source: Source }, Ledger> = {
    job: { kind: SAMPLE_DEALS, spec: { showdown, source }, first: 0, end: blockCount(source, showdown.draws) },
    draws: showdown.draws,
    empty: () => emptyLedger(showdown),
    add: addLedger,
    largestDeviations: (ledger: Ledger, deals: number): number =>
      Math.max(...showdown.seats.map((_, seat) => potShare(ledger, seat, deals).squaredDeviations)),
  };
  const { tally, deals, provenance } = await drawSample(sampled, plan, settings);
  return equityResult(showdown, tally, deals, provenance);
}

async function exactEquity(showdown: Showdown, work: WorkOptions): Promise<EquityResult> {
  const deals = dealCount(showdown);
  if (deals > Number.MAX_SAFE_INTEGER) {
    const size = deals < 10n ** 30n ? grouped(deals) : `over 1e${String(deals).length - 1}`;
    throw new InputError(`this job has ${size} deals, more than the 2^53 - 1 that can be counted; leave out --exact`);
  }
  const ledger = emptyLedger(showdown);
  await runWhole(exactDealsJob(showdown), Number(deals), work, (part) => addLedger(ledger, part));
  return equityResult(showdown, ledger, Number(deals));
}
