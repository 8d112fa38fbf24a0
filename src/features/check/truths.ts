import type { WorkOptions } from "../../engine/work/job.js";
import type { Situation } from "../../model/situation.js";
import { overlapCounts } from "../frequencies/enumerate.js";
import { type ExactOptions, exactHands, exactSeconds } from "../frequencies/exact-hands.js";
import { Truth } from "./truth.js";

/** Works each exact table out only once, however many files ask for it. */
export class Truths {
  private readonly known = new Map<string, Truth>();
  private readonly overlaps = new Map<string, number>();

  constructor(private readonly work: WorkOptions) {}

  async of(situation: Situation, isOverlap = false): Promise<Truth> {
    const key = keyOf(situation, isOverlap);
    let truth = this.known.get(key);
    if (!truth) {
      const work = this.workFor(situation);
      const overlap = isOverlap ? await overlapCounts(situation, work) : undefined;
      this.known.set(key, (truth = new Truth(situation, await exactHands(situation, work), overlap)));
    }
    return truth;
  }

  /** The hands that a rule applies to, whatever else does. */
  async overlapOf(situation: Situation, rule: number): Promise<number> {
    const key = keyOf(situation, rule);
    const alone = { ...situation, game: { ...situation.game, rules: [situation.game.rules[rule]] } };
    if (!this.overlaps.has(key)) this.overlaps.set(key, (await overlapCounts(alone, this.workFor(alone)))[0]);
    return this.overlaps.get(key)!;
  }

  private workFor(situation: Situation): ExactOptions {
    return { ...this.work, method: isCheap(situation) ? "count" : undefined };
  }
}

function keyOf({ game, hold, dead }: Situation, detail: boolean | number): string {
  return JSON.stringify([game.definition, hold, dead, detail]);
}

export function isCheap(situation: Situation, seconds = 1): boolean {
  return exactSeconds(situation) <= seconds;
}
