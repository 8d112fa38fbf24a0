import { choose, sum } from "../../basics/combinatorics.js";
import { type Multisets, multisetCount, multisetTerm } from "../../basics/multisets.js";
import { type Deal, type Pile, rangesOf } from "../../model/deal.js";
import { type Card, cardOf, countsForSuit, type Deck, faceCount, isWild, suitOf } from "../../model/deck.js";
import { handOfRange } from "../../model/ranges/range.js";
import { pickTableOf } from "../sample/range-picks.js";
import type { DrawGroup } from "../sample/stream.js";
import type { Position } from "../visit/visitor.js";
import * as layout from "./assembly/layout.js";
import type { Entries } from "./entries.js";
import type { KernelExports } from "./wasm.js";

// Writes what the kernel needs to know of a game, at the addresses of assembly/layout.ts.

const WILD_SUIT_CODE = 8;

export const NO_GRID = -1;

/** Whether the kernel can number the multisets of so many drawn cards. */
export function fitsMultisets(deck: Deck, draws: number): boolean {
  const faces = faceCount(deck);
  return (
    faces <= layout.MAX_FACES && draws <= layout.MAX_HAND_DRAWS && multisetCount(faces, draws) <= layout.MAX_MULTISETS
  );
}

/** Readies the kernel to number the multisets of seats that draw up to `handDraws` cards. `table` is that table's address. */
export function writeSeats(
  exports: KernelExports,
  { multisets, deck }: Entries,
  deal: Deal,
  records: Int32Array[],
  handDraws: number,
  table: number,
): void {
  const memory = exports.memory.buffer;
  records.forEach((record, seat) => new Int32Array(memory, layout.SEATS + seat * layout.SEAT_BYTES).set(record));
  const isLarge = multisetCount(faceCount(deck), handDraws) > layout.FEW_MULTISETS;
  writeTerms(memory, multisets, isLarge);
  exports.configure(deal.pool.length, deal.draws, writePool(memory, deck, deal.pool), isLarge, table);
}

/** Writes the codes of the pool's cards. A grid needs none: for that, it writes the gaps, and returns how many there are. */
function writePool(memory: ArrayBuffer, deck: Deck, pool: readonly Card[]): number {
  const grid = Array.from({ length: 4 * deck.rankCount }, (_, at) => cardOf(deck, at >> 2, at % 4));
  const gaps = [...grid.keys()].filter((at) => !pool.includes(grid[at]));
  const isGrid =
    deck.suitCount === 4 &&
    gaps.length <= layout.MAX_GAPS &&
    gaps.length + pool.length === grid.length &&
    !pool.some((card) => isWild(deck, card));
  new Uint8Array(memory, layout.GAPS).set(isGrid ? [...gaps, 127] : []);
  const codeOf = (card: Card): number =>
    (deck.faces[card] << 4) | (isWild(deck, card) ? WILD_SUIT_CODE : suitOf(deck, card));
  const suitBits = (nibble: number): number =>
    isGrid ? 1 << (nibble % 4) : nibble === WILD_SUIT_CODE ? 2 ** deck.suitCount - 1 : 1 << nibble;
  if (!isGrid) new Uint8Array(memory, layout.CODES).set(pool.map(codeOf));
  new Uint8Array(memory, layout.SUIT_BITS).set(Array.from({ length: 16 }, (_, nibble) => suitBits(nibble)));
  return isGrid ? gaps.length : NO_GRID;
}

/** Writes the terms from which the kernel numbers a multiset as the scorer does. */
function writeTerms(memory: ArrayBuffer, multisets: Multisets, isLarge: boolean): void {
  new Int32Array(memory, layout.FIRST_OF_SIZE).set(multisets.firstOfSize);
  for (let card = 0; card < layout.MAX_HAND_SIZE; card++) {
    const terms = Array.from({ length: layout.MAX_FACES }, (_, face) => multisetTerm(card, face));
    new Int32Array(memory, layout.TERMS + card * layout.TERMS_BYTES).set(terms);
    if (card >= layout.MAX_HAND_DRAWS) continue;
    new Uint8Array(memory, layout.TERM_PLANES + card * layout.TERM_PLANES_BYTES).set([
      ...terms.map((term) => term & 31),
      ...terms.map((term) => (term >> 5) & (isLarge ? 31 : 255)),
      ...terms.map((term) => term >> 10),
    ]);
  }
}

/** The record of a seat with these piles, its own first. A suit is flagged once it has `suitedSize` of their cards. */
export function seatRecord(entries: Entries, suitedSize: number, piles: readonly Pile[]): Int32Array {
  const { deck } = entries;
  const [ownPile] = piles;
  const known = piles.flatMap((pile) => pile.known);
  const suits = [...deck.definition.suits.keys()];
  const lacking = suits.map((suit) => suitedSize - known.filter((card) => countsForSuit(deck, card, suit)).length);
  const suitsWhere = (test: (cards: number) => boolean): number =>
    suits.reduce((bits, suit) => (test(lacking[suit]) ? bits | (1 << suit) : bits), 0);
  const handDraws = sum(piles.map(({ draws }) => draws));
  const needsAll = lacking.every((cards) => cards >= handDraws);
  const counterBit = (bit: number): number =>
    suitsWhere((cards) => cards < 8 && ((8 - Math.max(0, cards)) & (1 << bit)) !== 0) << (8 * bit);

  const record = new Int32Array(layout.SEAT_BYTES / 4);
  record[layout.SEAT_FIRST_DRAW / 4] = ownPile.firstDraw;
  record[layout.SEAT_DRAWS / 4] = ownPile.draws;
  record[layout.SEAT_NEEDS_ALL / 4] = Number(needsAll);
  record[layout.SEAT_COUNTERS / 4] = needsAll
    ? suitsWhere((cards) => cards === handDraws)
    : counterBit(0) | counterBit(1) | counterBit(2) | counterBit(3);
  record[layout.SEAT_ENTRIES / 4] = entries.forHand(known, handDraws);
  for (const suit of suits) record[layout.SEAT_SUIT_ENTRIES / 4 + suit] = entries.forSuit(known, handDraws, suit);
  return record;
}

/** Writes a record for each segment from an address on, and returns that of the last. */
export function writeSegments(memory: ArrayBuffer, { segments }: Entries, address: number): number {
  for (const [index, { start, firstSet, suited, known }] of segments.entries()) {
    const record = address + index * layout.SEGMENT_BYTES;
    new Int32Array(memory, record + layout.SEGMENT_START).set([start, firstSet, Number(suited), known.length]);
    new Uint8Array(memory, record + layout.SEGMENT_KNOWN).set(known);
  }
  return address + (segments.length - 1) * layout.SEGMENT_BYTES;
}

/** Writes the terms that number a hand by its places: the combinatorial number system. */
export function writePlaceTerms(memory: ArrayBuffer, poolSize: number, handSize: number): void {
  const terms = new Uint32Array(memory, layout.PLACE_TERMS);
  for (let card = 0; card < handSize; card++) {
    for (let place = 0; place < poolSize; place++) terms[card * layout.SMALL_POOL + place] = choose(place, card + 1);
  }
}

export function writeGenerators(memory: ArrayBuffer, state: Int32Array, groups: readonly DrawGroup[]): void {
  new Int32Array(memory, layout.STATE).set(state);
  new Uint16Array(memory, layout.GROUPS).set(groups.flatMap(({ size, threshold }) => [size, threshold]));
}

/** Sets the odometer to a position. A draw's digit is its place minus the number of earlier draws in its pile. */
export function writeOdometer(memory: ArrayBuffer, poolSize: number, position: Position): void {
  const bytes = new Uint8Array(memory);
  let draw = 0;
  for (const places of position) {
    const highest = poolSize - draw - places.length;
    for (const [index, place] of places.entries()) {
      bytes[layout.DIGITS + draw] = place - index;
      bytes[layout.HIGHEST + draw] = highest;
      bytes[layout.FOLLOWS + draw++] = index === 0 ? 0 : 255;
    }
  }
}

/** Whether the kernel can pick the hands of the deal's ranges, if it has any. */
export function canPickRanges(deal: Deal): boolean {
  if (deal.piles.some(({ condition }) => condition)) return false;
  return rangesOf(deal).length === 0 || deal.pool.length <= layout.MAX_RANGE_POOL;
}

/** The room that `writeRanges` needs. */
export function rangeBytes(deal: Deal): number {
  return sum(rangesOf(deal).map((range) => 16 * range.weights.length + 16 * pickTableOf(range).guide.length));
}

/** Writes the ranges' records, and from `start` on their tables. */
export function writeRanges(memory: ArrayBuffer, deal: Deal, start: number): void {
  let end = start;
  const stored = (words: Uint32Array): number => {
    new Uint32Array(memory, end).set(words);
    const address = end;
    end += 8 * Math.ceil(words.length / 2);
    return address;
  };
  for (const [index, range] of rangesOf(deal).entries()) {
    const { total, threshold, shift, guide, ends } = pickTableOf(range);
    const hands = shift === 0 ? guide : ends.map((_, hand) => hand);
    const masks = new Uint32Array(2 * hands.length);
    hands.forEach((hand, at) => {
      for (const place of handOfRange(range, hand)) masks[2 * at + (place >> 5)] |= 1 << (place % 32);
    });
    const record = new Uint32Array(memory, layout.RANGES + index * layout.RANGE_BYTES);
    record[layout.RANGE_TOTAL / 4] = total;
    record[layout.RANGE_THRESHOLD / 4] = threshold;
    record[layout.RANGE_SHIFT / 4] = shift;
    record[layout.RANGE_GUIDE / 4] = stored(guide);
    record[layout.RANGE_ENDS / 4] = stored(ends);
    record[layout.RANGE_MASKS / 4] = stored(masks);
    record[layout.RANGE_SIZE / 4] = range.size;
  }
}
