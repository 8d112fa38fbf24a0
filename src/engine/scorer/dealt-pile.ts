import type { Deal, Pile } from "../../model/deal.js";
import { type Card, countsForSuit, type Deck } from "../../model/deck.js";
import { EMPTY, type Multisets } from "./multisets.js";

/** One pile in deal after deal: the multiset of its faces, and its suit counter. */
export class DealtPile {
  set = EMPTY;
  suits = 0;
  /** By place in the pool. */
  private readonly faces: Uint8Array;
  private readonly steps: Int32Array;
  /** By draw: the two as they were before it. */
  private readonly setsBefore: Int32Array;
  private readonly suitsBefore: Int32Array;
  private readonly knownBySuit: Int32Array;
  private readonly first: number;
  private readonly end: number;

  constructor(
    private readonly multisets: Multisets,
    deck: Deck,
    counter: { start: number; steps: Int32Array },
    { pool }: Deal,
    { known, firstDraw, draws }: Pile,
  ) {
    const setOf = (cards: Card[]): number => cards.reduce((set, card) => multisets.add(set, deck.faces[card]), EMPTY);
    this.faces = Uint8Array.from(pool, (card) => deck.faces[card]);
    this.steps = Int32Array.from(pool, (card) => counter.steps[card]);
    this.set = setOf(known);
    this.suits = known.reduce((suits, card) => (suits + counter.steps[card]) | 0, counter.start);
    this.knownBySuit = Int32Array.from(deck.definition.suits, (_, suit) =>
      setOf(known.filter((card) => countsForSuit(deck, card, suit))),
    );
    this.setsBefore = new Int32Array(firstDraw + draws + 1).fill(this.set);
    this.suitsBefore = new Int32Array(firstDraw + draws + 1).fill(this.suits);
    [this.first, this.end] = [firstDraw, firstDraw + draws];
  }

  /** For a deal as an Evaluator gets it. */
  read(places: Uint16Array, start: number, firstChanged: number): void {
    const { multisets, faces, steps, setsBefore, suitsBefore, end } = this;
    let draw = Math.max(firstChanged, this.first);
    if (draw >= end) return;
    let set = setsBefore[draw];
    let suits = suitsBefore[draw];
    while (draw < end) {
      const place = places[start + draw++];
      setsBefore[draw] = set = multisets.add(set, faces[place]);
      suitsBefore[draw] = suits = (suits + steps[place]) | 0;
    }
    this.set = set;
    this.suits = suits;
  }

  /** The multiset of the suit whose nibble starts at bit `nibble`. */
  inSuit(places: Uint16Array, start: number, nibble: number): number {
    const { multisets, faces, steps } = this;
    let set = this.knownBySuit[nibble >> 2];
    for (let index = start + this.first, end = start + this.end; index < end; index++) {
      if ((steps[places[index]] >> nibble) & 1) set = multisets.add(set, faces[places[index]]);
    }
    return set;
  }
}
