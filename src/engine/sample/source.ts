import { InputError } from "../../basics/errors.js";
import { suggestion } from "../../basics/nearest.js";
import { quoted } from "../../basics/words.js";
import type { Task } from "../evaluators/evaluator.js";
import { kernelDealer } from "../kernel/kernel-dealer.js";
import { checkpoint } from "../work/checkpoint.js";
import { type Dealer, PlainDealer } from "./plain-dealer.js";
import { hasRanges, RangeDealer, rangeDraws } from "./range-dealer.js";
import { RNG_NAMES, type RngName } from "./rng-names.js";
import { ShuffleDealer, seedrandomWords, streamWords } from "./shuffle-dealer.js";
import { BATCH, blockSize, SHORT_DEAL, STREAM_NAME } from "./stream.js";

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

/** For fewer deals, setting the kernel up and reading its counters cost more than it saves. */
export function repaysKernel({ rng, size }: Source): boolean {
  return rng === undefined && size >= 2048;
}

export function dealerFor(source: Source, task: Task): Dealer {
  const { reads, deal } = task;
  const words = source.rng === undefined ? streamWords : seedrandomWords(source.rng);
  // The cards of ranges are picked, and the rest are dealt from those that are left.
  const picked = rangeDraws(deal);
  const rest = { poolSize: deal.pool.length - picked, draws: deal.draws - picked, replace: deal.replace };
  // A long deal would nearly always lose one of its draws to rejection, and with it the whole candidate.
  const isOneByOne = source.rng !== undefined || rest.replace || (reads === "questions" && rest.draws > SHORT_DEAL);
  const dealer = isOneByOne
    ? new ShuffleDealer(words, rest)
    : (repaysKernel(source) && kernelDealer(rest.poolSize, rest.draws)) || new PlainDealer(rest.poolSize, rest.draws);
  return task.reads === "showdown" && hasRanges(deal) ? new RangeDealer(task, words, dealer) : dealer;
}

export function blockCount({ size }: Source, draws: number): number {
  return Math.ceil(size / blockSize(draws));
}

/** The deals in `count` blocks from `first` on. Only the sample's last block can be short. */
export function dealsInBlocks({ size }: Source, draws: number, first: number, count = 1): number {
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
