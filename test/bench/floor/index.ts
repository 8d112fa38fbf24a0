// AssemblyScript. The least that any sampler must do for a hand: one random word (SIMD sfc32) and one increment.

const WORDS: usize = 4096;

export function run(batches: i32): void {
  const one = i32x4.splat(min(batches, 1));
  let a = i32x4(0x1f2e3d4c, 0x5b6a7988, 0x0badcafe, 0x13572468);
  let b = i32x4.shl(a, 5);
  let c = v128.not(a);
  let counter = one;
  for (let batch = 0; batch < batches; batch++) {
    for (let word: usize = 0; word < 2048; word += 16) {
      const output = i32x4.add(i32x4.add(a, counter), b);
      counter = i32x4.add(counter, one);
      a = v128.xor(b, i32x4.shr_u(b, 9));
      b = i32x4.add(c, i32x4.shl(c, 3));
      c = i32x4.add(v128.or(i32x4.shl(c, 21), i32x4.shr_u(c, 11)), output);
      v128.store(word, i32x4.shl(i32x4.shr_u(output, 22), 2), WORDS);
    }
    for (let word: usize = 0; word < 2048; word += 16) {
      increment(load<u32>(word, WORDS));
      increment(load<u32>(word, WORDS + 4));
      increment(load<u32>(word, WORDS + 8));
      increment(load<u32>(word, WORDS + 12));
    }
  }
}

function increment(counter: usize): void {
  store<u32>(counter, load<u32>(counter) + 1);
}
