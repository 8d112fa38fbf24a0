import type { Card } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";
import { handTask } from "../evaluators/evaluator.js";
import { batchesOf, blockCount, dealerFor, dealsInBlocks, type Source } from "./source.js";
import { blockKey, FIRST_RUN } from "./stream.js";

/** The very hands that a simulation tallies, a batch at a time: the held cards, then the others as they were dealt. */
export function* dealHands(situation: Situation, source: Source): Generator<Card[][]> {
  const { hold, pool, draws } = situation;
  const dealer = dealerFor(source, handTask(situation));
  for (let block = 0; block < blockCount(source, draws); block++) {
    const key = blockKey(source.seed, FIRST_RUN, block);
    for (const deals of batchesOf(dealer, key, dealsInBlocks(source, draws, block))) {
      yield Array.from({ length: deals }, (_, deal) => {
        const hand = [...hold];
        for (let card = 0; card < draws; card++) hand.push(pool[dealer.places[deal * draws + card]]);
        return hand;
      });
    }
  }
}
