import { Player } from "../best-play/player.js";
import { strategyOf } from "../best-play/strategy.js";
import { scorerOf } from "../scorer/scorer-of.js";
import * as layout from "./assembly/layout.js";
import { collectOutcomes, type KernelScorer } from "./kernel-scorer.js";
import { NO_GRID, writePlaceTerms } from "./set-up.js";
import { instantiate } from "./wasm.js";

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
      player.learn(hand);
    });
    if (!exports) return undefined;
    const memory = exports.memory.buffer;
    const cards = new Uint8Array(memory, layout.HAND);
    const counts = new Uint32Array(memory, layout.COUNTS, scorer.rules.length);
    const table = new Uint16Array(memory, layout.COUNTS + counts.byteLength, outcomes.length);
    const known = new Uint8Array(memory, table.byteOffset + table.byteLength, outcomes.length);
    const player = new Player(game, deal, known);
    table.set(outcomes);
    writePlaceTerms(memory, deal.pool.length, handSize);
    exports.configure(deal.pool.length, deal.draws, NO_GRID, false, table.byteOffset);
    return {
      exports,
      run: (hands) => exports.tallyRedraws(hands, handSize, known.byteOffset),
      collect: () => collectOutcomes(counts, scorer),
    };
  },
};
