import seedrandom from "seedrandom";
import { host } from "#host";

// The random stream, as docs/sampler.md specifies it. Seeded results depend on every constant and step here, in
// sfc32.ts and in the dealers: a different stream needs a new name, and this one stays.

export const STREAM_NAME = "sfc32x4-v1";

/** A plain simulation is the first of the runs that `--runs` would make. */
export const FIRST_RUN = 1;

/** Candidate deals are drawn this many at a time. */
export const BATCH = 512;

/** A deal of more draws than this is a long one. */
export const SHORT_DEAL = 16;

/** Deals in a block. Fewer where a deal is large, so that a block is never a long wait. */
export function blockSize(draws: number | undefined): number {
  // Games of steps have no fixed number of draws.
  if (draws === undefined) return 2 ** 14;
  return draws <= SHORT_DEAL ? 2 ** 18 : 2 ** 12;
}

/** JSON keeps the three apart: seed 1, block 11 is not seed 11, block 1. */
export function blockKey(seed: string, run: number, block: number): string {
  return host.sha256(JSON.stringify([seed.normalize("NFC"), run, block]));
}

/** Four sfc32 generators side by side: their four `a` words, then `b`, `c` and the counters. */
export function generatorState(key: string): Int32Array {
  const random = seedrandom(key);
  const state = new Int32Array(16).fill(1);
  for (let word = 0; word < 12; word++) state[word] = random.int32();
  return state;
}

/** One 16-bit random number yields the draws of a group: two where that rejects less than a 16th of the time. */
export interface DrawGroup {
  first: number;
  size: 1 | 2;
  /** A number whose remainder ends below this would favour some cards, and costs its candidate. */
  threshold: number;
}

export function drawGroups(poolSize: number, draws: number): DrawGroup[] {
  const groups: DrawGroup[] = [];
  for (let first = 0; first < draws; first += groups[groups.length - 1].size) {
    const left = poolSize - first;
    const size = first + 1 < draws && left * (left - 1) <= 4096 ? 2 : 1;
    groups.push({ first, size, threshold: 65536 % (size === 2 ? left * (left - 1) : left) });
  }
  return groups;
}
