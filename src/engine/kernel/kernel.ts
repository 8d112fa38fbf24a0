import { type Card, countsForSuit, type Deck, faceCount, isWild } from "../../model/deck.js";
import { multisetCount, multisetTerm } from "../scorer/multisets.js";
import type { Scorer } from "../scorer/scorer.js";
import { Entries, NO_CLASS } from "./entries.js";
import { type Address, instantiate, type KernelExports } from "./wasm.js";

// The kernel's reach: a place is a signed byte, a face indexes a vector, and a hand stays in registers.
const MAX_POOL = 128;
const MAX_FACES = 16;
const MAX_HAND_DRAWS = 7;
const MAX_SEATS = 64;

/** Up to this many classes, two planes of terms hold them. */
const FEW_CLASSES = 8192;
const SEAT_FIELDS = 16;
const WILD_SUIT_CODE = 8;

export interface KernelSeat {
  /** The cards that the hand has before the deal, shared ones included. */
  known: readonly Card[];
  /** Where its own cards stand among a deal's draws. */
  firstDraw: number;
  draws: number;
}

export interface KernelDeal {
  scorer: Scorer;
  pool: readonly Card[];
  /** In a whole deal. */
  draws: number;
  seats: readonly KernelSeat[];
  /** How many counters the results take. Default: one for each entry. */
  counters?: number;
}

export interface Kernel extends Pick<KernelExports, "tallyHands" | "tallyShowdowns"> {
  entries: Entries;
  /** They have 32 bits: collect and clear them before one can wrap. */
  counts: Uint32Array;
  /** Makes the next deals random ones, from the generators' state and the groups of sample/stream.ts. */
  dealFrom: (state: Int32Array, groups: readonly { size: number; threshold: number }[]) => void;
  /** Makes them all the deals in turn, from one whose stages take these ascending places of what is left to them. */
  visitFrom: (stages: readonly Int32Array[]) => void;
}

export function isWithinReach(deck: Deck, poolSize: number, handDraws: number): boolean {
  const faces = faceCount(deck);
  return (
    poolSize <= MAX_POOL &&
    faces <= MAX_FACES &&
    handDraws <= MAX_HAND_DRAWS &&
    multisetCount(faces, handDraws) <= NO_CLASS
  );
}

/** The SIMD kernel, set up for one kind of deal; undefined beyond its reach, or where this machine cannot run it. */
export function createKernel({ scorer, pool, draws, seats, counters }: KernelDeal): Kernel | undefined {
  const { deck, handSize } = scorer.game;
  const handDraws = handSize - Math.min(...seats.map(({ known }) => known.length));
  const classes = multisetCount(faceCount(deck), handDraws);
  if (draws === 0 || seats.length > MAX_SEATS || !isWithinReach(deck, pool.length, handDraws)) return undefined;

  const entries = new Entries(scorer);
  const records = seats.map((seat) => seatRecord(scorer, entries, seat));
  const countBytes = 8 * Math.ceil((counters ?? entries.count) / 2);
  const setStrength = (entry: number, score: number, rule: number): void => {
    // score × 128 + (127 - rule), in two halves.
    strengths[2 * entry] = (score % 2 ** 25) * 128 + 127 - rule;
    strengths[2 * entry + 1] = Math.floor(score / 2 ** 25);
  };
  const exports = instantiate(countBytes + 8 * entries.count, (entry) => {
    const outcome = entries.outcomeOf(entry);
    setStrength(entry, scorer.scores[outcome], scorer.rules[outcome]);
  });
  if (!exports) return undefined;

  const { buffer } = exports.memory;
  const table = exports.COUNTS.value + countBytes;
  const strengths = new Uint32Array(buffer, table, 2 * entries.count);
  for (const { start, suited } of entries.stretches) if (!suited) setStrength(start + NO_CLASS, 0, 0);
  const bytes = (address: Address): Uint8Array => new Uint8Array(buffer, exports[address].value);
  const words = (address: Address): Int32Array => new Int32Array(buffer, exports[address].value);
  const isGrid = deck.suitCount === 4 && pool.every((card, place) => card === place && !isWild(deck, card));
  if (!isGrid) bytes("CODES").set(pool.map((card) => codeOf(deck, card)));
  bytes("SUIT_BITS").set(Array.from({ length: 16 }, (_, nibble) => suitBits(nibble, isGrid)));
  words("FIRST_OF_SIZE").set(scorer.multisets.firstOfSize.slice(0, MAX_HAND_DRAWS + 1));
  for (const [seat, record] of records.entries()) words("SEATS").set(record, seat * SEAT_FIELDS);
  for (let card = 0; card < MAX_HAND_DRAWS; card++) {
    const terms = Array.from({ length: MAX_FACES }, (_, face) => multisetTerm(card, face));
    const middle = classes > FEW_CLASSES ? 31 : 255;
    words("TERMS").set(terms, MAX_FACES * card);
    const planes = [
      terms.map((term) => term & 31),
      terms.map((term) => (term >> 5) & middle),
      terms.map((term) => term >> 10),
    ];
    bytes("TERM_PLANES").set(planes.flat(), 3 * MAX_FACES * card);
  }
  exports.configure(pool.length, draws, isGrid, classes > FEW_CLASSES, table);

  return {
    entries,
    counts: new Uint32Array(buffer, exports.COUNTS.value, counters ?? entries.count),
    dealFrom(state, groups) {
      words("STATE").set(state);
      words("GROUPS").set(groups.map(({ size, threshold }) => size | (threshold << 16)));
      exports.setRandom(true);
    },
    visitFrom(stages) {
      writeOdometer(bytes("ODOMETER"), pool.length, stages);
      exports.setRandom(false);
    },
    tallyHands: exports.tallyHands,
    tallyShowdowns: exports.tallyShowdowns,
  };
}

/** The three rows that assembly/odometer.ts reads. */
function writeOdometer(odometer: Uint8Array, poolSize: number, stages: readonly Int32Array[]): void {
  let draw = 0;
  for (const places of stages) {
    const highest = poolSize - draw - places.length;
    for (const [index, place] of places.entries()) {
      odometer[draw] = place - index;
      odometer[MAX_POOL + draw] = highest;
      odometer[2 * MAX_POOL + draw++] = index === 0 ? 0 : 255;
    }
  }
}

function codeOf(deck: Deck, card: Card): number {
  return (deck.faces[card] << 4) | (isWild(deck, card) ? WILD_SUIT_CODE : card % deck.suitCount);
}

/** A wild card counts for suits that the deck lacks, too; their counters start at 0, which seven cards cannot bring to 8. */
function suitBits(nibble: number, isGrid: boolean): number {
  if (isGrid) return 1 << (nibble % 4);
  return nibble === WILD_SUIT_CODE ? 0xff : 1 << nibble;
}

/** The fields that assembly/seat.ts reads. */
function seatRecord({ game, suitedSize }: Scorer, entries: Entries, { known, firstDraw, draws }: KernelSeat): number[] {
  const { deck, handSize } = game;
  const suits = [...deck.definition.suits.keys()];
  const lacking = suits.map((suit) => suitedSize - known.filter((card) => countsForSuit(deck, card, suit)).length);
  const suitsWhere = (test: (cards: number) => boolean): number =>
    suits.reduce((bits, suit) => (test(lacking[suit]) ? bits | (1 << suit) : bits), 0);
  const handDraws = handSize - known.length;
  const needsAll = lacking.every((cards) => cards >= handDraws);
  const counterBit = (bit: number): number =>
    suitsWhere((cards) => cards < 8 && ((8 - Math.max(0, cards)) & (1 << bit)) !== 0) << (8 * bit);
  const counters = needsAll
    ? suitsWhere((cards) => cards === handDraws)
    : counterBit(0) | counterBit(1) | counterBit(2) | counterBit(3);
  return [
    firstDraw,
    draws,
    Number(needsAll),
    counters,
    entries.forClasses(known),
    ...suits.map((suit) => entries.forSuit(known, suit)),
  ];
}
