import type { Multisets } from "../../basics/multisets.js";
import { type Card, countsForSuit, type Deck } from "../../model/deck.js";

/** Consecutive entries: the multisets of drawn faces from `firstSet` on, each joined with the `known` faces. */
interface Segment {
  start: number;
  size: number;
  firstSet: number;
  known: number[];
  suited: boolean;
}

/**
 * Numbers the entries of the kernel's table: one for each multiset that it may ask the scorer about. Seats and suits
 * with the same known faces share entries.
 */
export class Entries {
  readonly segments: Segment[] = [];

  /** `end` is the first number that is still free. */
  constructor(
    readonly multisets: Multisets,
    readonly deck: Deck,
    public end = 0,
  ) {}

  /**
   * Reserves entries for what a hand with these cards may draw. Returns the one before them, which rejected deals use.
   */
  forHand(known: readonly Card[], draws: number): number {
    const { firstOfSize } = this.multisets;
    return this.reserve(known, false, firstOfSize[draws], firstOfSize[draws + 1] - firstOfSize[draws]) - 1;
  }

  /** Reserves entries for what such a hand may draw in one suit, and returns the first. */
  forSuit(known: readonly Card[], draws: number, suit: number): number {
    const inSuit = known.filter((card) => countsForSuit(this.deck, card, suit));
    return this.reserve(inSuit, true, 0, this.multisets.firstOfSize[draws + 1]);
  }

  segmentOf(entry: number): Segment {
    let index = this.segments.length - 1;
    while (this.segments[index].start > entry) index--;
    return this.segments[index];
  }

  /** The multiset of the drawn faces and the known ones. */
  setOf({ start, firstSet, known }: Segment, entry: number): number {
    return this.multisets.addAll(firstSet + entry - start, known);
  }

  /** The entries that stand for no hand. */
  get blanks(): number[] {
    return this.segments.flatMap(({ start, suited }) => (suited ? [] : start - 1));
  }

  private reserve(cards: readonly Card[], suited: boolean, firstSet: number, size: number): number {
    const known = cards.map((card) => this.deck.faces[card]).sort((a, b) => a - b);
    const existing = this.segments.find(
      (other) => other.suited === suited && other.size === size && other.known.join() === known.join(),
    );
    if (existing) return existing.start;
    const start = this.end + Number(!suited);
    this.segments.push({ start, size, firstSet, known, suited });
    this.end = start + size;
    return start;
  }
}
