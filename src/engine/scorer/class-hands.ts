import { EMPTY } from "../../basics/multisets.js";
import { type Card, cardOf, isWild } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import type { Outcome } from "./outcomes.js";
import { type ScoreTables, tablesOf } from "./tables.js";

/** A whole number from 0 up to, but without, `count`. */
export type RandomIndex = (count: number) => number;

/**
 * One hand of every class. A class is a multiset of faces together with the best that any one suit makes of it.
 * The two decide a hand's outcome, so the classes cover every outcome of the game.
 */
export function* classHands(game: Game, pick: RandomIndex): Generator<Card[]> {
  const wildCards = game.deck.cards.filter((card) => isWild(game.deck, card));
  for (const ranks of naturalRanks(game)) {
    const wilds = game.handSize - ranks.length;
    for (const naturals of new SuitSearch(tablesOf(game), ranks, wilds, pick).hands()) {
      const spare = [...wildCards];
      yield [...naturals, ...Array.from({ length: wilds }, () => spare.splice(pick(spare.length), 1)[0])];
    }
  }
}

/** For every multiset of faces that a hand can have, its ranks without the wild cards. Each is at least one class. */
export function* naturalRanks({ deck, handSize }: Game): Generator<number[]> {
  const supplyOf = (face: number): number => deck.cards.filter((card) => deck.faces[card] === face).length;
  const supply = deck.values.map((_, rank) => supplyOf(rank));
  for (let wilds = 0; wilds <= Math.min(handSize, supplyOf(deck.rankCount)); wilds++) {
    yield* rankLists(supply, handSize - wilds);
  }
}

/** Every ascending list of `size` ranks, from `lowest` up, that the supply of each rank allows. */
function* rankLists(supply: readonly number[], size: number, lowest = 0): Generator<number[]> {
  if (size === 0) return yield [];
  for (let rank = lowest; rank < supply.length; rank++) {
    for (let cards = Math.min(size, supply[rank]); cards > 0; cards--) {
      for (const rest of rankLists(supply, size - cards, rank + 1)) yield [...Array<number>(cards).fill(rank), ...rest];
    }
  }
}

const NO_SUIT = -1;

/**
 * Gives suits to a list of ranks, once for each best suited outcome. Suits are alike, so the first can be the one that
 * makes the outcome: every part of the ranks is tried there, and the rest go wherever they do not beat it.
 */
class SuitSearch {
  /** By place in `ranks`. */
  private readonly suits: number[];
  /** By suit: the multiset of its faces, with the wild cards, which belong to every suit. */
  private readonly suitSets: number[];
  private readonly covered = new Set<Outcome>();

  constructor(
    private readonly tables: ScoreTables,
    private readonly ranks: readonly number[],
    wilds: number,
    private readonly pick: RandomIndex,
  ) {
    const { rankCount, suitCount } = tables.game.deck;
    const wildSet = tables.multisets.addAll(EMPTY, Array<number>(wilds).fill(rankCount));
    this.suits = ranks.map(() => NO_SUIT);
    this.suitSets = Array<number>(suitCount).fill(wildSet);
  }

  /** The natural cards of each class. */
  hands(): Card[][] {
    const found: Card[][] = [];
    this.fillFirstSuit(0, found);
    return found;
  }

  private fillFirstSuit(from: number, found: Card[][]): void {
    const outcome = this.tables.suited(this.suitSets[0]);
    const hand = this.covered.has(outcome) ? undefined : this.placeRest(outcome);
    if (hand) {
      this.covered.add(outcome);
      found.push(hand);
    }
    if (this.covered.has(outcome) && this.firstSuitWithAll(from) === outcome) return;
    for (let place = from; place < this.ranks.length; place++) {
      const isRepeat = place > from && this.ranks[place] === this.ranks[place - 1];
      if (!isRepeat) this.withSuit(place, 0, () => this.fillFirstSuit(place + 1, found));
      // A card can be passed over only if there is another suit to take it.
      if (this.suitSets.length === 1) return;
    }
  }

  /** The most that the first suit can still become. */
  private firstSuitWithAll(from: number): Outcome {
    let set = this.suitSets[0];
    for (let place = from; place < this.ranks.length; place++) set = this.tables.multisets.add(set, this.ranks[place]);
    return this.tables.suited(set);
  }

  /** Completes the hand so that no suit beats `best`. More cards never make a suit worse, so a branch can end early. */
  private placeRest(best: Outcome): Card[] | undefined {
    const { tables, suitSets } = this;
    const place = this.suits.indexOf(NO_SUIT);
    if (place < 0) return this.ranks.map((rank, index) => cardOf(tables.game.deck, rank, this.suits[index]));
    const start = this.pick(suitSets.length);
    const tried = new Set<number>();
    for (let step = 0; step < suitSets.length; step++) {
      const suit = (start + step) % suitSets.length;
      if (tried.has(suitSets[suit])) continue;
      tried.add(suitSets[suit]);
      const hand = this.withSuit(place, suit, () =>
        tables.better(tables.suited(suitSets[suit]), best) === best ? this.placeRest(best) : undefined,
      );
      if (hand) return hand;
    }
    return undefined;
  }

  /** Runs `next` with the card at `place` in `suit`, unless the deck has no further copy of that card. */
  private withSuit<T>(place: number, suit: number, next: () => T): T | undefined {
    const { tables, ranks, suits, suitSets } = this;
    const rank = ranks[place];
    const used = ranks.filter((other, index) => other === rank && suits[index] === suit).length;
    if (used === tables.game.deck.copies[cardOf(tables.game.deck, rank, suit)]) return undefined;
    const before = suitSets[suit];
    suits[place] = suit;
    suitSets[suit] = tables.multisets.add(before, rank);
    const result = next();
    suits[place] = NO_SUIT;
    suitSets[suit] = before;
    return result;
  }
}
