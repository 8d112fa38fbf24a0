import { BATCH, NUMBERS, STATE } from "./layout";
import { splatOnce } from "./splat-once";

export function fillNumbers(): void {
  fillWords(STATE, NUMBERS, 2 * BATCH);
}

/** Writes so many bytes from four sfc32 generators, one in each lane, as engine/sample/sfc32.ts does. */
export function fillWords(state: usize, first: usize, bytes: usize): void {
  let a = v128.load(state);
  let b = v128.load(state, 16);
  let c = v128.load(state, 32);
  let counter = v128.load(state, 48);
  const one = i32x4.shr_u(splatOnce(1), 24);
  for (let words = first; words < first + bytes; words += 16) {
    const output = i32x4.add(i32x4.add(a, counter), b);
    counter = i32x4.add(counter, one);
    a = v128.xor(b, i32x4.shr_u(b, 9));
    b = i32x4.add(c, i32x4.shl(c, 3));
    c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), output);
    v128.store(words, output);
  }
  v128.store(state, a);
  v128.store(state, b, 16);
  v128.store(state, c, 32);
  v128.store(state, counter, 48);
}
