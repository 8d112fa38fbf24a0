/**
 * Fills `words` from four sfc32 generators (Chris Doty-Humphrey's, from PractRand) in turn: word i comes from
 * generator i mod 4. `state` is laid out as `generatorState` makes it, and moves on.
 */
export function fillWords(state: Int32Array, words: Int32Array): void {
  for (let lane = 0; lane < 4; lane++) {
    let a = state[lane];
    let b = state[4 + lane];
    let c = state[8 + lane];
    let counter = state[12 + lane];
    for (let index = lane; index < words.length; index += 4) {
      const output = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + output) | 0;
      words[index] = output;
    }
    state[lane] = a;
    state[4 + lane] = b;
    state[8 + lane] = c;
    state[12 + lane] = counter;
  }
}
