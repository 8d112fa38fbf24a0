import { bigChoose } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { isDefaultGame } from "../../model/built-in.js";
import type { Situation } from "../../model/situation.js";
import { countJob } from "../class-counter/count.js";
import { addTally, type Tally } from "../tally.js";
import type { WorkOptions } from "../work/job.js";
import { runWhole } from "../work/run-job.js";
import { costsOf, type Method } from "./cost.js";
import { visitJob } from "./visit.js";

/** In the estimated seconds of cost.ts. Past this, a job is refused. */
const REACH = 7200;
/** Past this, exact values that only stand beside an answer are left out rather than waited for. */
const QUICK = 15;

export interface ExactOptions extends WorkOptions {
  /** Default: the faster, but "visit" for the default game. */
  method?: Method;
}

/** The number of hands with each outcome. */
export async function exactTally(situation: Situation, options: ExactOptions = {}): Promise<Tally> {
  const method = chooseMethod(situation, options.method);
  const tally: Tally = [];
  const job = method === "visit" ? visitJob(situation) : countJob(situation);
  await runWhole(job, Number(handCount(situation)), options, (part) => addTally(tally, part));
  return tally;
}

/** The exact tally, if it can be had without a long wait. */
export async function quickExactTally(situation: Situation, options: WorkOptions = {}): Promise<Tally | undefined> {
  const { visit, count } = costsOf(situation);
  if (handCount(situation) > Number.MAX_SAFE_INTEGER || Math.min(visit, count) > QUICK) return undefined;
  const { threads, signal, onProgress } = options;
  return exactTally(situation, { threads, signal, onProgress, method: visit < count ? "visit" : "count" });
}

export function handCount({ pool, draw }: Situation): bigint {
  return bigChoose(pool.length, draw);
}

export function chooseMethod(situation: Situation, wanted?: Method): Method {
  if (wanted !== undefined && wanted !== "visit" && wanted !== "count") {
    throw new InputError(`method must be "visit" or "count", not ${String(wanted)}`);
  }
  const hands = handCount(situation);
  const size = `this job has ${grouped(hands)} hands`;
  if (hands > Number.MAX_SAFE_INTEGER) {
    throw new InputError(`${size}, more than the 2^53 - 1 that can be counted exactly; estimate with simulate`);
  }
  if (isDefaultGame(situation.game.definition)) return wanted ?? "visit";
  const costs = costsOf(situation);
  const faster = costs.visit < costs.count ? "visit" : "count";
  if (costs[faster] > REACH)
    throw new InputError(`${size}, out of reach of both exact methods; estimate with simulate`);
  if (wanted && costs[wanted] > REACH) {
    throw new InputError(`${size}, out of reach of --method ${wanted}; use --method ${faster}, or simulate`);
  }
  return wanted ?? faster;
}
