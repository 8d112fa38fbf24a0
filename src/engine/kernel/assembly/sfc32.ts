import { BATCH, NUMBERS, STATE } from "./layout";
import { splatOnce } from "./splat-once";

/** Fills NUMBERS from four sfc32 generators, one in each lane, as engine/sample/sfc32.ts does. */
export function fillNumbers(): void {
  let a = v128.load(STATE);
  let b = v128.load(STATE, 16);
  let c = v128.load(STATE, 32);
  let counter = v128.load(STATE, 48);
  const one = i32x4.shr_u(splatOnce(1), 24);
  for (let offset: usize = 0; offset < 2 * BATCH; offset += 16) {
    const output = i32x4.add(i32x4.add(a, counter), b);
    counter = i32x4.add(counter, one);
    a = v128.xor(b, i32x4.shr_u(b, 9));
    b = i32x4.add(c, i32x4.shl(c, 3));
    c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), output);
    v128.store(offset, output, NUMBERS);
  }
  v128.store(STATE, a);
  v128.store(STATE, b, 16);
  v128.store(STATE, c, 32);
  v128.store(STATE, counter, 48);
}
