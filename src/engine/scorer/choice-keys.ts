import { sum } from "../../basics/combinatorics.js";
import type { Game } from "../../model/game.js";
import { countedPiles, lotsOf } from "../../model/questions/lots.js";
import { type Measure, placedCard } from "../../model/questions/term.js";

const MOST_KEYS = 1 << 20;

/**
 * Numbers the choices of `size` cards. Those with as many cards of each lot in each pile get the same key: the counts are
 * its digits, so it is the sum of the placed cards' `weights`. Undefined where there would be too many keys.
 */
export function choiceKeys(
  { deck, piles }: Game,
  measures: readonly Measure[],
  size: number,
): { weights: Int32Array; count: number } | undefined {
  const differentCards = deck.names.length;
  const counted = countedPiles(measures, piles.length, differentCards);
  const firsts = counted.map(([first]) => first);
  const lots = lotsOf(measures, deck.cards, firsts, differentCards);
  const weights = new Int32Array(piles.length * differentCards);
  let count = 1;
  for (const alike of counted) {
    // Where there is one pile, its last lot needs no digit: that has the rest of the cards.
    for (const lot of piles.length === 1 ? lots.slice(0, -1) : lots) {
      for (const card of lot.kinds) for (const pile of alike) weights[placedCard(card, pile, differentCards)] = count;
      count *= 1 + Math.min(lot.size, size, sum(alike.map((pile) => piles[pile])));
      if (count > MOST_KEYS) return undefined;
    }
  }
  return { weights, count };
}
