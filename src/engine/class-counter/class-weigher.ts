import { choose } from "../../basics/combinatorics.js";
import type { Situation } from "../../model/situation.js";
import { Counter } from "../scorer/counter.js";
import { EMPTY } from "../scorer/multisets.js";
import { type Outcome, type Scorer, scorerOf } from "../scorer/scorer.js";
import { type SuitGroup, suitGroups } from "./suit-groups.js";

/** A rank among the drawn cards, as the search has left it. */
interface DrawnRank {
  rank: number;
  /** Cards not yet given to a chosen suit. */
  cards: number;
  /** Cards of the rank in the pool, outside the chosen suits. */
  supply: number;
}

interface GroupState extends SuitGroup {
  chosen: number;
  /** The multiset of one suit's held cards and the class's wild cards. */
  known: number;
  /** The fewest drawn cards with which a suit of the group can beat the floor. */
  fewest: number;
}

/**
 * Counts the outcomes of a class: all hands whose drawn cards have one multiset of faces.
 *
 * They all reach a floor that suits have no part in. A hand that several suits lift above it has the best of their
 * outcomes, and by the maximum-minimums identity, max(a, b, ...) = Σ singles − Σ min(pairs) + Σ min(triples) − ...
 * So the search picks contents for one suit, then two, and so on, and the other cards fall freely in the other suits.
 *
 * The floor covers any suit with one natural card, so at most four suits lift a hand and the terms add up to at most
 * 15 times the class's size. No class is a 15th of a job that comes near 2^53 hands, so every sum is exact.
 */
export class ClassWeigher {
  private readonly scorer: Scorer;
  private readonly heldFaces: number[];
  private readonly supply: number[];
  private readonly groups: GroupState[];
  /** Signed terms of the class in hand. */
  private readonly terms: Counter;
  private readonly faces: Uint8Array;
  private readonly ranks: DrawnRank[];
  private rankCount = 0;
  private floor: Outcome = 0;

  constructor(situation: Situation) {
    const { game, hold, pool, draw } = situation;
    this.scorer = scorerOf(game);
    this.heldFaces = hold.map((card) => game.deck.faces[card]);
    this.supply = Array<number>(game.deck.rankCount + 1).fill(0);
    for (const card of pool) this.supply[game.deck.faces[card]]++;
    this.groups = suitGroups(situation).map((group) => ({ ...group, chosen: 0, known: EMPTY, fewest: 0 }));
    this.terms = new Counter(this.scorer);
    this.faces = new Uint8Array(draw);
    this.ranks = Array.from({ length: draw }, () => ({ rank: 0, cards: 0, supply: 0 }));
  }

  weigh(drawn: number, counter: Counter): void {
    const { scorer, faces, terms } = this;
    const wildFace = scorer.game.deck.rankCount;
    scorer.multisets.unpack(drawn, faces);
    let naturals = 0;
    for (this.rankCount = 0; naturals < faces.length && faces[naturals] !== wildFace; naturals++) {
      if (naturals > 0 && faces[naturals] === faces[naturals - 1]) this.ranks[this.rankCount - 1].cards++;
      else {
        const next = this.ranks[this.rankCount++];
        next.rank = faces[naturals];
        next.cards = 1;
        next.supply = this.supply[next.rank];
      }
    }
    let wilds = faces.length - naturals;
    const wildWays = choose(this.supply[wildFace], wilds);
    let hands = wildWays;
    for (let index = 0; index < this.rankCount; index++)
      hands *= choose(this.ranks[index].supply, this.ranks[index].cards);
    if (hands === 0) return;

    let whole = drawn;
    for (const face of this.heldFaces) {
      whole = scorer.multisets.add(whole, face);
      if (face === wildFace) wilds++;
    }
    this.floor = scorer.unsuited(whole);
    if (scorer.suitedSize > scorer.game.handSize) return counter.add(this.floor, hands);

    this.raiseFloor(wilds);
    terms.add(this.floor, hands);
    this.chooseSuit(0, wildWays, 0, naturals);
    for (const outcome of terms.seen) {
      if (terms.counts[outcome] > 0) counter.add(outcome, terms.counts[outcome]);
      terms.counts[outcome] = 0;
    }
    terms.clear();
  }

  /** Takes in what needs no luck with suits: each suit's held cards, or any one card, with the wild ones. */
  private raiseFloor(wilds: number): void {
    const { scorer } = this;
    const { multisets, suitedSize } = scorer;
    let wildSet = EMPTY;
    for (let count = 0; count < wilds; count++) wildSet = multisets.add(wildSet, scorer.game.deck.rankCount);
    for (let index = 0; index < this.rankCount && wilds + 1 >= suitedSize; index++) {
      this.floor = scorer.better(this.floor, scorer.suited(multisets.add(wildSet, this.ranks[index].rank)));
    }
    for (const group of this.groups) {
      group.known = wildSet;
      for (const rank of group.held) group.known = multisets.add(group.known, rank);
      group.fewest = fewestToLift(suitedSize, wilds, group.held.length);
      this.floor = scorer.better(this.floor, scorer.suited(group.known));
    }
  }

  /** Adds the terms with one more suit. `ways` carries the sign; `weakest` is 0 before the first suit. */
  private chooseSuit(firstGroup: number, ways: number, weakest: Outcome, cardsLeft: number): void {
    for (let index = firstGroup; index < this.groups.length; index++) {
      const group = this.groups[index];
      if (group.chosen === group.suits || cardsLeft < group.fewest) continue;
      const waysWithSuit = (ways / choose(group.suits, group.chosen)) * choose(group.suits, group.chosen + 1);
      group.chosen++;
      this.fillSuit(index, 0, group.known, cardsLeft - group.fewest, waysWithSuit, 1, weakest);
      group.chosen--;
    }
  }

  /**
   * Decides how many cards of each rank from `index` on are in the suit. Up to `spare` more may stay outside it;
   * `outsideWays` counts the ways for those that do.
   */
  private fillSuit(
    groupIndex: number,
    index: number,
    set: number,
    spare: number,
    ways: number,
    outsideWays: number,
    weakest: Outcome,
  ): void {
    const { scorer } = this;
    if (index === this.rankCount) {
      const outcome = scorer.suited(set);
      if (scorer.better(outcome, this.floor) === this.floor) return;
      const minimum = weakest !== 0 && scorer.better(outcome, weakest) === outcome ? weakest : outcome;
      this.terms.add(minimum, ways * outsideWays);
      this.terms.add(this.floor, -ways * outsideWays);
      let cardsLeft = 0;
      for (let other = 0; other < index; other++) cardsLeft += this.ranks[other].cards;
      return this.chooseSuit(groupIndex, -ways, minimum, cardsLeft);
    }
    const drawn = this.ranks[index];
    const { cards } = drawn;
    const inSuit = this.groups[groupIndex].supply[drawn.rank];
    drawn.supply -= inSuit;
    for (let taken = 0, grown = set; taken <= cards && taken <= inSuit; taken++) {
      if (taken > 0) grown = scorer.multisets.add(grown, drawn.rank);
      const outside = cards - taken;
      if (outside > spare || outside > drawn.supply) continue;
      drawn.cards = outside;
      const waysInside = ways * choose(inSuit, taken);
      const waysOutside = outsideWays * choose(drawn.supply, outside);
      this.fillSuit(groupIndex, index + 1, grown, spare - outside, waysInside, waysOutside, weakest);
    }
    drawn.cards = cards;
    drawn.supply += inSuit;
  }
}

/** The fewest drawn cards that a suit needs to beat the floor. */
export function fewestToLift(suitedSize: number, wilds: number, held: number): number {
  return Math.max(1, 2 - held, suitedSize - wilds - held);
}
