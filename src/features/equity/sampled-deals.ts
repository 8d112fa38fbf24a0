import { batchesOf, dealerFor, dealsInBlocks, type Source } from "../../engine/sample/source.js";
import { blockKey, drawGroups, FIRST_RUN, generatorState } from "../../engine/sample/stream.js";
import { PartialHand } from "../../engine/scorer/partial-hand.js";
import { scorerOf } from "../../engine/scorer/scorer.js";
import type { JobKind } from "../../engine/work/job.js";
import { dealTallier } from "./deal-tallier.js";
import { emptyLedger, type Ledger, settle } from "./ledger.js";
import type { Showdown } from "./showdown.js";

/** Deals and settles the first deals of a block. */
export type DealSampler = (ledger: Ledger, key: string, deals: number) => void;

/** A unit is a block. */
export const SAMPLE_DEALS: JobKind<{ showdown: Showdown; source: Source }, Ledger> = {
  name: "sample-deals",
  prepare({ showdown, source }) {
    const addBlock = (source.rng === undefined && kernelDeals(showdown)) || plainDeals(showdown, source);
    return (first, count) => {
      const ledger = emptyLedger(showdown);
      for (let block = first; block < first + count; block++) {
        addBlock(ledger, blockKey(source.seed, FIRST_RUN, block), dealsInBlocks(source, showdown.draws, block));
      }
      return ledger;
    };
  },
};

export function plainDeals({ game, board, pool, draws, boardDraws, seats }: Showdown, source: Source): DealSampler {
  const scorer = scorerOf(game);
  const dealer = dealerFor(source, pool.length, draws);
  const hands = seats.map(({ cards }) => new PartialHand(scorer, [...cards, ...board]));
  const outcomes = new Int32Array(seats.length);
  const settleDeal = (ledger: Ledger, start: number): void => {
    for (let seat = 0; seat < seats.length; seat++) {
      const { firstDraw, draws: own } = seats[seat];
      for (let card = 0; card < boardDraws + own; card++) {
        const draw = card < boardDraws ? card : firstDraw + card - boardDraws;
        hands[seat].put(game.handSize - boardDraws - own + card, pool[dealer.places[start + draw]]);
      }
      outcomes[seat] = hands[seat].outcome();
    }
    settle(ledger, scorer, outcomes);
  };
  return (ledger, key, size) => {
    for (const deals of batchesOf(dealer, key, size)) {
      for (let deal = 0; deal < deals; deal++) settleDeal(ledger, deal * draws);
    }
  };
}

export function kernelDeals(showdown: Showdown): DealSampler | undefined {
  const tallier = dealTallier(showdown);
  if (!tallier) return undefined;
  const groups = drawGroups(showdown.pool.length, showdown.draws);
  return (ledger, key, deals) => {
    tallier.dealFrom(generatorState(key), groups);
    tallier.add(ledger, deals);
  };
}
