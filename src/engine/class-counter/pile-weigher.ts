import { choose, sum } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { EMPTY, type Multisets } from "../scorer/multisets.js";
import type { Outcome } from "../scorer/outcomes.js";
import { type PileTables, pileTablesOf } from "../scorer/pile-tables.js";
import { type SuitGroup, suitGroups } from "../symmetry/alike-suits.js";
import { addCount, type Tally } from "../tally.js";

/** Counts, for one multiset of the board after the other, the outcomes of all own cards. */
export class PileWeigher {
  private readonly tables: PileTables;
  private readonly multisets: Multisets;
  private readonly groups: SuitGroup[];
  /** By face: the pool's cards. */
  private readonly supply: number[];
  /** By pile. */
  private readonly knownFaces: number[][];
  private readonly ownDraws: number;
  /** By outcome. */
  private readonly counts: Float64Array;

  // These are by the multiset of some drawn own cards.
  /** Its highest face, how often that is there, and the multiset without one of them. */
  private readonly parts: { face: number; times: number; rest: number }[];
  /** With the known own cards. */
  private readonly wholes: Int32Array;
  /** With each multiset of the remaining own draws. */
  private readonly completions: Int32Array[] = [];
  /** For the present board: the ways to draw it, and its unsuited outcome. */
  private readonly ways: Float64Array;
  private readonly floors: Int32Array;
  /** The deals with it that no suit has lifted so far. */
  private readonly unlifted: Float64Array;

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
        rest: set === EMPTY ? EMPTY : multisets.without(faces, faces.length - 1),
      };
    });
    this.wholes = Int32Array.from(this.parts, (_, set) => this.joined(set, this.knownFaces[0]));
    this.ways = new Float64Array(sets);
    this.unlifted = new Float64Array(sets);
    this.floors = new Int32Array(sets);
  }

  weigh(unit: number): void {
    const { tables, multisets, ways, floors, unlifted, counts, supply, wholes } = this;
    const drawn = multisets.firstOfSize[this.deal.piles[1].draws] + unit;
    const onBoard = supply.map(() => 0);
    for (const face of multisets.faces.subarray(0, multisets.unpack(drawn))) onBoard[face]++;
    const boards = onBoard.reduce((all, cards, face) => all * choose(supply[face], cards), 1);
    if (boards === 0) return;
    const row = tables.rowOf(0, this.joined(drawn, this.knownFaces[1]));
    this.fillWays(
      supply.map((cards, face) => cards - onBoard[face]),
      this.ownDraws,
    );
    for (let own = multisets.firstOfSize[this.ownDraws]; own < ways.length; own++) {
      floors[own] = tables.best(0, row, wholes[own]);
      unlifted[own] = boards * ways[own];
    }
    for (const group of this.groups) this.splitBoard(group, onBoard, [], group.suits.length);
    for (let own = multisets.firstOfSize[this.ownDraws]; own < ways.length; own++) counts[floors[own]] += unlifted[own];
  }

  take(): Tally {
    const { rules, scores } = this.tables;
    const tally: Tally = [];
    this.counts.forEach((count, outcome) => count > 0 && addCount(tally, rules[outcome], scores[outcome], count));
    this.counts.fill(0);
    return tally;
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
    const [own, board] = this.tables.use;
    const fewest = Math.max(0, own - group.held[0].length);
    if (sum(inSuit) + group.held[1].length < board || fewest > this.ownDraws) return;
    const suited = this.joined(EMPTY, [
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
      if (size >= fewest) this.lift(this.tables.best(1, row, whole), set, size, deals);
      for (let face = from; face < left.length && size < this.ownDraws; face++) {
        if (left[face] === 0) continue;
        const times = face === this.parts[set].face && size > 0 ? this.parts[set].times + 1 : 1;
        const more = (deals / choose(left[face] + times - 1, times - 1)) * choose(left[face] + times - 1, times);
        left[face]--;
        drawOwn(face, this.multisets.add(set, face), this.multisets.add(whole, face), size + 1, more);
        left[face]++;
      }
    };
    drawOwn(0, EMPTY, this.joined(EMPTY, group.held[0]), 0, boards);
  }

  /** Moves the deals in which these own cards are in the suit, and the others not, to `outcome` if that is better. */
  private lift(outcome: Outcome, inSuit: number, size: number, deals: number): void {
    const { ways, floors, unlifted, counts } = this;
    const first = this.multisets.firstOfSize[this.ownDraws - size];
    const wholes = this.completions[inSuit] ?? this.complete(inSuit, this.ownDraws - size);
    let lifted = 0;
    for (let rest = 0; rest < wholes.length; rest++) {
      const whole = wholes[rest];
      // Without a branch, which on a paired board could not be predicted.
      const moved = deals * ways[first + rest] * ((floors[whole] - outcome) >>> 31);
      unlifted[whole] -= moved;
      lifted += moved;
    }
    counts[outcome] += lifted;
  }

  private complete(set: number, draws: number): Int32Array {
    const { multisets } = this;
    const faces = Array.from(multisets.faces.subarray(0, multisets.unpack(set)));
    const [first, end] = multisets.firstOfSize.slice(draws);
    return (this.completions[set] = Int32Array.from({ length: end - first }, (_, rest) =>
      this.joined(first + rest, faces),
    ));
  }

  /** The ways to draw each multiset of up to `size` cards from so many of each face. */
  private fillWays(supply: readonly number[], size: number): void {
    const { ways, parts } = this;
    ways[EMPTY] = 1;
    for (let set = 1, end = this.multisets.firstOfSize[size + 1]; set < end; set++) {
      const { face, times, rest } = parts[set];
      ways[set] = (ways[rest] * Math.max(0, supply[face] - times + 1)) / times;
    }
  }

  private joined(set: number, faces: readonly number[]): number {
    return faces.reduce((sofar, face) => this.multisets.add(sofar, face), set);
  }
}
