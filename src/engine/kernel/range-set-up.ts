import { sum } from "../../basics/combinatorics.js";
import { type Deal, rangesOf } from "../../model/deal.js";
import { handOfRange } from "../../model/ranges/range.js";
import { pickTableOf } from "../sample/range-picks.js";
import * as layout from "./assembly/layout.js";

/** Whether the kernel can pick the hands of the deal's ranges, if it has any. */
export function canPickRanges(deal: Deal): boolean {
  if (deal.piles.some(({ condition }) => condition)) return false;
  return rangesOf(deal).length === 0 || deal.pool.length <= layout.MAX_RANGE_POOL;
}

/** The room that `writeRanges` needs. */
export function rangeBytes(deal: Deal): number {
  return sum(rangesOf(deal).map((range) => 16 * range.weights.length + 16 * pickTableOf(range).guide.length));
}

/** Writes the ranges' records, and from `start` on their tables. */
export function writeRanges(memory: ArrayBuffer, deal: Deal, start: number): void {
  let end = start;
  const stored = (words: Uint32Array): number => {
    new Uint32Array(memory, end).set(words);
    const address = end;
    end += 8 * Math.ceil(words.length / 2);
    return address;
  };
  for (const [index, range] of rangesOf(deal).entries()) {
    const { total, threshold, shift, guide, ends } = pickTableOf(range);
    const hands = shift === 0 ? guide : ends.map((_, hand) => hand);
    const masks = new Uint32Array(2 * hands.length);
    hands.forEach((hand, at) => {
      for (const place of handOfRange(range, hand)) masks[2 * at + (place >> 5)] |= 1 << (place % 32);
    });
    const record = new Uint32Array(memory, layout.RANGES + index * layout.RANGE_BYTES);
    record[layout.RANGE_TOTAL / 4] = total;
    record[layout.RANGE_THRESHOLD / 4] = threshold;
    record[layout.RANGE_SHIFT / 4] = shift;
    record[layout.RANGE_GUIDE / 4] = stored(guide);
    record[layout.RANGE_ENDS / 4] = stored(ends);
    record[layout.RANGE_MASKS / 4] = stored(masks);
    record[layout.RANGE_SIZE / 4] = range.size;
  }
}
