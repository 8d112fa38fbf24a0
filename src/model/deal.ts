import { bigChoose, sum } from "../basics/combinatorics.js";
import type { Card } from "./deck.js";
import type { Term } from "./questions/term.js";
import { type Range, totalWeight } from "./ranges/range.js";

/** Cards that lie together: a hand, a board, or one player's own cards. */
export interface Pile {
  known: Card[];
  /** The rest of the pile is the deal's `draws` draws from number `firstDraw` on. */
  firstDraw: number;
  draws: number;
  /** What those draws may be, if not any cards. Piles with a range are drawn before all others. */
  range?: Range;
  /** In place of a range that is too large to list. Only a sample can meet it. */
  condition?: Term;
}

/** What is left to chance: cards are drawn from the pool, to fill one pile after the other. */
export interface Deal {
  /** In dealing order. */
  pool: Card[];
  piles: Pile[];
  /** For all the piles together. */
  draws: number;
  /** Each card goes back into the pool before the next is drawn. */
  replace?: boolean;
}

/** `size` is how many cards a pile has in the end. */
export type PileSpec = Omit<Pile, "firstDraw" | "draws"> & { size: number };

export function dealOf(pool: Card[], wanted: readonly PileSpec[]): Deal {
  const piles = wanted.map(({ known, size, range, condition }): Pile => {
    return {
      known,
      firstDraw: 0,
      draws: size - known.length,
      ...(range && { range }),
      ...(condition && { condition }),
    };
  });
  let draws = 0;
  for (const pile of [...piles.filter(({ range }) => range), ...piles.filter(({ range }) => !range)]) {
    pile.firstDraw = draws;
    draws += pile.draws;
  }
  return { pool, piles, draws };
}

/** The same deal, with other ranges. */
export function withRanges({ pool, piles }: Deal, rangeOf: (pile: Pile, index: number) => Range | undefined): Deal {
  return dealOf(
    pool,
    piles.map((pile, index) => ({ ...pile, size: pile.known.length + pile.draws, range: rangeOf(pile, index) })),
  );
}

/** The cards of all its piles, known ones included. */
export function sizeOfDeal({ piles }: Deal): number {
  return sum(piles.map(({ known, draws }) => known.length + draws));
}

export function rangesOf({ piles }: Deal): Range[] {
  return piles.flatMap(({ range }) => range ?? []);
}

/** The piles that draw, in the order in which they do. */
export function drawingPiles({ piles }: Deal): Pile[] {
  return piles.filter(({ draws }) => draws > 0).sort((a, b) => a.firstDraw - b.firstDraw);
}

/**
 * The ways in which it can fall. Swapping two piles makes another, and so does order within a pile if cards go back.
 * With ranges it is only a bound on the deals' weight, since it counts the hands that share a card too.
 */
export function dealCount({ pool, piles, draws: all, replace }: Deal): bigint {
  if (replace) return BigInt(pool.length) ** BigInt(all);
  const waysOf = ({ firstDraw, draws, range }: Pile): bigint =>
    range ? BigInt(totalWeight(range)) : bigChoose(pool.length - firstDraw, draws);
  return piles.reduce((deals, pile) => deals * waysOf(pile), 1n);
}
