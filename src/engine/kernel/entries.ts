import { type Card, countsForSuit } from "../../model/deck.js";
import { Counter } from "../scorer/counter.js";
import type { Outcome } from "../scorer/outcomes.js";
import type { ScoreTables } from "../scorer/tables.js";
import type { Tally } from "../tally.js";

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

  constructor(private readonly tables: ScoreTables) {}

  /** The entry before those for what a hand may draw, if it already holds these cards. It stands for no hand. */
  forHand(known: readonly Card[]): number {
    const { firstOfSize } = this.tables.multisets;
    const draws = this.tables.game.handSize - known.length;
    return this.reserve(known, false, firstOfSize[draws], firstOfSize[draws + 1] - firstOfSize[draws]) - 1;
  }

  /** The first entry for what such a hand may draw in one suit. */
  forSuit(known: readonly Card[], suit: number): number {
    const { game, multisets } = this.tables;
    const inSuit = known.filter((card) => countsForSuit(game.deck, card, suit));
    return this.reserve(inSuit, true, 0, multisets.firstOfSize[game.handSize - known.length + 1]);
  }

  outcomeOf(entry: number): Outcome {
    let index = this.stretches.length - 1;
    while (this.stretches[index].start > entry) index--;
    const { start, firstSet, known, suited } = this.stretches[index];
    let set = firstSet + entry - start;
    for (let card = 0; card < known.length; card++) set = this.tables.multisets.add(set, known[card]);
    return suited ? this.tables.suited(set) : this.tables.unsuited(set);
  }

  /** Turns a counter for each entry into a tally of hands, and clears the counters. */
  takeCounts(counts: Uint32Array): Tally {
    const counter = new Counter(this.tables);
    for (const { start, size } of this.stretches) {
      for (let entry = start; entry < start + size; entry++) {
        if (counts[entry] > 0) counter.add(this.outcomeOf(entry), counts[entry]);
      }
      counts.fill(0, start, start + size);
    }
    return counter.take();
  }

  private reserve(cards: readonly Card[], suited: boolean, firstSet: number, size: number): number {
    const known = cards.map((card) => this.tables.game.deck.faces[card]).sort((a, b) => a - b);
    const twin = this.stretches.find(
      (other) => other.suited === suited && other.size === size && other.known.join() === known.join(),
    );
    if (twin) return twin.start;
    const start = this.count + Number(!suited);
    this.stretches.push({ start, size, firstSet, known, suited });
    this.count = start + size;
    return start;
  }
}
