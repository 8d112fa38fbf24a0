import { readFileSync } from "node:fs";
import { type Card, type Deck, faceCount, isWild } from "../game/deck.js";
import { requireNow } from "../require.js";
import { multisetCount, multisetTerm } from "../scorer/multisets.js";
import type { Scorer } from "../scorer/scorer.js";
import { drawGroups, generatorState } from "./stream.js";

// The kernel's reach: places are signed bytes, faces index a vector, and a class is 16 bits.
const MAX_POOL = 128;
const MAX_FACES = 16;
const MAX_HAND_DRAWS = 7;
export const NO_CLASS = 0xffff;

const WILD_SUIT_CODE = 8;

type Address =
  "CLASSES" | "CODES" | "COUNTS" | "DRAWS" | "GROUPS" | "REJECTED" | "STATE" | "SUIT_BITS" | "SUITED_HANDS" | "TERMS";

/** What assembly/index.ts exports, and describes. */
interface KernelExports extends Record<Address, { value: number }> {
  memory: { buffer: ArrayBuffer };
  configure(poolSize: number, draws: number, isGrid: boolean): void;
  tally(hands: number, suitStart: number, needsAll: boolean): number;
  suitedHands(): number;
  dealBatch(deals: number): void;
  classifySeat(shared: number, first: number, own: number, suitStart: number, needsAll: boolean): void;
}

// Node's typings leave WebAssembly out, and `node --jitless` has none.
declare const WebAssembly:
  | {
      validate(bytes: Uint8Array): boolean;
      Module: new (bytes: Uint8Array) => object;
      Instance: new (module: object) => { exports: KernelExports };
    }
  | undefined;

/** How the kernel tells that a suited rule may apply to a hand; see assembly/classify.ts. */
export interface SuitTest {
  start: number;
  needsAll: boolean;
}

/** The SIMD kernel, set up to deal `draws` cards from one pool. */
export class Kernel {
  readonly exports: KernelExports;
  /** The card that each of the kernel's codes stands for. Of wild cards, any will do. */
  readonly cardOfCode = new Int32Array(256);

  /** Undefined where the deal is beyond the kernel's reach, or this machine cannot run it. */
  static create(deck: Deck, pool: readonly Card[], draws: number, handDraws: number): Kernel | undefined {
    const faces = faceCount(deck);
    if (pool.length > MAX_POOL || faces > MAX_FACES || draws === 0 || handDraws > MAX_HAND_DRAWS) return undefined;
    if (multisetCount(faces, handDraws) > NO_CLASS) return undefined;
    const exports = instantiate();
    return exports && new Kernel(exports, deck, pool, draws);
  }

  private constructor(exports: KernelExports, deck: Deck, pool: readonly Card[], draws: number) {
    this.exports = exports;
    const isGrid = deck.suitCount === 4 && pool.every((card, place) => card === place && !isWild(deck, card));
    const codes = pool.map((card) =>
      isGrid ? card : (deck.faces[card] << 4) | (isWild(deck, card) ? WILD_SUIT_CODE : card % deck.suitCount),
    );
    for (const [place, code] of codes.entries()) this.cardOfCode[code] = pool[place];
    this.view(Uint8Array, "CODES").set(codes);
    this.view(Uint8Array, "SUIT_BITS").set(
      Array.from({ length: 16 }, (_, code) => (isGrid ? 1 << (code % 4) : code === WILD_SUIT_CODE ? 0xff : 1 << code)),
    );
    this.view(Uint16Array, "GROUPS").set(
      drawGroups(pool.length, draws).flatMap(({ size, threshold }) => [size, threshold]),
    );
    const terms = this.view(Uint8Array, "TERMS");
    for (let place = 0; place < MAX_HAND_DRAWS; place++) {
      for (let face = 0; face < MAX_FACES; face++) {
        terms[32 * place + face] = multisetTerm(place, face);
        terms[32 * place + 16 + face] = multisetTerm(place, face) >> 8;
      }
    }
    exports.configure(pool.length, draws, isGrid);
  }

  /** The kernel's memory from a named address on. The memory never grows, so a view stays good. */
  view<View>(type: new (buffer: ArrayBuffer, offset: number) => View, address: Address): View {
    return new type(this.exports.memory.buffer, this.exports[address].value);
  }

  startBlock(key: string): void {
    this.view(Int32Array, "STATE").set(generatorState(key));
  }
}

export function suitTest({ game, suitedSize }: Scorer, known: readonly Card[]): SuitTest {
  const { deck, handSize } = game;
  const draws = handSize - known.length;
  const lacking = deck.definition.suits.map(
    (_, suit) => suitedSize - known.filter((card) => isWild(deck, card) || card % deck.suitCount === suit).length,
  );
  const suitsWhere = (test: (cards: number) => boolean): number =>
    lacking.reduce((bits, cards, suit) => (test(cards) ? bits | (1 << suit) : bits), 0);
  if (lacking.every((cards) => cards >= draws))
    return { start: suitsWhere((cards) => cards === draws), needsAll: true };
  const counterBit = (bit: number): number =>
    suitsWhere((cards) => ((8 - Math.max(0, cards)) & (1 << bit)) !== 0) << (8 * bit);
  return { start: counterBit(0) | counterBit(1) | counterBit(2) | counterBit(3), needsAll: false };
}

let compiled: object | undefined;

function instantiate(): KernelExports | undefined {
  if (typeof WebAssembly === "undefined") return undefined;
  if (!compiled) {
    const bytes = readFileSync(requireNow.resolve("#kernel"));
    // Not valid on a processor without SIMD.
    if (!WebAssembly.validate(bytes)) return undefined;
    compiled = new WebAssembly.Module(bytes);
  }
  try {
    return new WebAssembly.Instance(compiled).exports;
  } catch (error) {
    // WebAssembly reserves gigabytes of addresses, which a scheduler's `ulimit -v` may refuse.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
