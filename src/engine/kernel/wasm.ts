import { host } from "#host";
import { checkpoint } from "../../host/checkpoint.js";
import { COUNTS } from "./assembly/layout.js";

/** What assembly/index.ts exports, and describes. */
export interface KernelExports {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  configure(poolSize: number, draws: number, gaps: number, isLarge: boolean, table: number): void;
  start(isRandom: boolean, ranges: number, picked: number): void;
  configureStrengths(lastSegment: number, bySet: number, mostRead: number): void;
  findStrength(table: number, entry: number): void;
  startRule(rankCount: number, rule: number, suited: boolean, kickers: number, furtherCards: number): void;
  enterMatches(card: number, highest: number, score: number): void;
  tallyHands(hands: number): void;
  tallyShowdowns(deals: number, seats: number, firstShared: number, shared: number, rules: number): number;
  configurePiles(choices: number, choiceCount: number, rows: number, rowLength: number): void;
  tallyPiles(hands: number): void;
  tallyWholeHands(hands: number): void;
  tallyRedraws(hands: number, size: number, known: number): void;
  dealBatch: () => number;
  fillWords: (state: number, first: number, bytes: number) => void;
  startShuffles(poolSize: number): void;
  shuffleBatch(deals: number, poolSize: number, draws: number, replace: boolean): void;
}

// Node's types leave WebAssembly out, and `node --jitless` has none.
declare const WebAssembly:
  | {
      validate(bytes: Uint8Array): boolean;
      Module: new (bytes: Uint8Array) => object;
      Instance: new <Exports>(module: object, imports: object) => { exports: Exports };
    }
  | undefined;

const PAGE_BYTES = 1 << 16;

let compiled: object | undefined;

/** A new kernel with `bytes` of memory from COUNTS on; undefined where this machine cannot run one. */
export function instantiate(bytes: number, evaluate: (entry: number) => void): KernelExports | undefined {
  if (typeof WebAssembly === "undefined") return undefined;
  if (!compiled) {
    const code = host.kernelCode();
    // Not valid on a processor without SIMD.
    if (!WebAssembly.validate(code)) return undefined;
    compiled = new WebAssembly.Module(code);
  }
  try {
    const { exports } = new WebAssembly.Instance<KernelExports>(compiled, { driver: { evaluate, checkpoint } });
    exports.memory.grow(Math.ceil((COUNTS + bytes) / PAGE_BYTES));
    return exports;
  } catch (error) {
    // WebAssembly reserves gigabytes of addresses, which a scheduler's `ulimit -v` may refuse.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The exports of a further module, which runs in the memory of a kernel. */
export function linked<Exports>(code: Uint8Array, imports: object): Exports {
  return new WebAssembly!.Instance<Exports>(new WebAssembly!.Module(code), imports).exports;
}

let canRun: boolean | undefined;

export function canRunKernel(): boolean {
  return (canRun ??= instantiate(0, () => {}) !== undefined);
}
