// Deals one card at a time, as ShuffleDealer does with the main stream.

import { BATCH, DEALT, NUMBERS, ORDER, STATE } from "./layout";
import { fillWords } from "./sfc32";

const WORDS_BYTES: usize = 2 * BATCH;
let nextWord: usize = 0;

export function startShuffles(poolSize: i32): void {
  for (let place = 0; place < poolSize; place++) store<u16>(2 * place, place, ORDER);
  nextWord = WORDS_BYTES;
}

/** Writes so many deals to DEALT. */
export function shuffleBatch(deals: i32, poolSize: i32, draws: i32, replace: bool): void {
  // With replacement, all the draws of a batch are alike.
  if (replace) inline.always(draw(0, deals * draws, poolSize, true));
  else for (let deal = 0; deal < deals; deal++) inline.always(draw(2 * deal * draws, draws, poolSize, false));
}

/** Writes so many places from an offset in DEALT on. Each is found by multiply and reject. */
function draw(dealt: usize, draws: i32, poolSize: i32, replace: bool): void {
  let word = nextWord;
  let bound = <u32>poolSize;
  for (let next: usize = 0, end = <usize>(2 * draws); next < end; ) {
    if (word === WORDS_BYTES) {
      fillWords(STATE, NUMBERS, WORDS_BYTES);
      word = 0;
    }
    // The inner loop has no call and one test: it ends with the words, or else with the draws.
    for (const last = min(WORDS_BYTES, word + 2 * (end - next)); word < last; word += 4) {
      const product = <u64>load<u32>(word, NUMBERS) * <u64>bound;
      if (<u32>product < bound) if (<u32>product < -bound % bound) continue;
      let place = <usize>(product >> 32);
      if (!replace) {
        const picked = next + 2 * place;
        place = load<u16>(picked, ORDER);
        store<u16>(picked, load<u16>(next, ORDER), ORDER);
        store<u16>(next, place, ORDER);
        bound--;
      }
      store<u16>(dealt + next, place, DEALT);
      next += 2;
    }
  }
  nextWord = word;
}
