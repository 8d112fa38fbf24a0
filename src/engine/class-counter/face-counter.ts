import { choose, sum } from "../../basics/combinatorics.js";
import { EMPTY, multisetCount } from "../../basics/multisets.js";
import { checkpoint } from "../../host/checkpoint.js";
import type { Deal } from "../../model/deal.js";
import { faceCount, isWild } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { COSTS } from "../costs.js";
import { OutcomeCounts } from "../scorer/outcome-counts.js";
import type { Outcome } from "../scorer/outcomes.js";
import { cardsOfFaces, readsOf, readsOnlyFaces } from "../scorer/reads.js";
import { type ScoreTables, tablesOf } from "../scorer/tables.js";
import { answerSeconds } from "../search-cost.js";
import { type SuitGroup, suitGroups } from "../symmetry/alike-suits.js";
import { askedMeasures, ClassAnswers, type ClassCounter, talliesOneHand } from "./class-counter.js";

/**
 * For one pile of a game that reads faces, and for questions about it that read no more. A unit is one multiset of the
 * drawn cards.
 */
export const FACE_COUNTER: ClassCounter = {
  takes: (task) =>
    talliesOneHand(task) &&
    readsOf(task.game) === "faces" &&
    task.deal.piles.length === 1 &&
    askedMeasures(task).every((measure) => readsOnlyFaces(task.game, measure)),
  units: ({ game, deal }) => multisetCount(faceCount(game.deck), deal.draws),
  seconds: (task) => termCount(task.game, task.deal) * (COSTS.faceTerm + answerSeconds(task)),
  prepare(task) {
    const { game, deal } = task;
    const tables = tablesOf(game);
    const counter = new FaceCounter(game, deal);
    const counts = new OutcomeCounts(tables);
    const { multisets } = tables;
    const firstSet = multisets.firstOfSize[deal.draws];
    const answers = task.reads === "questions" ? new ClassAnswers(task) : undefined;
    const faceCards = cardsOfFaces(game.deck);
    answers?.cards.set(deal.piles[0].known, deal.draws);
    return (first, count) => {
      for (let set = firstSet + first; set < firstSet + first + count; set++) {
        counter.count(set, counts);
        if (!answers) continue;
        for (let card = multisets.unpack(set) - 1; card >= 0; card--)
          answers.cards[card] = faceCards[multisets.faces[card]];
        for (const outcome of counts.seen)
          answers.add(tables.rules[outcome], tables.scores[outcome], counts.counts[outcome]);
        counts.clear();
      }
      return (answers ?? counts).take();
    };
  },
};

/**
 * An upper bound on the terms that FaceCounter adds up: the ways to fill one or more suits and pick the other ranks.
 * Entry k of each list counts the ways to do something with k cards, so doing two things multiplies them as polynomials.
 */
function termCount(game: Game, deal: Deal): number {
  const { pool, piles, draws } = deal;
  const { deck } = game;
  const multiply = (a: number[], b: number[]): number[] =>
    Array.from({ length: draws + 1 }, (_, size) => sum(a.map((ways, part) => ways * (b[size - part] ?? 0))));
  const multisetsOf = (supply: number[]): number[] =>
    supply.reduce((ways, cards) => multiply(ways, Array<number>(cards + 1).fill(1)), [1]);
  const groups = suitGroups(deck, deal);
  const anyCards = multisetsOf(
    deck.values.map((_, rank) => sum(groups.map(({ suits, supply }) => suits.length * supply[rank]))),
  );
  const [heldWilds, poolWilds] = [piles[0].known, pool].map(
    (cards) => cards.filter((card) => isWild(deck, card)).length,
  );

  let terms = 0;
  for (let wilds = 0; wilds <= Math.min(draws, poolWilds); wilds++) {
    let chosen = [1];
    for (const { suits, supply, held } of groups) {
      const fewest = fewestToImprove(tablesOf(game).suitedSize, wilds + heldWilds, held[0].length);
      const contents = multisetsOf(supply).map((ways, size) => (size < fewest ? 0 : ways));
      // 1 + contents + contents² + ..., for choosing none, one, two ... of the group's suits.
      let anyNumber = [1];
      for (let suit = 0; suit < suits.length; suit++) anyNumber = multiply(anyNumber, contents).with(0, 1);
      chosen = multiply(chosen, anyNumber);
    }
    terms += multiply(chosen.with(0, 0), anyCards)[draws - wilds];
  }
  return terms;
}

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
  /** The multiset of one suit's held cards and the hand's wild cards. */
  known: number;
  /** The fewest drawn cards with which a suit of the group can beat the baseline. */
  fewest: number;
}

/**
 * Takes all the hands whose drawn cards have one multiset of faces, and counts how many have each outcome.
 *
 * Take the faces 2 5 7 9 K. Whatever their suits, they make at least a high card: that is their baseline. The few hands
 * in which some suit improves on it, with a flush, are found by choosing that suit's cards and letting the others fall
 * anywhere else.
 *
 * In a large hand several suits may do so at once, and the best counts. By the maximum-minimums identity, max(a, b,
 * ...) = Σ singles − Σ min(pairs) + Σ min(triples) − ..., so the search fills one suit, then two, and so on.
 *
 * Every sum is exact. The baseline covers any suit with one natural card, so at most four suits improve a hand, and the
 * terms add up to at most 15 times the multiset's hands. No multiset has a 15th of a job near 2^53.
 */
export class FaceCounter {
  private readonly tables: ScoreTables;
  private readonly heldFaces: number[];
  private readonly supply: number[];
  private readonly groups: GroupState[];
  /** Signed terms of the multiset being counted. */
  private readonly terms: OutcomeCounts;
  private readonly faces: Uint8Array;
  private readonly ranks: DrawnRank[];
  private rankCount = 0;
  private baseline: Outcome = 0;

  /** The deal has one pile. */
  constructor(game: Game, deal: Deal) {
    const { pool, piles, draws } = deal;
    this.tables = tablesOf(game);
    this.heldFaces = piles[0].known.map((card) => game.deck.faces[card]);
    this.supply = Array<number>(game.deck.rankCount + 1).fill(0);
    for (const card of pool) this.supply[game.deck.faces[card]]++;
    this.groups = suitGroups(game.deck, deal).map((group) => ({ ...group, chosen: 0, known: EMPTY, fewest: 0 }));
    this.terms = new OutcomeCounts(this.tables);
    this.faces = new Uint8Array(draws);
    this.ranks = Array.from({ length: draws }, () => ({ rank: 0, cards: 0, supply: 0 }));
  }

  /** Counts the hands whose drawn cards have the multiset numbered `drawn`. */
  count(drawn: number, counts: OutcomeCounts): void {
    const { tables, faces, terms } = this;
    const wildFace = tables.game.deck.rankCount;
    tables.multisets.unpack(drawn, faces);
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
      whole = tables.multisets.add(whole, face);
      if (face === wildFace) wilds++;
    }
    this.baseline = tables.unsuited(whole);
    if (tables.suitedSize > tables.game.handSize) return counts.add(this.baseline, hands);

    this.raiseBaseline(wilds);
    terms.add(this.baseline, hands);
    this.chooseSuit(0, wildWays, 0, naturals);
    for (const outcome of terms.seen) {
      if (terms.counts[outcome] > 0) counts.add(outcome, terms.counts[outcome]);
      terms.counts[outcome] = 0;
    }
    terms.clear();
  }

  /** Raises the baseline to what every hand has in some suit: its held cards, or any one card, with the wild ones. */
  private raiseBaseline(wilds: number): void {
    const { tables } = this;
    const { multisets, suitedSize } = tables;
    let wildSet = EMPTY;
    for (let count = 0; count < wilds; count++) wildSet = multisets.add(wildSet, tables.game.deck.rankCount);
    for (let index = 0; index < this.rankCount && wilds + 1 >= suitedSize; index++) {
      this.baseline = tables.better(this.baseline, tables.suited(multisets.add(wildSet, this.ranks[index].rank)));
    }
    for (const group of this.groups) {
      group.known = multisets.addAll(wildSet, group.held[0]);
      group.fewest = fewestToImprove(suitedSize, wilds, group.held[0].length);
      this.baseline = tables.better(this.baseline, tables.suited(group.known));
    }
  }

  /**
   * Adds the terms in which one more suit beats the baseline. `ways` is negative for terms that are taken away.
   * `weakest` is the least outcome of the suits chosen so far, or 0 if there are none.
   */
  private chooseSuit(firstGroup: number, ways: number, weakest: Outcome, cardsLeft: number): void {
    checkpoint();
    for (let index = firstGroup; index < this.groups.length; index++) {
      const group = this.groups[index];
      if (group.chosen === group.suits.length || cardsLeft < group.fewest) continue;
      const waysWithSuit =
        (ways / choose(group.suits.length, group.chosen)) * choose(group.suits.length, group.chosen + 1);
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
    const { tables } = this;
    if (index === this.rankCount) {
      const outcome = tables.suited(set);
      if (tables.better(outcome, this.baseline) === this.baseline) return;
      const minimum = weakest !== 0 && tables.better(outcome, weakest) === outcome ? weakest : outcome;
      this.terms.add(minimum, ways * outsideWays);
      this.terms.add(this.baseline, -ways * outsideWays);
      let cardsLeft = 0;
      for (let other = 0; other < index; other++) cardsLeft += this.ranks[other].cards;
      return this.chooseSuit(groupIndex, -ways, minimum, cardsLeft);
    }
    const drawn = this.ranks[index];
    const { cards } = drawn;
    const inSuit = this.groups[groupIndex].supply[drawn.rank];
    drawn.supply -= inSuit;
    for (let taken = 0, grown = set; taken <= cards && taken <= inSuit; taken++) {
      if (taken > 0) grown = tables.multisets.add(grown, drawn.rank);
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

/** The fewest drawn cards that a suit needs to beat the baseline. */
function fewestToImprove(suitedSize: number, wilds: number, held: number): number {
  return Math.max(1, 2 - held, suitedSize - wilds - held);
}
