import { type Card, countsForSuit, type Deck } from "../../model/deck.js";
import type { Multisets } from "../scorer/multisets.js";

/** A stretch of entries: the multisets of drawn faces from `firstSet` on, each joined with the `known` faces. */
interface Stretch {
  start: number;
  size: number;
  firstSet: number;
  known: number[];
  suited: boolean;
}

/** Numbers all that the kernel may ask the scorer about. Seats and suits with the same known faces share entries. */
export class Entries {
  readonly stretches: Stretch[] = [];

  /** `end` is the first number that is still free. */
  constructor(
    readonly multisets: Multisets,
    readonly deck: Deck,
    public end = 0,
  ) {}

  /** The entry before those for what a hand with these cards may draw. It stands for no hand. */
  forHand(known: readonly Card[], draws: number): number {
    const { firstOfSize } = this.multisets;
    return this.reserve(known, false, firstOfSize[draws], firstOfSize[draws + 1] - firstOfSize[draws]) - 1;
  }

  /** The first entry for what such a hand may draw in one suit. */
  forSuit(known: readonly Card[], draws: number, suit: number): number {
    const inSuit = known.filter((card) => countsForSuit(this.deck, card, suit));
    return this.reserve(inSuit, true, 0, this.multisets.firstOfSize[draws + 1]);
  }

  stretchOf(entry: number): Stretch {
    let index = this.stretches.length - 1;
    while (this.stretches[index].start > entry) index--;
    return this.stretches[index];
  }

  /** The multiset of the drawn faces and the known ones. */
  setOf({ start, firstSet, known }: Stretch, entry: number): number {
    let set = firstSet + entry - start;
    for (let card = 0; card < known.length; card++) set = this.multisets.add(set, known[card]);
    return set;
  }

  /** The entries that stand for no hand. */
  get blanks(): number[] {
    return this.stretches.flatMap(({ start, suited }) => (suited ? [] : start - 1));
  }

  private reserve(cards: readonly Card[], suited: boolean, firstSet: number, size: number): number {
    const known = cards.map((card) => this.deck.faces[card]).sort((a, b) => a - b);
    const twin = this.stretches.find(
      (other) => other.suited === suited && other.size === size && other.known.join() === known.join(),
    );
    if (twin) return twin.start;
    const start = this.end + Number(!suited);
    this.stretches.push({ start, size, firstSet, known, suited });
    this.end = start + size;
    return start;
  }
}
