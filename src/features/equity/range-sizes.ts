import { bigChoose } from "../../basics/combinatorics.js";
import { decimalValue } from "../../basics/decimal.js";
import { withPlace } from "../../basics/errors.js";
import { answerInHands } from "../../engine/plan/questions.js";
import { beforeJob, type WorkOptions } from "../../engine/work/job.js";
import { dealOf } from "../../model/deal.js";
import { totalWeight } from "../../model/ranges/range.js";
import { emptyRange, type Showdown } from "./showdown.js";

export interface RangeSize {
  /** How many hands the player's range stands for, after the known cards. */
  range_hands: number;
  /** The sum of their weights. */
  range_weight: number;
}

/** By player; undefined for one without a range. */
export async function rangeSizes(showdown: Showdown, work: WorkOptions): Promise<(RangeSize | undefined)[]> {
  const { game, pool, piles, holdings } = showdown;
  const sizes: (RangeSize | undefined)[] = [];
  for (const [seat, { text, decimals = 0 }] of holdings.entries()) {
    const { range, condition, draws } = piles[seat + 1];
    let hands = range?.weights.length ?? Number(bigChoose(pool.length, draws));
    if (condition) {
      const dead = [...showdown.dead, ...piles.flatMap(({ known }) => known)];
      const playerDeal = { game, hold: [], dead, ...dealOf(pool, [{ known: [], size: draws }]) };
      hands = Number((await answerInHands([playerDeal], condition, beforeJob(work, 1)))![0].get(1) ?? 0);
      if (hands === 0) throw withPlace(`player ${seat + 1}`, emptyRange(text!, dead.length > 0));
    }
    const weight = range ? decimalValue({ digits: totalWeight(range), decimals }) : hands;
    sizes.push(text === undefined ? undefined : { range_hands: hands, range_weight: weight });
  }
  return sizes;
}
