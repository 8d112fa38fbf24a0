import { host } from "#host";
import { onceEach } from "../../basics/once-each.js";
import { type Range, totalWeight } from "../../model/ranges/range.js";

/** A block's hands of ranges come from generators of their own. */
export function rangeKey(blockKey: string): string {
  return host.sha256(blockKey);
}

/** Each hand of a range has a stretch of the numbers below its total weight, and a random number picks the hand. */
export interface PickTable {
  total: number;
  /** A word whose product with the total has a low half below this would favour some hands, and costs its try. */
  threshold: number;
  /** By hand: where its stretch ends. */
  ends: Uint32Array;
  /** By `number >>> shift`: the first hand that may be the one. */
  guide: Uint32Array;
  shift: number;
}

export const pickTableOf = onceEach((range: Range): PickTable => {
  const total = totalWeight(range);
  let end = 0;
  const ends = range.weights.map((weight) => (end += weight));
  // With many more entries than hands, the guide is nearly always right at once.
  const entries = Math.max(range.weights.length, Math.min(16 * range.weights.length, 1 << 14));
  const shift = Math.max(0, Math.ceil(Math.log2(total / entries)));
  let hand = 0;
  const guide = new Uint32Array(((total - 1) >>> shift) + 1).map((_, entry) => {
    while (ends[hand] <= entry * 2 ** shift) hand++;
    return hand;
  });
  return { total, threshold: 2 ** 32 % total, ends, guide, shift };
});

/** The hand that a random 32-bit word picks, or -1 if the word is rejected. */
export function pick({ total, threshold, ends, guide, shift }: PickTable, word: number): number {
  if (Math.imul(word, total) >>> 0 < threshold) return -1;
  // The high half of a 64-bit product, in two steps that doubles hold exactly.
  const number = Math.floor(((word >>> 16) * total + Math.floor(((word & 0xffff) * total) / 2 ** 16)) / 2 ** 16);
  let hand = guide[number >>> shift];
  while (ends[hand] <= number) hand++;
  return hand;
}
