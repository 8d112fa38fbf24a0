import { addCount, type Tally } from "../tally.js";
import type { Outcome } from "./outcomes.js";
import type { Scorer } from "./scorer.js";

type OutcomeList = Pick<Scorer, "rules" | "scores">;

/** Counts a scorer's outcomes. Doubles hold whole numbers exactly up to 2^53, so counts do not wrap. */
export class OutcomeCounts {
  /** The outcomes counted since the last `clear`. */
  readonly seen: Outcome[] = [];
  counts = new Float64Array(256);

  constructor(private readonly scorer: OutcomeList) {}

  /** `hands` must be above 0. */
  add(outcome: Outcome, hands: number): void {
    if (outcome >= this.counts.length) this.grow(outcome);
    if (this.counts[outcome] === 0) this.seen.push(outcome);
    this.counts[outcome] += hands;
  }

  clear(): void {
    for (let outcome = this.seen.pop(); outcome !== undefined; outcome = this.seen.pop()) this.counts[outcome] = 0;
  }

  /** Hands over what was counted, and starts again. */
  take(): Tally {
    const tally: Tally = [];
    const { rules, scores } = this.scorer;
    for (const outcome of this.seen) addCount(tally, rules[outcome], scores[outcome], this.counts[outcome]);
    this.clear();
    return tally;
  }

  private grow(outcome: Outcome): void {
    const counts = new Float64Array(2 * outcome);
    counts.set(this.counts);
    this.counts = counts;
  }
}

/** From an array with a count for each outcome, which is cleared. Outcome 0 stands for no hand. */
export function takeTally(counts: Uint32Array | Float64Array, { rules, scores }: OutcomeList): Tally {
  const tally: Tally = [];
  for (let outcome = 1; outcome < rules.length; outcome++) {
    if (counts[outcome] > 0) addCount(tally, rules[outcome], scores[outcome], counts[outcome]);
  }
  counts.fill(0);
  return tally;
}
