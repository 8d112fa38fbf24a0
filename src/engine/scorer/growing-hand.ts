import type { Deal, Pile } from "../../model/deal.js";
import type { Card } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { Multisets } from "./multisets.js";
import type { Outcome } from "./outcomes.js";
import type { DealtHand } from "./scorer.js";
import { SUIT_FLAGS } from "./suit-counter.js";

/** What it needs of ScoreTables. */
interface FaceTables {
  game: Game;
  multisets: Multisets;
  suitStart: number;
  suitSteps: Int32Array;
  unsuited(set: number): Outcome;
  withSuits(unsuited: Outcome, suits: number, cards: ArrayLike<Card>, start: number): Outcome;
}

/** A hand that remembers its state after each card. Where only the last cards change, only those cost time. */
export class GrowingHand implements DealtHand {
  private readonly faces: Uint8Array;
  private readonly pool: Int32Array;
  /** The known cards, then the drawn ones. */
  private readonly cards: Int32Array;
  /** By place in the hand: the draw that fills it, or -1 for a known card. */
  private readonly draws: Int32Array;
  /** By draw: the first place in the hand that it or a later draw fills. */
  private readonly firstPlaces: Uint8Array;
  /** By number of cards so far: the multiset of their faces, and their suit counter. */
  private readonly sets: Int32Array;
  private readonly suits: Int32Array;
  private latest: Outcome = 0;

  constructor(
    private readonly tables: FaceTables,
    deal: Deal,
    piles: readonly Pile[],
  ) {
    const { game } = tables;
    const known = piles.flatMap((pile) => pile.known);
    const drawn = piles
      .flatMap(({ firstDraw, draws }) => Array.from({ length: draws }, (_, card) => firstDraw + card))
      .sort((a, b) => a - b);
    this.faces = game.deck.faces;
    this.pool = Int32Array.from(deal.pool);
    this.cards = new Int32Array(game.handSize);
    this.draws = Int32Array.from([...known.map(() => -1), ...drawn]);
    this.firstPlaces = new Uint8Array(deal.draws + 1).map((_, draw) => this.draws.filter((own) => own < draw).length);
    this.sets = new Int32Array(game.handSize + 1);
    this.suits = new Int32Array(game.handSize + 1).fill(this.tables.suitStart);
    for (const [place, card] of known.entries()) this.put(place, card);
  }

  outcome(places: Uint16Array, start: number, firstChanged: number): Outcome {
    const { tables, cards, draws, pool } = this;
    const size = cards.length;
    let place = this.firstPlaces[firstChanged];
    if (place === size && this.latest !== 0) return this.latest;
    for (; place < size; place++) this.put(place, pool[places[start + draws[place]]]);
    const unsuited = tables.unsuited(this.sets[size]);
    const suits = this.suits[size];
    return (this.latest = (suits & SUIT_FLAGS) === 0 ? unsuited : tables.withSuits(unsuited, suits, cards, 0));
  }

  private put(place: number, card: Card): void {
    this.cards[place] = card;
    this.sets[place + 1] = this.tables.multisets.add(this.sets[place], this.faces[card]);
    this.suits[place + 1] = this.suits[place] + this.tables.suitSteps[card];
  }
}
