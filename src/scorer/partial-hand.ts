import type { Card } from "../game/deck.js";
import { lowestBit } from "./layers.js";
import { type Outcome, type Scorer, SUIT_FLAGS } from "./scorer.js";

/** A hand that remembers its state after each card, so that changing only the last cards costs only those. */
export class PartialHand {
  readonly cards: Int32Array;
  /** By place in a pool: what `scoreLastCards` found. */
  readonly lastOutcomes: Int32Array;
  /** By number of cards: the multiset of their faces, and their suit counter. */
  private readonly sets: Int32Array;
  private readonly suits: Int32Array;
  /** By suit: its multiset without the last card, worked out if `suitsAtHand` has the suit's step. */
  private readonly suitSets: Int32Array;
  private suitsAtHand = 0;
  private readonly scorer: Scorer;
  private readonly faces: Uint8Array;

  constructor(scorer: Scorer, known: readonly Card[]) {
    const { handSize, deck } = scorer.game;
    this.scorer = scorer;
    this.faces = deck.faces;
    this.cards = new Int32Array(handSize);
    this.lastOutcomes = new Int32Array(deck.cards.length);
    this.suitSets = new Int32Array(deck.suitCount);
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

  /** Completes the hand with each of `pool[from]` to `pool[end - 1]` in turn, and writes `lastOutcomes` at its place. */
  scoreLastCards(pool: Int32Array, from: number, end: number): void {
    const { scorer, faces, lastOutcomes } = this;
    const { suitSteps, multisets } = scorer;
    const set = this.sets[this.cards.length - 1];
    const suits = this.suits[this.cards.length - 1];
    this.suitsAtHand = 0;
    // A pool is sorted by face, so neighbours mostly share the unsuited outcome.
    for (let place = from, face = -1, unsuited = 0; place < end; place++) {
      const card = pool[place];
      if (faces[card] !== face) {
        face = faces[card];
        unsuited = scorer.unsuited(multisets.add(set, face));
      }
      const flags = (suits + suitSteps[card]) & SUIT_FLAGS;
      lastOutcomes[place] = flags === 0 ? unsuited : this.withSuits(unsuited, flags, card);
    }
  }

  private withSuits(unsuited: Outcome, suitFlags: number, last: Card): Outcome {
    const { scorer, suitSets } = this;
    let best = unsuited;
    for (let flags = suitFlags; flags !== 0; flags &= flags - 1) {
      const suit = lowestBit(flags) >> 2;
      const step = 1 << (4 * suit);
      if ((this.suitsAtHand & step) === 0) suitSets[suit] = scorer.suitSet(suit, this.cards, 0, this.cards.length - 1);
      this.suitsAtHand |= step;
      const set =
        scorer.suitSteps[last] & step ? scorer.multisets.add(suitSets[suit], this.faces[last]) : suitSets[suit];
      best = scorer.better(best, scorer.suited(set));
    }
    return best;
  }
}
