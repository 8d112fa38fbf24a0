// Counts the cards of all suits in one integer, with four bits for each suit.

import { type Deck, isWild, suitOf } from "../../model/deck.js";

/** The top bit of each suit's nibble, which is set once the suit has enough cards. */
export const SUIT_FLAGS = 0x88888888 | 0;

/** The integer starts at `start`, and each card adds its entry of `steps`. Without `enough`, no flag is ever set. */
export function packedSuitCounts(deck: Deck, enough: number | undefined): { start: number; steps: Int32Array } {
  const everySuit = enough === undefined ? 0 : 0x11111111 >>> (32 - 4 * deck.suitCount);
  const steps = Int32Array.from(deck.faces, (_, card) =>
    isWild(deck, card) ? everySuit : everySuit & (1 << (4 * suitOf(deck, card))),
  );
  return { start: Math.imul(everySuit, 8 - (enough ?? 0)), steps };
}
