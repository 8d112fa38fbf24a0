import { choose, insertSorted } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { drawingPiles, type Pile, rangesOf } from "../../model/deal.js";
import { dictionaryOrder, handOfRange, listedRange, MOST_LISTED_HANDS, type Range } from "../../model/ranges/range.js";
import { Symmetry } from "../symmetry/symmetry.js";
import type { Task } from "../task.js";
import { checkpoint } from "../work/checkpoint.js";

/** Below this many deals for each hand of a first pile, it is cheaper to visit them all than to look for its twins. */
const SHORTEST_STRETCH = 500;

/**
 * A visit takes the hands of a deal's first piles, its leads, from lists, and for each seating of those it walks the
 * stretch of deals that follows. The leads are the piles with a range; without any, one pile may lead for the sake of
 * symmetry.
 */
export interface Leads {
  piles: Pile[];
  /** The deals that follow one seating. */
  stretch: number;
  /** The ways to move the pool's cards by swapping suits that leave the task as it is. The first moves none. */
  shuffles: Int32Array[];
}

export const leadsOf = onceEach((task: Task): Leads => {
  const { deal } = task;
  const piles = drawingPiles(deal);
  const ways = piles.map(({ firstDraw, draws }) => choose(deal.pool.length - firstDraw, draws));
  const after = (leads: number): number => ways.slice(leads).reduce((product, own) => product * own, 1);
  const ranged = rangesOf(deal).length;
  const mayLead = task.reads === "showdown" && ways[0] <= MOST_LISTED_HANDS && after(1) >= SHORTEST_STRETCH;
  const shuffles = task.reads === "showdown" && (ranged > 0 || mayLead) ? new Symmetry(task.game, deal).group() : [];
  const leads = ranged || Number(shuffles.length > 1);
  return { piles: piles.slice(0, leads), stretch: after(leads), shuffles };
});

export const leadRanges = onceEach((task: Task): Range[] =>
  leadsOf(task).piles.map(({ range, draws }) => range ?? listedRange(task.deal.pool.length, draws)),
);

/**
 * Of the hands that some shuffles make of each other, the earliest stands for all. For that one, this gives the shuffles
 * that leave it as it is, so it stands for `shuffles.length / result.length` hands. For any other, undefined.
 */
export function shufflesKeeping(range: Range, hand: number, shuffles: Int32Array[]): Int32Array[] | undefined {
  if (shuffles.length === 1) return shuffles;
  checkpoint();
  const places = handOfRange(range, hand);
  const keeping: Int32Array[] = [];
  for (const shuffle of shuffles) {
    for (let card = 0; card < places.length; card++) insertSorted(moved, card, shuffle[places[card]]);
    const order = dictionaryOrder(places, moved);
    if (order > 0) return undefined;
    if (order === 0) keeping.push(shuffle);
  }
  return keeping;
}

const moved = new Int32Array(16);

/** The hands of the first lead that stand for others. */
export const firstHands = onceEach((task: Task): Uint32Array => {
  const [range] = leadRanges(task);
  const { shuffles } = leadsOf(task);
  return range.weights.map((_, hand) => hand).filter((hand) => shufflesKeeping(range, hand, shuffles));
});
