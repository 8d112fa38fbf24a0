import { choose, sum } from "../../basics/combinatorics.js";
import { EMPTY, type Multisets, multisetCount } from "../../basics/multisets.js";
import { checkpoint } from "../../host/checkpoint.js";
import type { Deal } from "../../model/deal.js";
import { faceCount } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { COSTS } from "../costs.js";
import { takeTally } from "../scorer/outcome-counts.js";
import type { Outcome } from "../scorer/outcomes.js";
import { type PileTables, pileTablesOf } from "../scorer/pile-tables.js";
import { readsOf } from "../scorer/reads.js";
import { type SuitGroup, suitGroups } from "../symmetry/alike-suits.js";
import type { ClassCounter } from "./class-counter.js";

/**
 * For a game such as Omaha, as long as only one suit can improve a hand. A unit is one multiset of the board's drawn
 * cards. It first counts all own cards under their unsuited outcome, and then moves those that a suit improves.
 */
export const PILE_COUNTER: ClassCounter = {
  takes({ reads, game }) {
    if (reads !== "hand" || readsOf(game) !== "piles") return false;
    const { deck, rules, piles } = game;
    const isOneSuit = faceCount(deck) === deck.rankCount && piles.some((size, pile) => 2 * rules[0].use![pile] > size);
    return isOneSuit || rules.every(({ suited }) => !suited);
  },
  units: ({ game, deal }) => multisetCount(faceCount(game.deck), deal.piles[1].draws),
  seconds({ game: { deck, rules }, deal }) {
    const faces = faceCount(deck);
    const groups = rules.some(({ suited }) => suited) ? suitGroups(deck, deal) : [];
    const withSuit = ({ held }: SuitGroup, pile: number): number => {
      const { draws } = deal.piles[pile];
      const inSuit = Array.from({ length: draws + 1 }, (_, cards) => cards).filter(
        (cards) => cards + held[pile].length >= rules[0].use![pile],
      );
      return sum(inSuit.map((cards) => multisetCount(faces, cards) * multisetCount(faces, draws - cards)));
    };
    const pairs = multisetCount(faces, deal.piles[0].draws) * multisetCount(faces, deal.piles[1].draws);
    return (
      pairs * COSTS.piles.unsuited +
      sum(groups.map((group) => withSuit(group, 0) * withSuit(group, 1))) * COSTS.piles.suited
    );
  },
  prepare({ game, deal }) {
    const counter = new PileCounter(game, deal);
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) {
        counter.count(unit);
        checkpoint(16);
      }
      return takeTally(counter.counts, pileTablesOf(game));
    };
  },
};

/** Counts, for one multiset of the board after the other, the outcomes of all own cards. */
class PileCounter {
  private readonly tables: PileTables;
  private readonly multisets: Multisets;
  private readonly groups: SuitGroup[];
  /** By face: the pool's cards. */
  private readonly supply: number[];
  /** By pile. */
  private readonly knownFaces: number[][];
  private readonly ownDraws: number;
  /** By outcome. */
  readonly counts: Float64Array;

  // The next arrays are indexed by the multiset of some drawn own cards.
  /** Its highest face, how often that is there, and the multiset without one of them. */
  private readonly parts: { face: number; times: number; parent: number }[];
  /** The multiset with the known own cards added. */
  private readonly withKnown: Int32Array;
  /** The multiset joined with each multiset of the remaining own draws. */
  private readonly completions: Int32Array[] = [];
  /** For the present board: the ways to draw it, and its unsuited outcome. */
  private readonly ways: Float64Array;
  private readonly baselines: Int32Array;
  /** The deals with it that no suit has improved so far. */
  private readonly unimproved: Float64Array;

  constructor(
    game: Game,
    private readonly deal: Deal,
  ) {
    const { deck } = game;
    this.tables = pileTablesOf(game);
    const { multisets } = this.tables;
    this.multisets = multisets;
    this.groups = this.tables.hasSuitedRules ? suitGroups(deck, deal) : [];
    this.supply = Array.from(
      { length: multisets.faceCount },
      (_, face) => deal.pool.filter((card) => deck.faces[card] === face).length,
    );
    this.knownFaces = deal.piles.map(({ known }) => known.map((card) => deck.faces[card]));
    this.ownDraws = deal.piles[0].draws;
    this.counts = new Float64Array(this.tables.rules.length);
    const sets = multisets.firstOfSize[this.ownDraws + 1];
    this.parts = Array.from({ length: sets }, (_, set) => {
      const faces = multisets.faces.subarray(0, multisets.unpack(set));
      const face = faces.at(-1) ?? 0;
      return {
        face,
        times: faces.length - faces.indexOf(face),
        parent: set === EMPTY ? EMPTY : multisets.without(faces, faces.length - 1),
      };
    });
    this.withKnown = Int32Array.from(this.parts, (_, set) => this.multisets.addAll(set, this.knownFaces[0]));
    this.ways = new Float64Array(sets);
    this.unimproved = new Float64Array(sets);
    this.baselines = new Int32Array(sets);
  }

  count(unit: number): void {
    const { tables, multisets, ways, baselines, unimproved, counts, supply, withKnown } = this;
    const drawn = multisets.firstOfSize[this.deal.piles[1].draws] + unit;
    const onBoard = supply.map(() => 0);
    for (const face of multisets.faces.subarray(0, multisets.unpack(drawn))) onBoard[face]++;
    const boards = onBoard.reduce((all, cards, face) => all * choose(supply[face], cards), 1);
    if (boards === 0) return;
    const row = tables.rowOf(0, this.multisets.addAll(drawn, this.knownFaces[1]));
    this.fillWays(
      supply.map((cards, face) => cards - onBoard[face]),
      this.ownDraws,
    );
    for (let ownSet = multisets.firstOfSize[this.ownDraws]; ownSet < ways.length; ownSet++) {
      baselines[ownSet] = tables.best(0, row, withKnown[ownSet]);
      unimproved[ownSet] = boards * ways[ownSet];
    }
    for (const group of this.groups) this.splitBoard(group, onBoard, [], group.suits.length);
    for (let ownSet = multisets.firstOfSize[this.ownDraws]; ownSet < ways.length; ownSet++)
      counts[baselines[ownSet]] += unimproved[ownSet];
  }

  /** Decides for one rank after the other how many of the board's cards are in the suit. */
  private splitBoard(group: SuitGroup, onBoard: number[], inSuit: number[], boards: number): void {
    const rank = inSuit.length;
    if (rank < onBoard.length) {
      for (let cards = 0; cards <= onBoard[rank]; cards++) {
        const ways =
          choose(group.supply[rank], cards) * choose(this.supply[rank] - group.supply[rank], onBoard[rank] - cards);
        inSuit.push(cards);
        if (ways > 0) this.splitBoard(group, onBoard, inSuit, boards * ways);
        inSuit.pop();
      }
      return;
    }
    const [ownUsed, boardUsed] = this.tables.use;
    const fewest = Math.max(0, ownUsed - group.held[0].length);
    if (sum(inSuit) + group.held[1].length < boardUsed || fewest > this.ownDraws) return;
    const suited = this.multisets.addAll(EMPTY, [
      ...group.held[1],
      ...inSuit.flatMap((cards, face) => Array<number>(cards).fill(face)),
    ]);
    const left = group.supply.map((cards, face) => cards - inSuit[face]);
    this.fillWays(
      left.map((cards, face) => this.supply[face] - onBoard[face] - cards),
      this.ownDraws - fewest,
    );
    const row = this.tables.rowOf(1, suited);
    // `set` is the own cards drawn in the suit so far, and `whole` those with the held ones.
    const drawOwn = (from: number, set: number, whole: number, size: number, deals: number): void => {
      if (size >= fewest) this.improve(this.tables.best(1, row, whole), set, size, deals);
      for (let face = from; face < left.length && size < this.ownDraws; face++) {
        if (left[face] === 0) continue;
        const times = face === this.parts[set].face && size > 0 ? this.parts[set].times + 1 : 1;
        const more = (deals / choose(left[face] + times - 1, times - 1)) * choose(left[face] + times - 1, times);
        left[face]--;
        drawOwn(face, this.multisets.add(set, face), this.multisets.add(whole, face), size + 1, more);
        left[face]++;
      }
    };
    drawOwn(0, EMPTY, this.multisets.addAll(EMPTY, group.held[0]), 0, boards);
  }

  /** Moves the deals in which these own cards are in the suit, and the others not, to `outcome` if that is better. */
  private improve(outcome: Outcome, inSuit: number, size: number, deals: number): void {
    const { ways, baselines, unimproved, counts } = this;
    const first = this.multisets.firstOfSize[this.ownDraws - size];
    const completions = this.completions[inSuit] ?? this.complete(inSuit, this.ownDraws - size);
    let improved = 0;
    for (let others = 0; others < completions.length; others++) {
      const whole = completions[others];
      // Without a branch, which on a paired board could not be predicted.
      const moved = deals * ways[first + others] * ((baselines[whole] - outcome) >>> 31);
      unimproved[whole] -= moved;
      improved += moved;
    }
    counts[outcome] += improved;
  }

  private complete(set: number, draws: number): Int32Array {
    const { multisets } = this;
    const faces = Array.from(multisets.faces.subarray(0, multisets.unpack(set)));
    const [first, end] = multisets.firstOfSize.slice(draws);
    return (this.completions[set] = Int32Array.from({ length: end - first }, (_, others) =>
      this.multisets.addAll(first + others, faces),
    ));
  }

  /** The ways to draw each multiset of up to `size` cards from so many of each face. */
  private fillWays(supply: readonly number[], size: number): void {
    const { ways, parts } = this;
    ways[EMPTY] = 1;
    for (let set = 1, end = this.multisets.firstOfSize[size + 1]; set < end; set++) {
      const { face, times, parent } = parts[set];
      ways[set] = (ways[parent] * Math.max(0, supply[face] - times + 1)) / times;
    }
  }
}
