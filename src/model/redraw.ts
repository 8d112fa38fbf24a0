import { choose } from "../basics/combinatorics.js";
import { grouped } from "../basics/words.js";
import { type Deal, dealCount, dealOf } from "./deal.js";
import type { Game } from "./game.js";
import { LIMITS } from "./limits.js";

/** A deal of a game. With `redraw`, its second pile has the replacements. */
type GameDeal = Deal & { game: Game; redraw?: number };

/** Why best play cannot be worked out for a deal with a redraw, if it cannot. */
export function obstacleToBestPlay(deal: GameDeal): string | undefined {
  const { game, pool } = deal;
  if (game.ranked) return "best play needs scores to average, and this game only ranks its hands";
  if (game.piles.length > 1) return "a redraw does not go with own cards and a board";
  if (game.handSize > LIMITS.redrawHandSize)
    return `best play is worked out for hands of up to ${LIMITS.redrawHandSize} cards`;
  // In a small pool, some smaller sets of cards outnumber the hands.
  const sets = choose(pool.length, Math.min(game.handSize, pool.length >> 1));
  if (sets > LIMITS.redrawHands)
    return `best play for ${grouped(sets)} hands is out of reach: the limit is ${grouped(LIMITS.redrawHands)}`;
  const total = handTotal(deal);
  return total > Number.MAX_SAFE_INTEGER
    ? `best play here is out of reach: its counts would be out of ${grouped(total)}, past 2^53`
    : undefined;
}

/** What each deal counts for under best play: the least number that every hold's number of draws divides. */
export function dealWeight({ pool, piles: [hand, replacements] }: Deal): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let weight = 1;
  for (let cards = 1; cards <= replacements.draws; cards++) {
    const draws = choose(pool.length - hand.draws, cards);
    weight *= draws / divisor(weight, draws);
  }
  return weight;
}

/** What the counts of the deal's exact table add up to. */
export function handTotal(deal: GameDeal): bigint {
  if (!deal.redraw) return dealCount(deal);
  return BigInt(choose(deal.pool.length, deal.game.handSize)) * BigInt(dealWeight(deal));
}

/** The deal of the first hand alone. */
export function asDealt({ handSize }: Game, { pool }: Deal): Deal {
  return dealOf(pool, [{ known: [], size: handSize }]);
}
