// The exact table of a game: when it is within reach, and by which method.

import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { isDefaultGame } from "../../model/built-in.js";
import { handTotal } from "../../model/redraw.js";
import type { Situation } from "../../model/situation.js";
import { REACH } from "../costs.js";
import type { Tally } from "../tally.js";
import { handTask } from "../task.js";
import type { WorkOptions } from "../work/job.js";
import { estimatesOf, exactTally, fasterMethod, fewestSeconds, type Method } from "./exact-tally.js";

export interface ExactOptions extends WorkOptions {
  /** Default: the faster, but "visit" for the default game. */
  method?: Method;
}

/** The number of hands with each rule and score. */
export async function exactHands(situation: Situation, options: ExactOptions = {}): Promise<Tally> {
  return exactTally(handTask(situation), options, chooseMethod(situation, options.method));
}

/** The same, if it can be had without a long wait. */
export async function quickExactHands(situation: Situation, work: WorkOptions = {}): Promise<Tally | undefined> {
  return hasQuickExact(situation) ? exactTally(handTask(situation), work) : undefined;
}

export function hasQuickExact(situation: Situation): boolean {
  return handTotal(situation) <= Number.MAX_SAFE_INTEGER && exactSeconds(situation) <= REACH.tableBesideSample;
}

/** The estimated seconds of the faster method. */
export function exactSeconds(situation: Situation): number {
  return fewestSeconds(estimatesOf(handTask(situation)));
}

/** The `wanted` method, or else the faster. Throws if the table is out of its reach. */
export function chooseMethod(situation: Situation, wanted?: Method): Method {
  if (wanted !== undefined && wanted !== "visit" && wanted !== "count") {
    throw new InputError(`method must be "visit" or "count", not ${String(wanted)}`);
  }
  const hands = handTotal(situation);
  const size = `this job has ${grouped(hands)} hands`;
  if (hands > Number.MAX_SAFE_INTEGER) {
    throw new InputError(`${size}, more than the 2^53 - 1 that can be counted exactly; estimate with simulate`);
  }
  if (isDefaultGame(situation.game.definition)) return wanted ?? "visit";
  const task = handTask(situation);
  const [costs, faster] = [estimatesOf(task), fasterMethod(task)];
  if (costs[faster] > REACH.table)
    throw new InputError(`${size}, out of reach of both exact methods; estimate with simulate`);
  if (wanted && costs[wanted] > REACH.table) {
    throw new InputError(
      (option) => `${size}, out of reach of ${option("method", wanted)}; use ${option("method", faster)}, or simulate`,
    );
  }
  return wanted ?? faster;
}
