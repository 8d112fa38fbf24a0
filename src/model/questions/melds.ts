// Lays down melds so that the cards left over are worth least. A meld of six or more splits into smaller ones, so the
// search tries only those of three to five. It takes the first card that is left, and leaves it over or tries each of its melds.

import { lowestBit } from "../../basics/bits.js";
import { checkpoint } from "../../host/checkpoint.js";
import { QUESTION_LIMITS } from "./limits.js";
import type { MeldDeck } from "./term.js";

const SHORTEST = 3;
const LONGEST = 5;

/** A _cell_ is a rank in a suit. A run may start with any three or more of these cells that include the one at `own`. */
interface Stretch {
  cells: Int32Array;
  own: number;
}

/** A set of the hand's cards is a bitmask of their places. */
export class MeldFinder {
  // By kind. A card that can be in no set, or in no run, has the last rank or cell, which is cleared before any is read.
  private readonly ranks: Int32Array;
  private readonly cells: Int32Array;
  private readonly values: Float64Array;
  private readonly isWild: Uint8Array;
  /** By cell. */
  private readonly stretches: Stretch[][] = [];

  // The present hand's cards: by rank, by cell, and the wild ones.
  private readonly ofRank: Int32Array;
  private readonly inCell: Int32Array;
  private wilds = 0;
  private readonly hand = new Int32Array(QUESTION_LIMITS.meldCards);
  private size = 0;
  /** No cards are worth less than this together. */
  private readonly floor: number;

  // By the set of cards that is left: its deadwood, what is left after the best move, and the hand for which those hold.
  private readonly leastOf = new Float64Array(1 << QUESTION_LIMITS.meldCards);
  private readonly afterBest = new Int32Array(1 << QUESTION_LIMITS.meldCards);
  private readonly solvedInHand = new Float64Array(1 << QUESTION_LIMITS.meldCards);
  private handNumber = 0;

  constructor({ cards, rankCount, wrapping }: MeldDeck) {
    const cellNumbers = new Map<number, number>();
    const isNatural = cards.map(({ rank, isWild }) => rank >= 0 && !isWild);
    for (const [kind, { rank, suit }] of cards.entries()) {
      const key = suit * rankCount + rank;
      if (isNatural[kind] && suit >= 0 && !cellNumbers.has(key)) cellNumbers.set(key, cellNumbers.size);
    }
    const nowhere = cellNumbers.size;
    const cellAt = (rank: number, suit: number): number => cellNumbers.get(suit * rankCount + rank) ?? nowhere;
    this.ranks = Int32Array.from(cards, ({ rank }, kind) => (isNatural[kind] ? rank : rankCount));
    this.cells = Int32Array.from(cards, ({ rank, suit }, kind) =>
      isNatural[kind] && suit >= 0 ? cellAt(rank, suit) : nowhere,
    );
    this.values = Float64Array.from(cards, ({ value }) => value);
    this.isWild = Uint8Array.from(cards, ({ isWild }) => Number(isWild));
    this.ofRank = new Int32Array(rankCount + 1);
    this.inCell = new Int32Array(nowhere + 1);
    this.floor = cards.some(({ value }) => value < 0) ? -Infinity : 0;
    this.stretches[nowhere] = [];
    for (const [key, cell] of cellNumbers) {
      const suit = Math.floor(key / rankCount);
      this.stretches[cell] = stretchesThrough(key % rankCount, rankCount, wrapping).map(({ ranks, own }) => ({
        cells: Int32Array.from(ranks, (rank) => cellAt(rank, suit)),
        own,
      }));
    }
  }

  /** For the first `cards` of `kinds`. */
  deadwood(kinds: Int32Array, cards: number): number {
    this.load(kinds, cards);
    return this.least((1 << cards) - 1);
  }

  /** A best way to lay the cards down: each meld as places in `kinds`. */
  melds(kinds: Int32Array): number[][] {
    this.load(kinds, kinds.length);
    const melds: number[][] = [];
    const all = (1 << kinds.length) - 1;
    this.least(all);
    for (let left = all; left !== 0; left = this.afterBest[left]) {
      const places = [...kinds.keys()].filter((place) => ((left ^ this.afterBest[left]) >> place) & 1);
      if (places.length > 1) melds.push(places);
    }
    return melds;
  }

  private load(kinds: Int32Array, cards: number): void {
    const { ranks, cells, ofRank, inCell, isWild } = this;
    // Clearing comes first, since a checkpoint may have cut the last hand short.
    for (let place = 0; place < this.size; place++)
      ofRank[ranks[this.hand[place]]] = inCell[cells[this.hand[place]]] = 0;
    let wilds = 0;
    for (let place = 0; place < cards; place++) {
      const kind = (this.hand[place] = kinds[place]);
      ofRank[ranks[kind]] |= 1 << place;
      inCell[cells[kind]] |= 1 << place;
      wilds |= isWild[kind] << place;
    }
    ofRank[ofRank.length - 1] = inCell[inCell.length - 1] = 0;
    this.size = cards;
    this.wilds = wilds;
    this.handNumber++;
  }

  /** The deadwood of some of the hand's cards. */
  private least(left: number): number {
    if (left === 0) return 0;
    const { leastOf, hand } = this;
    if (this.solvedInHand[left] === this.handNumber) return leastOf[left];
    checkpoint();
    const naturals = left & ~this.wilds;
    const first = naturals === 0 ? this.mostValuableWild(left) : naturals & -naturals;
    const kind = hand[lowestBit(first)];
    const rest = left ^ first;
    leastOf[left] = Infinity;
    if (naturals === 0 || this.ofRank[this.ranks[kind]] !== 0)
      this.growSet(left, rest, this.ofRank[this.ranks[kind]] & rest, 1);
    const stretches = this.stretches[this.cells[kind]];
    for (let index = 0; index < stretches.length; index++) this.growRun(left, rest, stretches[index], 0);
    if (leastOf[left] > this.floor) this.offer(left, rest, this.values[kind]);
    this.solvedInHand[left] = this.handNumber;
    return leastOf[left];
  }

  /** Tries the sets that add some of `others`, and then wild cards, to one of `size` cards. */
  private growSet(left: number, rest: number, others: number, size: number): void {
    if (this.leastOf[left] <= this.floor) return;
    if (size < LONGEST) {
      for (let more = others; more !== 0; more &= more - 1)
        this.growSet(left, rest ^ (more & -more), more & (more - 1), size + 1);
      if ((rest & this.wilds) !== 0) this.growSet(left, rest ^ this.mostValuableWild(rest), 0, size + 1);
    }
    if (size >= SHORTEST) this.offer(left, rest, 0);
  }

  /** Tries the runs that go on from the first `size` cells of a stretch. */
  private growRun(left: number, rest: number, stretch: Stretch, size: number): void {
    const { cells, own } = stretch;
    if (this.leastOf[left] <= this.floor) return;
    if (size === own) this.growRun(left, rest, stretch, size + 1);
    else if (size < cells.length) {
      for (let more = this.inCell[cells[size]] & rest; more !== 0; more &= more - 1)
        this.growRun(left, rest ^ (more & -more), stretch, size + 1);
      if ((rest & this.wilds) !== 0) this.growRun(left, rest ^ this.mostValuableWild(rest), stretch, size + 1);
    }
    if (size >= SHORTEST && size > own) this.offer(left, rest, 0);
  }

  /** Keeps the move from `left` to `rest`, which leaves a card worth `cost` over or lays a meld down, if it is the best yet. */
  private offer(left: number, rest: number, cost: number): void {
    const deadwood = cost + this.least(rest);
    if (deadwood >= this.leastOf[left]) return;
    this.leastOf[left] = deadwood;
    this.afterBest[left] = rest;
  }

  /** Wild cards can change places, so it is never worse to meld the more valuable. */
  private mostValuableWild(left: number): number {
    const { values, hand } = this;
    let best = lowestBit(left & this.wilds);
    for (let more = left & this.wilds; more !== 0; more &= more - 1)
      if (values[hand[lowestBit(more)]] > values[hand[best]]) best = lowestBit(more);
    return 1 << best;
  }
}

/** The ranks of the longest run from each start that reaches `rank`, and the place of that in it. */
function stretchesThrough(rank: number, rankCount: number, wrapping: number): { ranks: number[]; own: number }[] {
  // Below 0 stand the top ranks that may come before the first.
  return [rank, rank - rankCount].flatMap((place) =>
    Array.from({ length: LONGEST }, (_, own) => {
      const start = place - own;
      const length = start < -wrapping ? 0 : Math.min(LONGEST, rankCount, rankCount - start);
      return { ranks: Array.from({ length }, (_, step) => (start + step + rankCount) % rankCount), own };
    }).filter(({ ranks, own }) => ranks.length >= SHORTEST && ranks.length > own),
  );
}
