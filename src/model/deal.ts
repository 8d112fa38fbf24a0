import { bigChoose } from "../basics/combinatorics.js";
import type { Card } from "./deck.js";

/** Cards that lie together: a hand, a board, or one player's own cards. */
export interface Pile {
  known: Card[];
  /** The rest of the pile is the deal's `draws` draws from number `firstDraw` on. */
  firstDraw: number;
  draws: number;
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
export function dealOf(pool: Card[], wanted: readonly { known: Card[]; size: number }[]): Deal {
  let draws = 0;
  const piles = wanted.map(({ known, size }): Pile => {
    const firstDraw = draws;
    draws += size - known.length;
    return { known, firstDraw, draws: draws - firstDraw };
  });
  return { pool, piles, draws };
}

/** The ways in which it can fall. Swapping two piles makes another, and so does order within a pile if cards go back. */
export function dealCount({ pool, piles, draws: all, replace }: Deal): bigint {
  if (replace) return BigInt(pool.length) ** BigInt(all);
  return piles.reduce((deals, { firstDraw, draws }) => deals * bigChoose(pool.length - firstDraw, draws), 1n);
}
