import type { Deal } from "../../model/deal.js";
import { type Deck, isWild, suitOf } from "../../model/deck.js";

/** Suits that the known cards leave alike, so that one can be counted for all. Wild cards are in none. */
export interface SuitGroup {
  suits: number[];
  /** By rank: the cards of one such suit in the pool. */
  supply: number[];
  /** By pile: the ranks held in one such suit. */
  held: number[][];
}

export function suitGroups(deck: Deck, { pool, piles }: Deal): SuitGroup[] {
  const groups = new Map<string, SuitGroup>();
  for (let suit = 0; suit < deck.suitCount; suit++) {
    const ranksOf = (cards: number[]): number[] =>
      cards.filter((card) => !isWild(deck, card) && suitOf(deck, card) === suit).map((card) => deck.faces[card]);
    const supply = deck.values.map(() => 0);
    for (const rank of ranksOf(pool)) supply[rank]++;
    const held = piles.map(({ known }) => ranksOf(known).sort((a, b) => a - b));
    const key = JSON.stringify([supply, held]);
    groups.set(key, { suits: [...(groups.get(key)?.suits ?? []), suit], supply, held });
  }
  return [...groups.values()];
}
