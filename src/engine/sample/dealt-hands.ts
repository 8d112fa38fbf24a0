import type { Card } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";
import { batchesOf, blockCount, dealerFor, dealsInBlocks, type Source } from "./source.js";
import { blockKey, FIRST_RUN } from "./stream.js";

/** The very hands that a simulation tallies, a batch at a time: the held cards, then the others as they were dealt. */
export function* dealHands({ hold, pool, draw }: Situation, source: Source): Generator<Card[][]> {
  const dealer = dealerFor(source, pool.length, draw);
  for (let block = 0; block < blockCount(source, draw); block++) {
    const key = blockKey(source.seed, FIRST_RUN, block);
    for (const deals of batchesOf(dealer, key, dealsInBlocks(source, draw, block))) {
      yield Array.from({ length: deals }, (_, deal) => {
        const hand = [...hold];
        for (let card = 0; card < draw; card++) hand.push(pool[dealer.places[deal * draw + card]]);
        return hand;
      });
    }
  }
}
