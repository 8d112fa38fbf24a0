import { choose } from "../basics/combinatorics.js";
import { InputError } from "../basics/errors.js";
import { grouped } from "../basics/words.js";
import { type Deal, dealCount, dealOf } from "./deal.js";
import type { Game } from "./game.js";
import { LIMITS } from "./limits.js";
import type { Situation } from "./situation.js";

/** The situation with its game's redraw, if it has one and the deck has cards for it. */
export function withRedraw(dealt: Situation): Situation {
  const { game, pool } = dealt;
  const redraw = Math.min(game.definition.redraw ?? 0, game.handSize, pool.length - game.handSize);
  if (redraw === 0) return dealt;
  const situation = {
    ...dealt,
    redraw,
    ...dealOf(pool, [
      { known: [], size: game.handSize },
      { known: [], size: redraw },
    ]),
  };
  const obstacle = obstacleToBestPlay(situation);
  if (obstacle) {
    throw new InputError((option) => `${obstacle}; for the hands as dealt, add ${option("set", "redraw=0")}`);
  }
  return situation;
}

function obstacleToBestPlay(situation: Situation): string | undefined {
  const { game, pool } = situation;
  if (game.ranked) return "best play needs scores to average, and this game only ranks its hands";
  if (game.piles.length > 1) return "a redraw does not go with own cards and a board";
  if (game.handSize > LIMITS.redrawHandSize)
    return `best play is worked out for hands of up to ${LIMITS.redrawHandSize} cards`;
  // In a small pool, some smaller sets of cards outnumber the hands.
  const sets = choose(pool.length, Math.min(game.handSize, pool.length >> 1));
  if (sets > LIMITS.redrawHands)
    return `best play for ${grouped(sets)} hands is out of reach: the limit is ${grouped(LIMITS.redrawHands)}`;
  const total = handTotal(situation);
  return total > Number.MAX_SAFE_INTEGER
    ? `best play here is out of reach: its counts would be out of ${grouped(total)}, past 2^53`
    : undefined;
}

/** What each deal counts for under best play: the least number that every hold's number of draws divides. */
export function dealWeight({ pool, piles: [hand, spare] }: Deal): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let weight = 1;
  for (let cards = 1; cards <= spare.draws; cards++) {
    const draws = choose(pool.length - hand.draws, cards);
    weight *= draws / divisor(weight, draws);
  }
  return weight;
}

/** What the counts of the situation's exact table add up to. */
export function handTotal(situation: Situation): bigint {
  if (!situation.redraw) return dealCount(situation);
  return BigInt(choose(situation.pool.length, situation.game.handSize)) * BigInt(dealWeight(situation));
}

/** The deal of the first hand alone. */
export function asDealt({ handSize }: Game, { pool }: Deal): Deal {
  return dealOf(pool, [{ known: [], size: handSize }]);
}
