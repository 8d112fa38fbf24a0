// The kernel's two scorers whose tables have an entry for every hand. assembly/whole-hands.ts reads them.

import { choose } from "../../basics/combinatorics.js";
import { BestPlay } from "../best-play/best-play.js";
import { strategyOf } from "../best-play/strategy.js";
import { OutcomeCounts, takeTally } from "../scorer/outcome-counts.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { addTally } from "../tally.js";
import * as layout from "./assembly/layout.js";
import type { KernelScorer } from "./kernel-scorer.js";
import { NO_GRID, writePlaceTerms } from "./set-up.js";
import { instantiate } from "./wasm.js";

/** At two bytes each. */
const MOST_HANDS = 1 << 22;
const OUTCOME_SPAN = 1 << 16;

/** For any game with few hands: it remembers the outcome of each. A visit meets no hand twice, so it has no use for that. */
export const HAND_SCORER: KernelScorer = {
  takes: ({ reads, deal: { piles, pool, draws } }, method) =>
    reads === "hand" &&
    method === "sample" &&
    piles.length === 1 &&
    pool.length <= layout.SMALL_POOL &&
    draws <= layout.MAX_HAND_DRAWS &&
    choose(pool.length, draws) <= MOST_HANDS,
  load({ game, deal }) {
    const { pool, draws, piles } = deal;
    const scorer = scorerOf(game);
    const hand = scorer.dealt(deal, piles);
    const places = new Uint16Array(draws);
    /** Counts the outcomes whose numbers do not fit the table. */
    const overflow = new OutcomeCounts(scorer);
    const exports = instantiate(4 * OUTCOME_SPAN + 2 * choose(pool.length, draws), (lane) => {
      for (let card = 0; card < draws; card++) places[card] = cards[card * layout.BATCH + lane];
      const outcome = hand.outcome(places, 0, 0);
      if (outcome < OUTCOME_SPAN) table[numbers[lane]] = outcomes[lane] = outcome;
      else overflow.add(outcome, 1);
    });
    if (!exports) return undefined;
    const memory = exports.memory.buffer;
    const cards = new Uint8Array(memory, layout.HAND);
    const numbers = new Uint32Array(memory, layout.MULTISETS);
    const outcomes = new Uint16Array(memory, layout.OUTCOMES);
    const counts = new Uint32Array(memory, layout.COUNTS, OUTCOME_SPAN);
    const table = new Uint16Array(memory, layout.COUNTS + counts.byteLength);
    writePlaceTerms(memory, pool.length, draws);
    exports.configure(pool.length, draws, NO_GRID, false, table.byteOffset);
    return {
      exports,
      run: (hands) => exports.tallyWholeHands(hands),
      collect() {
        const tally = takeTally(counts, scorer);
        addTally(tally, overflow.take());
        return tally;
      },
    };
  },
};

/** A hold, plus one, must fit a byte. */
const MOST_CARDS = 7;

/** For best play. Its table has every hand's outcome, and after that a byte for every hand's hold. */
export const REDRAW_SCORER: KernelScorer = {
  takes: ({ reads, game, deal }) =>
    reads === "redraw" && deal.pool.length <= layout.SMALL_POOL && game.handSize <= MOST_CARDS,
  load({ game, deal }) {
    const { handSize } = game;
    const { outcomes } = strategyOf(game, deal);
    const scorer = scorerOf(game);
    const hand = new Int32Array(handSize);
    const exports = instantiate(4 * scorer.rules.length + 3 * outcomes.length, (lane) => {
      for (let card = 0; card < handSize; card++) hand[card] = cards[card * layout.BATCH + lane];
      bestPlay.learn(hand);
    });
    if (!exports) return undefined;
    const memory = exports.memory.buffer;
    const cards = new Uint8Array(memory, layout.HAND);
    const counts = new Uint32Array(memory, layout.COUNTS, scorer.rules.length);
    const table = new Uint16Array(memory, layout.COUNTS + counts.byteLength, outcomes.length);
    const holdCache = new Uint8Array(memory, table.byteOffset + table.byteLength, outcomes.length);
    const bestPlay = new BestPlay(game, deal, holdCache);
    table.set(outcomes);
    writePlaceTerms(memory, deal.pool.length, handSize);
    exports.configure(deal.pool.length, deal.draws, NO_GRID, false, table.byteOffset);
    return {
      exports,
      run: (hands) => exports.tallyRedraws(hands, handSize, holdCache.byteOffset),
      collect: () => takeTally(counts, scorer),
    };
  },
};
