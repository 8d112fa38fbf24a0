// Counts the sets of a hand's cards that meet a condition. Cards of one kind are alike to the condition, so it is asked
// once for each multiset of kinds, which then counts for all the sets that have it.

import { choose } from "../../basics/combinatorics.js";
import { EMPTY, Multisets, multisetCount } from "../../basics/multisets.js";
import { checkpoint } from "../../host/checkpoint.js";
import { QUESTION_LIMITS } from "./limits.js";
import type { SetCondition } from "./term.js";

/** Of the table of multisets: 16 MB, of which only what is used takes memory. */
const MOST_ENTRIES = 1 << 22;
/** In place of a multiset that is too large to be numbered. */
const UNNUMBERED = -1;

/** How many sets of `size` there are among so many cards; without a size, of any but none. */
export function setCount(cards: number, size: number | undefined): number {
  return size === undefined ? 2 ** cards - 1 : choose(cards, size);
}

/** The largest hand whose sets are within the limit. */
export function mostCardsForSets(size: number | undefined): number {
  if (size === 1) return QUESTION_LIMITS.cards;
  let cards = size ?? 1;
  while (setCount(cards + 1, size) <= QUESTION_LIMITS.sets) cards++;
  return cards;
}

/** The largest multisets for which answers are kept. Where variables have a say, none are. */
export function rememberedSize({ kindCount, variables }: SetCondition): number {
  let size = 0;
  if (variables.length > 0 || kindCount > 255) return size;
  while (size < QUESTION_LIMITS.setSize && multisetCount(kindCount + 1, size + 1) * kindCount <= MOST_ENTRIES) size++;
  return size;
}

export class SetCounter {
  private readonly multisets: Multisets;
  /** The multisets from this one on have no larger ones. */
  private readonly firstLargest: number;
  /** By multiset, as a hand: 0 until known, and then one more than its count of sets. */
  private readonly counts: Int32Array;
  /** By multiset, as a set: 0 until known, 1 if it fails the condition, and 2 if it meets it. */
  private readonly truths: Uint8Array;
  /** By size: the set that is being tried, as views of one array. */
  private readonly sets: Int32Array[] = [];
  private readonly set = new Int32Array(QUESTION_LIMITS.setSize);
  private hand: Int32Array = new Int32Array();

  constructor(
    private readonly condition: SetCondition,
    private readonly meets: (set: Int32Array) => boolean,
  ) {
    const size = rememberedSize(condition);
    this.multisets = new Multisets(condition.kindCount, size);
    this.firstLargest = this.multisets.firstOfSize[size];
    this.counts = new Int32Array(this.multisets.count);
    this.truths = new Uint8Array(this.multisets.count);
  }

  /** For the first `cards` of `kinds`. */
  count(kinds: Int32Array, cards: number): number {
    let whole = EMPTY;
    for (let index = 0; index < cards; index++) whole = this.with(whole, kinds[index]);
    if (whole !== UNNUMBERED && this.counts[whole] > 0) return this.counts[whole] - 1;
    checkpoint(1 + (cards >> 2));
    this.hand = kinds.slice(0, cards).sort();
    const count = this.countFrom(0, 0, EMPTY);
    if (whole !== UNNUMBERED) this.counts[whole] = count + 1;
    return count;
  }

  /** The sets that add cards from `first` on to the present one. */
  private countFrom(first: number, taken: number, multiset: number): number {
    const { hand, set } = this;
    const { size } = this.condition;
    const room = (size ?? hand.length) - taken;
    const lastStart = hand.length - (size === undefined ? 1 : room);
    let count = 0;
    for (let start = first, end = first; start <= lastStart; start = end) {
      while (end < hand.length && hand[end] === hand[start]) end++;
      for (let copies = 1, ways = 1, larger = multiset; copies <= end - start && copies <= room; copies++) {
        set[taken + copies - 1] = hand[start];
        ways = (ways * (end - start - copies + 1)) / copies;
        larger = this.with(larger, hand[start]);
        if ((size === undefined || copies === room) && this.isMet(taken + copies, larger)) count += ways;
        if (copies < room && end < hand.length) count += ways * this.countFrom(end, taken + copies, larger);
      }
    }
    return count;
  }

  private with(multiset: number, kind: number): number {
    return multiset === UNNUMBERED || multiset >= this.firstLargest ? UNNUMBERED : this.multisets.add(multiset, kind);
  }

  private isMet(size: number, multiset: number): boolean {
    if (multiset !== UNNUMBERED && this.truths[multiset] > 0) return this.truths[multiset] === 2;
    const isMet = this.meets((this.sets[size] ??= this.set.subarray(0, size)));
    if (multiset !== UNNUMBERED) this.truths[multiset] = isMet ? 2 : 1;
    return isMet;
  }
}
