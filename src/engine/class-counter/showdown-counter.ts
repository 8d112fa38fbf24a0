import { choose, sum } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { faceCount, suitOf } from "../../model/deck.js";
import { listedRange } from "../../model/ranges/range.js";
import { mostSeatings } from "../../model/ranges/seating.js";
import { MAX_CLASS_DRAWS } from "../kernel/assembly/view-layout.js";
import { hasExactStrengths } from "../kernel/board-player.js";
import { multisetCount } from "../scorer/multisets.js";
import { readsOf } from "../scorer/reads.js";
import { tablesOf } from "../scorer/tables.js";
import { BoardWeigher } from "./board-weigher.js";
import type { ClassCounter, Counted } from "./count.js";
import { classesOf, NO_SUIT, type Seat } from "./seat-classes.js";
import { suitGroups } from "./suit-groups.js";

// Limits on memory.
const MOST_HANDS = 1 << 17;
const MOST_CELLS = 1 << 23;
const MOST_WAYS = 1 << 20;
/** In seconds. A view is filled before the first unit, with no progress and no Ctrl-C; a visit is slower, but has both. */
const LONGEST_FILLING = 20;

// Seconds on one thread, roughly. Once for each view: to find a row, by seat, and to enter a seating in it.
// Then on each board: for a class, a row and a cell.
const ROW_SEAT = 3e-8;
const SEATING = 3e-9;
const CLASS = 1e-8;
const ROW = 2e-8;
const CELL = 7e-10;
/** Until its loops are compiled. */
const WARM_UP = 0.06;

/** For showdowns of games like hold'em, which read faces and share a board. A unit is one multiset of the board's draws. */
export const SHOWDOWN_COUNTER: ClassCounter = {
  takes({ game, deal }) {
    if (readsOf(game) !== "faces" || game.definition.splitLow !== undefined) return false;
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
    const seats = seatsOf(task);
    const ranges = seats.map(({ range }) => range);
    const firstSeatings = mostSeatings(ranges.slice(0, -1), deal.pool.length);
    const views = [[NO_SUIT], ...alikeSuits(task)].map((suits) => {
      const classes = seats.map((seat) => classesOf(game.deck, deal, seat, suits).slots.length);
      const rows = Math.min(
        firstSeatings * suits.length,
        classes.slice(0, -1).reduce((all, own) => all * own),
      );
      const cells = rows * classes.at(-1)!;
      const entering = (suits.length + 1) * ranges.at(-1)!.weights.length * SEATING;
      const filling = firstSeatings * (suits.length * seats.length * ROW_SEAT + entering);
      const perBoard = sum(classes) * CLASS + rows * seats.length * ROW + cells * CELL;
      return cells > MOST_CELLS || filling > LONGEST_FILLING
        ? Infinity
        : filling + boardCount(task, suits[0]) * perBoard;
    });
    return WARM_UP + sum(views);
  },
  prepare(task) {
    const weigher = new BoardWeigher(task, seatsOf(task), alikeSuits(task));
    const firstSet = tablesOf(task.game).multisets.firstOfSize[task.deal.piles[0].draws];
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) weigher.weigh(firstSet + unit);
      return weigher.take();
    };
  },
};

/** The seat with the most hands comes last, where a hand costs least; but a seat with groups stays first. */
const seatsOf = onceEach(({ deal }: Counted): Seat[] => {
  const seats = deal.piles
    .slice(1)
    .map((pile, number) => ({ number, pile, range: pile.range ?? listedRange(deal.pool.length, pile.draws) }));
  const width = ({ range }: Seat): number => (range.groups ? 0 : range.weights.length);
  return seats.sort((a, b) => width(a) - width(b));
});

/** The suits of which some hand may have cards enough, in groups that one view serves. */
function alikeSuits({ game, deal }: Counted): number[][] {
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
function boardCount({ game, deal }: Counted, suit: number): number {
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
