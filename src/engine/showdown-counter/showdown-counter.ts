import { choose, sum } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { faceCount, suitOf } from "../../model/deck.js";
import { listedRange } from "../../model/ranges/range.js";
import { mostSeatings } from "../../model/ranges/seating.js";
import type { ClassCounter, ScoredTask } from "../class-counter/class-counter.js";
import { COSTS, REACH } from "../costs.js";
import { multisetCount } from "../scorer/multisets.js";
import { readsOf } from "../scorer/reads.js";
import { tablesOf } from "../scorer/tables.js";
import { suitGroups } from "../symmetry/alike-suits.js";
import { MAX_CLASS_DRAWS } from "./assembly/view-layout.js";
import { hasExactStrengths } from "./board-player.js";
import { BoardWeigher } from "./board-weigher.js";
import { classesOf, NO_SUIT, type Seat } from "./seat-classes.js";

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
    const views = [[NO_SUIT], ...flushSuits(task)].map((suits) => {
      const classes = seats.map((seat) => classesOf(game.deck, deal, seat, suits).slots.length);
      const rows = Math.min(
        firstSeatings * suits.length,
        classes.slice(0, -1).reduce((all, own) => all * own),
      );
      const cells = rows * classes.at(-1)!;
      const entering = (suits.length + 1) * ranges.at(-1)!.weights.length * costs.seating;
      const filling = firstSeatings * (suits.length * seats.length * costs.rowSeat + entering);
      const perBoard = sum(classes) * costs.class + rows * seats.length * costs.row + cells * costs.cell;
      return cells > MOST_CELLS || filling > REACH.showdownView
        ? Infinity
        : filling + boardCount(task, suits[0]) * perBoard;
    });
    return costs.warmUp + sum(views);
  },
  prepare(task) {
    const weigher = new BoardWeigher(task, seatsOf(task), flushSuits(task));
    const firstSet = tablesOf(task.game).multisets.firstOfSize[task.deal.piles[0].draws];
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) weigher.weigh(firstSet + unit);
      return weigher.take();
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

/** The suits of which some hand may have cards enough, in groups that one view serves. */
function flushSuits({ game, deal }: ScoredTask): number[][] {
  const [board, ...seats] = deal.piles;
  return suitGroups(game.deck, deal)
    .filter(({ held: [shared, ...own] }) =>
      seats.some(
        ({ draws }, seat) => shared.length + board.draws + own[seat].length + draws >= tablesOf(game).suitedSize,
      ),
    )
    .map(({ suits }) => suits);
}

/** About how many boards a view has to settle. */
function boardCount({ game, deal }: ScoredTask, suit: number): number {
  const { deck, handSize, definition } = game;
  const [{ known, draws }] = deal.piles;
  // These are settled in full, where a suit leaves most rows and cells out.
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
