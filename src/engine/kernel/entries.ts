import { type Card, countsForSuit } from "../../model/deck.js";
import type { Outcome, Scorer } from "../scorer/scorer.js";

/** The kernel's mark for a candidate without a class. Classes are 16 bits, and stay below it. */
export const NO_CLASS = 0xffff;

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
  count = 0;
  readonly stretches: Stretch[] = [];
  private readonly scorer: Scorer;

  constructor(scorer: Scorer) {
    this.scorer = scorer;
  }

  /** The first entry for the classes of a hand that holds these cards. */
  forClasses(known: readonly Card[]): number {
    const { firstOfSize } = this.scorer.multisets;
    const draws = this.scorer.game.handSize - known.length;
    return this.reserve(known, false, firstOfSize[draws], firstOfSize[draws + 1] - firstOfSize[draws]);
  }

  /** The first entry for what such a hand may draw in one suit. */
  forSuit(known: readonly Card[], suit: number): number {
    const { game, multisets } = this.scorer;
    const inSuit = known.filter((card) => countsForSuit(game.deck, card, suit));
    return this.reserve(inSuit, true, 0, multisets.firstOfSize[game.handSize - known.length + 1]);
  }

  outcomeOf(entry: number): Outcome {
    let index = this.stretches.length - 1;
    while (this.stretches[index].start > entry) index--;
    const { start, firstSet, known, suited } = this.stretches[index];
    let set = firstSet + entry - start;
    for (let card = 0; card < known.length; card++) set = this.scorer.multisets.add(set, known[card]);
    return suited ? this.scorer.suited(set) : this.scorer.unsuited(set);
  }

  private reserve(cards: readonly Card[], suited: boolean, firstSet: number, size: number): number {
    const known = cards.map((card) => this.scorer.game.deck.faces[card]).sort((a, b) => a - b);
    const twin = this.stretches.find(
      (other) => other.suited === suited && other.size === size && other.known.join() === known.join(),
    );
    if (twin) return twin.start;
    const start = this.count;
    this.stretches.push({ start, size, firstSet, known, suited });
    this.count += suited ? size : NO_CLASS + 1;
    return start;
  }
}
