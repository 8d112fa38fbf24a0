import { InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { quoted } from "../../basics/words.js";
import { checkpoint } from "../../host/checkpoint.js";
import type { Dealer } from "./plain-dealer.js";
import { RNG_NAMES, type RngName } from "./rng-names.js";
import { BATCH, blockSize, STREAM_NAME } from "./stream.js";

export interface SourceOptions {
  /** Any text; 42 and "42" are the same. Default: one is made up, and the result names it. */
  seed?: string | number;
  /** Deal straight from one of seedrandom's generators, as a slow second opinion. */
  rng?: RngName;
}

/** Where a sample's randomness comes from, and how many deals it has. */
export interface Source {
  seed: string;
  rng: RngName | undefined;
  size: number;
}

export function sourceOf({ seed, rng }: SourceOptions, size: number): Source {
  if (rng !== undefined && !RNG_NAMES.includes(rng)) {
    throw new InputError(`unknown generator ${quoted(String(rng))}; ${suggestion(String(rng), RNG_NAMES)}`);
  }
  return { seed: String(seed ?? madeUpSeed()).normalize("NFC"), rng, size };
}

/** Starts with a letter, so that no spreadsheet takes it for a number and rounds it. */
function madeUpSeed(): string {
  // It need only differ from other runs' seeds, and loading a stronger source would cost every exact `odds` 6 ms.
  return `s${Math.floor(Math.random() * 16 ** 10)
    .toString(16)
    .padStart(10, "0")}`;
}

export function samplerName(rng: RngName | undefined): string {
  return rng === undefined ? STREAM_NAME : `seedrandom-${rng}-v1`;
}

export function blockCount({ size }: Source, draws: number | undefined): number {
  return Math.ceil(size / blockSize(draws));
}

/** The deals in `count` blocks from `first` on. Only the sample's last block can be short. */
export function dealsInBlocks({ size }: Source, draws: number | undefined, first: number, count = 1): number {
  return Math.max(0, Math.min(count * blockSize(draws), size - first * blockSize(draws)));
}

/** Deals the first `size` of a block, and yields how many deals of each batch belong to them. */
export function* batchesOf(dealer: Dealer, key: string, size: number): Generator<number> {
  dealer.startBlock(key);
  for (let left = size; left > 0; ) {
    const deals = Math.min(left, dealer.nextBatch());
    left -= deals;
    checkpoint(BATCH);
    yield deals;
  }
}
