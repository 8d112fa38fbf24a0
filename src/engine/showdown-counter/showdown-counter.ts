import { choose, sum } from "../../basics/combinatorics.js";
import { EMPTY, multisetCount } from "../../basics/multisets.js";
import { onceEach } from "../../basics/once-each.js";
import { checkpoint } from "../../host/checkpoint.js";
import { faceCount, suitOf } from "../../model/deck.js";
import { listedRange } from "../../model/ranges/range.js";
import { mostSeatings } from "../../model/ranges/seating.js";
import type { ClassCounter, ScoredTask } from "../class-counter/class-counter.js";
import { COSTS, REACH } from "../costs.js";
import { readsOf } from "../scorer/reads.js";
import { type ScoreTables, tablesOf } from "../scorer/tables.js";
import { suitGroups } from "../symmetry/alike-suits.js";
import { MAX_CLASS_DRAWS } from "./assembly/records.js";
import { BoardKernel, hasExactStrengths, type LoadedProjection, strengthOf } from "./board-kernel.js";
import { type ProjectedSeat, Projection } from "./projection.js";
import { NO_SUIT, type Seat, seatClassesOf } from "./seat-classes.js";

// Limits on memory.
const MOST_HANDS = 1 << 17;
const MOST_CELLS = 1 << 23;
const MOST_WAYS = 1 << 20;

/** For showdowns of games like hold'em, which read faces and share a board. A unit is one multiset of the board's draws. */
export const SHOWDOWN_COUNTER: ClassCounter = {
  takes({ reads, game, deal }) {
    if (reads !== "showdown" || readsOf(game) !== "faces" || game.definition.splitLow !== undefined) return false;
    const { deck, handSize, definition } = game;
    const [board, ...seats] = deal.piles;
    const fewestOnBoard = tablesOf(game).suitedSize - (handSize - definition.board);
    const mostOfRank = Math.min(deal.draws - board.draws, deck.suitCount * Math.max(...deck.copies));
    return (
      faceCount(deck) === deck.rankCount &&
      hasExactStrengths(game) &&
      seats.every(({ draws }) => draws <= MAX_CLASS_DRAWS) &&
      2 * fewestOnBoard > definition.board &&
      (mostOfRank + 1) ** board.draws <= MOST_WAYS &&
      seats.every(({ range, draws }) => (range?.weights.length ?? choose(deal.pool.length, draws)) <= MOST_HANDS)
    );
  },
  units: ({ game, deal }) => multisetCount(game.deck.rankCount, deal.piles[0].draws),
  seconds(task) {
    const { game, deal } = task;
    const [seats, costs] = [seatsOf(task), COSTS.showdown];
    const ranges = seats.map(({ range }) => range);
    const firstSeatings = mostSeatings(ranges.slice(0, -1), deal.pool.length);
    const projections = [[NO_SUIT], ...flushSuits(task)].map((suits) => {
      const classes = seats.map((seat) => seatClassesOf(game.deck, deal, seat, suits).slots.length);
      const rows = Math.min(
        firstSeatings * suits.length,
        classes.slice(0, -1).reduce((all, count) => all * count),
      );
      const cells = rows * classes.at(-1)!;
      const entering = (suits.length + 1) * ranges.at(-1)!.weights.length * costs.seating;
      const filling = firstSeatings * (suits.length * seats.length * costs.rowSeat + entering);
      const perBoard = sum(classes) * costs.class + rows * seats.length * costs.row + cells * costs.cell;
      return cells > MOST_CELLS || filling > REACH.showdownProjection
        ? Infinity
        : filling + boardCount(task, suits[0]) * perBoard;
    });
    return costs.warmUp + sum(projections);
  },
  prepare(task) {
    const counter = new ShowdownCounter(task, seatsOf(task), flushSuits(task));
    const firstSet = tablesOf(task.game).multisets.firstOfSize[task.deal.piles[0].draws];
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) counter.count(firstSet + unit);
      return counter.kernel.take();
    };
  },
};

/** The seat with the most hands comes last, where a hand costs least; but a seat with groups stays first. */
const seatsOf = onceEach(({ deal }: ScoredTask): Seat[] => {
  const seats = deal.piles
    .slice(1)
    .map((pile, number) => ({ number, pile, range: pile.range ?? listedRange(deal.pool.length, pile.draws) }));
  const width = ({ range }: Seat): number => (range.groups ? 0 : range.weights.length);
  return seats.sort((a, b) => width(a) - width(b));
});

/** The suits of which some hand may have enough cards, in groups that one projection serves. */
function flushSuits({ game, deal }: ScoredTask): number[][] {
  const [board, ...seats] = deal.piles;
  return suitGroups(game.deck, deal)
    .filter(({ held: [shared, ...ofSeats] }) =>
      seats.some(
        ({ draws }, seat) => shared.length + board.draws + ofSeats[seat].length + draws >= tablesOf(game).suitedSize,
      ),
    )
    .map(({ suits }) => suits);
}

/** About how many boards a projection has to settle. */
function boardCount({ game, deal }: ScoredTask, suit: number): number {
  const { deck, handSize, definition } = game;
  const [{ known, draws }] = deal.piles;
  // The rank projection compares all rows and columns, of which a suit's skips most.
  if (suit === NO_SUIT) return 4 * multisetCount(deck.rankCount, draws);
  const held = known.filter((card) => suitOf(deck, card) === suit).length;
  const fewest = Math.max(0, tablesOf(game).suitedSize - (handSize - definition.board) - held);
  const suitedWays = Math.max(...deck.copies) > 1 ? multisetCount : choose;
  return sum(
    Array.from({ length: draws + 1 }, (_, cards) =>
      cards < fewest ? 0 : suitedWays(deck.rankCount, cards) * multisetCount(deck.rankCount, draws - cards),
    ),
  );
}

/**
 * Tallies all the showdowns whose boards have one multiset of ranks. On any board at most one suit can matter. Each
 * suit's projection settles the deals in which a seat has enough of that suit, and the rank projection all others.
 */
class ShowdownCounter {
  private readonly tables: ScoreTables;
  readonly kernel: BoardKernel;
  private readonly knownFaces: number[];
  private readonly faces: Uint8Array;
  /** For a seat of a projection, by the multiset of a board's cards of the suit: what `suitedStrengths` gave. */
  private readonly suited = new Map<ProjectedSeat, Map<number, Float64Array>>();

  constructor({ game, deal }: ScoredTask, seats: readonly Seat[], alikeSuits: readonly number[][]) {
    const ranks = new Projection(game.deck, deal, seats, [NO_SUIT]);
    const suits = alikeSuits.map((alike) => new Projection(game.deck, deal, seats, alike, ranks));
    for (const seat of suits.flatMap((projection) => projection.seats)) this.suited.set(seat, new Map());
    this.tables = tablesOf(game);
    this.kernel = new BoardKernel(game, ranks, suits);
    this.knownFaces = deal.piles[0].known.map((card) => game.deck.faces[card]);
    this.faces = new Uint8Array(deal.piles[0].draws);
  }

  /** `drawn` is the multiset of the board's drawn cards. */
  count(drawn: number): void {
    const { tables, kernel, faces } = this;
    const { multisets } = tables;
    const { needs, ranks } = kernel;
    multisets.unpack(drawn, faces);
    needs.fill(0);
    for (const face of faces) if (++needs[2 * face] > ranks.projection.supply[2 * face]) return;

    const board = multisets.addAll(drawn, this.knownFaces);
    ranks.projection.seats.forEach((seat, index) => this.scoreRanks(seat, board, ranks.seats[index].strengths));
    for (const suit of kernel.suits) {
      const { knownInSuit } = suit.projection;
      const known = multisets.addAll(EMPTY, knownInSuit);
      this.chooseSuited(suit, 0, known, tables.suitedSize - knownInSuit.length);
    }
    kernel.settleUnsuited();
  }

  private scoreRanks({ count, size, slots }: ProjectedSeat, board: number, strengths: Float64Array): void {
    const { tables } = this;
    for (let handClass = 0, card = 0; handClass < count; handClass++) {
      let set = board;
      for (const end = card + size; card < end; card++) set = tables.multisets.add(set, slots[card] >> 1);
      strengths[handClass] = strengthOf(tables, tables.unsuited(set));
    }
  }

  /**
   * Goes through the choices of which drawn cards, from number `card` on, are of the suit. So far the board has `set` of
   * it, and a suited rule would need `lacking` more.
   */
  private chooseSuited(suit: LoadedProjection, card: number, set: number, lacking: number): void {
    const { faces, tables, kernel } = this;
    const { seats, supply } = suit.projection;
    const fewestHeld = lacking - (faces.length - card);
    if (suit.projection.rowsWith(fewestHeld) + seats[seats.length - 1].countWith(fewestHeld) === 0) return;
    if (card === faces.length) {
      checkpoint(8);
      for (let seat = 0; seat < seats.length; seat++)
        kernel.setSuited(suit, seat, this.suitedStrengths(seats[seat], set, lacking));
      return kernel.settleSuited(suit, suit.projection.rowsWith(lacking));
    }
    const { needs } = kernel;
    const face = faces[card];
    const cards = needs[2 * face];
    for (let suited = 0, longer = set; suited <= Math.min(cards, supply[2 * face + 1]); suited++) {
      if (suited > 0) longer = tables.multisets.add(longer, face);
      needs[2 * face] = cards - suited;
      needs[2 * face + 1] = suited;
      if (cards - suited <= supply[2 * face]) this.chooseSuited(suit, card + cards, longer, lacking - suited);
    }
    needs[2 * face] = cards;
    needs[2 * face + 1] = 0;
  }

  /** What the classes with enough cards make of the suit. Boards of many ranks have the same cards of it, so it is kept. */
  private suitedStrengths(seat: ProjectedSeat, board: number, lacking: number): Float64Array {
    const byBoard = this.suited.get(seat)!;
    const known = byBoard.get(board);
    if (known) return known;
    const { tables } = this;
    const { slots, size } = seat;
    const strengths = new Float64Array(seat.countWith(lacking));
    for (let handClass = 0; handClass < strengths.length; handClass++) {
      let set = board;
      for (let card = handClass * size; card < (handClass + 1) * size; card++) {
        if (slots[card] % 2 === 1) set = tables.multisets.add(set, slots[card] >> 1);
      }
      strengths[handClass] = strengthOf(tables, tables.suited(set));
    }
    byBoard.set(board, strengths);
    return strengths;
  }
}
