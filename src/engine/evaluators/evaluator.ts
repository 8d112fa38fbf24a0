import type { Value } from "../../model/questions/term.js";
import type { Tally } from "../tally.js";

/** Counts what deals come to. It does not know whether they are all the deals in turn, or a random sample. */
export interface Evaluator {
  /**
   * Counts one deal. Its draws are places in the pool, from `places[start]` on.
   * Those before draw number `firstChanged` are the same as in the last call.
   */
  add(places: Uint16Array, start: number, firstChanged: number): void;
  /** For an evaluator that is faster at many deals at once. They lie one after the other. */
  addBatch?: (places: Uint16Array, deals: number) => void;
  /** Hands over what was counted, and starts again. */
  take(): Tally<Value>;
}
