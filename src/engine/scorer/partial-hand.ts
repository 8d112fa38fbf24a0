import type { Card } from "../../model/deck.js";
import { type Outcome, type Scorer, SUIT_FLAGS } from "./scorer.js";

/** A hand that remembers its state after each card, so that changing only the last cards costs only those. */
export class PartialHand {
  private readonly cards: Int32Array;
  /** By number of cards: the multiset of their faces, and their suit counter. */
  private readonly sets: Int32Array;
  private readonly suits: Int32Array;
  private readonly scorer: Scorer;
  private readonly faces: Uint8Array;

  constructor(scorer: Scorer, known: readonly Card[]) {
    const { handSize, deck } = scorer.game;
    this.scorer = scorer;
    this.faces = deck.faces;
    this.cards = new Int32Array(handSize);
    this.sets = new Int32Array(handSize + 1);
    this.suits = new Int32Array(handSize + 1).fill(scorer.suitStart);
    for (const [place, card] of known.entries()) this.put(place, card);
  }

  /** Sets the card at `place`. The cards after it must then be put again. */
  put(place: number, card: Card): void {
    this.cards[place] = card;
    this.sets[place + 1] = this.scorer.multisets.add(this.sets[place], this.faces[card]);
    this.suits[place + 1] = this.suits[place] + this.scorer.suitSteps[card];
  }

  /** Of the whole hand. */
  outcome(): Outcome {
    const size = this.cards.length;
    const unsuited = this.scorer.unsuited(this.sets[size]);
    const suits = this.suits[size];
    return (suits & SUIT_FLAGS) === 0 ? unsuited : this.scorer.withSuits(unsuited, suits, this.cards, 0);
  }
}
