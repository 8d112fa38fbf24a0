import type { Dealer } from "../sample/plain-dealer.js";
import type { ShuffledDeal } from "../sample/shuffle-dealer.js";
import { drawGroups, generatorState } from "../sample/stream.js";
import { BATCH, DEALT, DEALT_PLACES, MAX_DRAWS, MAX_POOL } from "./assembly/layout.js";
import { NO_GRID, writeGenerators } from "./set-up.js";
import { instantiate } from "./wasm.js";

/** The plain dealer's cards, for a task that the kernel cannot score; undefined where it cannot deal them either. */
export function kernelDealer(poolSize: number, draws: number): Dealer | undefined {
  const exports = draws > 0 && draws <= MAX_DRAWS && poolSize <= MAX_POOL ? instantiate(0, () => {}) : undefined;
  if (!exports) return undefined;
  const memory = exports.memory.buffer;
  const groups = drawGroups(poolSize, draws);
  exports.configure(poolSize, draws, NO_GRID, false, 0);
  return {
    places: new Uint16Array(memory, DEALT, BATCH * draws),
    startBlock: (key) => writeGenerators(memory, generatorState(key), groups),
    nextBatch: exports.dealBatch,
  };
}

/** The same for the shuffle dealer's cards, from the main stream. */
export function kernelShuffleDealer({ poolSize, draws, replace = false }: ShuffledDeal): Dealer | undefined {
  const exports = draws > 0 && draws <= DEALT_PLACES && poolSize <= MAX_POOL ? instantiate(0, () => {}) : undefined;
  if (!exports) return undefined;
  const memory = exports.memory.buffer;
  const deals = Math.min(BATCH, Math.floor(DEALT_PLACES / draws));
  return {
    places: new Uint16Array(memory, DEALT, deals * draws),
    startBlock(key) {
      writeGenerators(memory, generatorState(key), []);
      exports.startShuffles(poolSize);
    },
    nextBatch() {
      exports.shuffleBatch(deals, poolSize, draws, replace);
      return deals;
    },
  };
}
