import { choose, insertSorted } from "../../basics/combinatorics.js";
import { onceEach } from "../../basics/once-each.js";
import { checkpoint } from "../../host/checkpoint.js";
import { drawingPiles, type Pile, rangesOf } from "../../model/deal.js";
import { dictionaryOrder, handOfRange, listedRange, MOST_LISTED_HANDS, type Range } from "../../model/ranges/range.js";
import { SuitSymmetry } from "../symmetry/symmetry.js";
import type { Task } from "../task.js";

/** With fewer deals for each hand of the first pile, visiting them all is cheaper than finding the symmetric hands. */
const FEWEST_DEALS_FOR_SYMMETRY = 500;

/**
 * The first piles of a deal, whose hands a visit takes from lists. For each seating of them it walks all the ways to
 * fill the other piles. The piles with a range are listed. Without any, the first pile may be, so that hands which
 * differ only by their suits are visited once.
 */
export interface ListedPiles {
  piles: Pile[];
  /** The ways to fill the other piles. */
  dealsPerSeating: number;
  /** Those that leave the task as it is, the identity first. */
  suitPermutations: Int32Array[];
}

export const listedPilesOf = onceEach((task: Task): ListedPiles => {
  const { deal } = task;
  const piles = drawingPiles(deal);
  const ways = piles.map(({ firstDraw, draws }) => choose(deal.pool.length - firstDraw, draws));
  const dealsAfter = (listed: number): number =>
    ways.slice(listed).reduce((product, pileWays) => product * pileWays, 1);
  const ranged = rangesOf(deal).length;
  const mayList =
    task.reads === "showdown" && ways[0] <= MOST_LISTED_HANDS && dealsAfter(1) >= FEWEST_DEALS_FOR_SYMMETRY;
  const suitPermutations =
    task.reads === "showdown" && (ranged > 0 || mayList) ? new SuitSymmetry(task.game, deal).group() : [];
  const listed = ranged || Number(suitPermutations.length > 1);
  return { piles: piles.slice(0, listed), dealsPerSeating: dealsAfter(listed), suitPermutations };
});

export const listedRanges = onceEach((task: Task): Range[] =>
  listedPilesOf(task).piles.map(({ range, draws }) => range ?? listedRange(task.deal.pool.length, draws)),
);

/**
 * The permutations that map a hand to itself; undefined if one maps it to an earlier hand. So the earliest hand of each
 * orbit represents it, and the orbit has `suitPermutations.length / result.length` hands.
 */
export function stabilizer(range: Range, hand: number, suitPermutations: Int32Array[]): Int32Array[] | undefined {
  if (suitPermutations.length === 1) return suitPermutations;
  checkpoint();
  const places = handOfRange(range, hand);
  const fixing: Int32Array[] = [];
  for (const permutation of suitPermutations) {
    for (let card = 0; card < places.length; card++) insertSorted(moved, card, permutation[places[card]]);
    const order = dictionaryOrder(places, moved);
    if (order > 0) return undefined;
    if (order === 0) fixing.push(permutation);
  }
  return fixing;
}

const moved = new Int32Array(16);

/** One hand of the first listed pile from each orbit. */
export const representativeHands = onceEach((task: Task): Uint32Array => {
  const [range] = listedRanges(task);
  const { suitPermutations } = listedPilesOf(task);
  return range.weights.map((_, hand) => hand).filter((hand) => stabilizer(range, hand, suitPermutations));
});
