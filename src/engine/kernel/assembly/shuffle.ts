// Deals one card at a time, as ShuffleDealer does with the main stream.

import { DEALT, NUMBERS, ORDER, STATE } from "./layout";
import { fillWords } from "./sfc32";

const WORDS_BYTES: usize = 1024;
let nextWord: usize = 0;

export function startShuffles(poolSize: i32): void {
  for (let place = 0; place < poolSize; place++) store<u16>(2 * place, place, ORDER);
  nextWord = WORDS_BYTES;
}

/** Writes so many deals to DEALT. */
export function shuffleBatch(deals: i32, poolSize: i32, draws: i32, replace: bool): void {
  let word = nextWord;
  for (let dealt: usize = 0, end = <usize>(2 * deals * draws), draw = 0; dealt < end; ) {
    if (word === WORDS_BYTES) {
      fillWords(STATE, NUMBERS, WORDS_BYTES);
      word = 0;
    }
    // No call and one test in the inner loop: it ends with the words, or else with the deal.
    const last = min(WORDS_BYTES, word + 4 * <usize>(draws - draw));
    for (; word < last; word += 4) {
      const bound = <u32>(replace ? poolSize : poolSize - draw);
      const product = <u64>load<u32>(word, NUMBERS) * <u64>bound;
      if (<u32>product < bound && <u32>product < -bound % bound) continue;
      let place = <i32>(product >> 32);
      if (!replace) {
        const picked = 2 * (draw + place);
        place = load<u16>(picked, ORDER);
        store<u16>(picked, load<u16>(2 * draw, ORDER), ORDER);
        store<u16>(2 * draw, place, ORDER);
      }
      store<u16>(dealt, place, DEALT);
      dealt += 2;
      draw++;
    }
    if (draw === draws) draw = 0;
  }
  nextWord = word;
}
