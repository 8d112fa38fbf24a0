// Most cards have no two others to meld with, and most melds want none of another's cards. Bitmasks of ranks show
// both, which leaves little for the search in melds.ts.

import { onceEach } from "../../basics/once-each.js";
import { QUESTION_LIMITS } from "./limits.js";
import { MeldFinder } from "./melds.js";
import type { MeldDeck } from "./term.js";

/** A suit's mask needs two more bits for runs that turn the corner. */
const MOST_RANKS = 29;
const MOST_SUITS = 8;

export const meldFinder = onceEach((deck: MeldDeck) => new MeldFinder(deck));

/** Gives the deadwood of the first `cards` of `kinds`. */
export function deadwoodIn(deck: MeldDeck): (kinds: Int32Array, cards: number) => number {
  const { rankCount, wrapping } = deck;
  const finder = meldFinder(deck);
  const suits = Int32Array.from(deck.cards, ({ suit }) => Math.max(0, suit));
  const suitCount = 1 + Math.max(0, ...suits);
  if (rankCount > MOST_RANKS || suitCount > MOST_SUITS) return (kinds, cards) => finder.deadwood(kinds, cards);
  // A hand with a card that is wild, or lacks a rank or a suit, goes straight to the search.
  const needsSearch = 1 << (MOST_RANKS + 1);
  const bits = Int32Array.from(deck.cards, ({ rank, suit, isWild }) =>
    isWild || rank < 0 || suit < 0 ? needsSearch : 1 << rank,
  );
  const values = Float64Array.from(deck.cards, ({ value }) => value);
  // Melds that share no card can all be laid down. But a low ace may be wanted at both ends, and a card that is worth
  // less than nothing is better left over.
  const mayLayAllDown = wrapping === 0 && values.every((value) => value >= 0);
  const [bySuit, candidates] = [new Int32Array(suitCount), new Int32Array(QUESTION_LIMITS.meldCards)];

  return (kinds, cards) => {
    // The ranks that are held once, twice and three times, and those of cards that are held twice.
    let once = 0;
    let twice = 0;
    let thrice = 0;
    let copies = 0;
    let total = 0;
    for (let suit = 0; suit < suitCount; suit++) bySuit[suit] = 0;
    for (let place = 0; place < cards; place++) {
      const kind = kinds[place];
      const bit = bits[kind];
      thrice |= twice & bit;
      twice |= once & bit;
      once |= bit;
      copies |= bySuit[suits[kind]] & bit;
      bySuit[suits[kind]] |= bit;
      total += values[kind];
    }
    if (once & needsSearch) return finder.deadwood(kinds, cards);
    // From here on, `bySuit` has only the cards that are in a run.
    let inRuns = 0;
    for (let suit = 0; suit < suitCount; suit++) {
      const held = wrapping === 0 ? bySuit[suit] : bySuit[suit] | ((bySuit[suit] & 3) << rankCount);
      const starts = held & (held >> 1) & (held >> 2);
      const inRun = starts | (starts << 1) | (starts << 2);
      inRuns |= bySuit[suit] = inRun | (inRun >> rankCount);
    }
    if ((thrice | inRuns) === 0) return total;
    // The cards that may meld are set aside for the search, and `total` keeps the others.
    let size = 0;
    for (let place = 0; place < cards; place++) {
      const kind = kinds[place];
      // 1 or 0, without a branch that would be mispredicted.
      const mayMeld = -((thrice | bySuit[suits[kind]]) & bits[kind]) >>> 31;
      candidates[size] = kind;
      size += mayMeld;
      total -= mayMeld * values[kind];
    }
    return mayLayAllDown && (inRuns & (thrice | copies)) === 0 ? total : total + finder.deadwood(candidates, size);
  };
}
