import type { Value } from "../../model/questions/term.js";
import type { Tally } from "../tally.js";

/** Counts what deals come to. It does not know whether they are all the deals in turn, or a random sample. */
export interface Evaluator {
  /**
   * Counts one deal. Its draws are places in the pool, from `places[start]` on.
   * Those before draw number `firstChanged` are the same as in the last call.
   */
  add(places: Uint16Array, start: number, firstChanged: number): void;
  /** Hands over what was counted, and starts again. */
  take(): Tally<Value>;
}

/** The same for many deals at once, which lie one after the other. */
export interface BatchEvaluator extends Pick<Evaluator, "take"> {
  addBatch(places: Uint16Array, deals: number): void;
}
