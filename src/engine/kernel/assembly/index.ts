// AssemblyScript, compiled to WebAssembly SIMD by the build. The kernel deals hands and numbers the multisets of their
// faces. It knows nothing of rules: it asks the scorer what a multiset is worth. ../kernel.ts drives it.

import { encode, insertIntoHand, insertIntoSorted, joinTwo, placesInOrder, skipGaps, skipSorted, sortedHand } from "./cards";
import { drawDigits } from "./digits";
import { BATCH, BOARD, DEALT, DRAWS, HAND, MULTISETS, OWN, REJECTED, SMALL_POOL, STRENGTHS, SUITED, WIDE_DRAWS } from "./layout";
import { SEAT_BYTES, SEAT_DRAWS, SEAT_ENTRIES, SEAT_FIRST_DRAW, SEATS } from "./layout";
import { findMultisets } from "./multisets";
import { countDigits } from "./odometer";
import { addRanges, startRanges } from "./ranges";
import { replaceDiscards } from "./redraws";
import { add, countAll, settleBatch, settleHeadsUp } from "./settle";
import { settlePiles } from "./piles";
import { decidingEntry, findStrengths } from "./strength";
import { findSuits } from "./suits";
import { numberHands, settleWholeHands } from "./whole-hands";
import { drawWidePlaces, encodeWide } from "./wide";

export { configureColumns, playColumns } from "./columns";
export { configurePiles } from "./piles";

let poolSize = 0;
let draws = 0;
let isRandom = true;
let isWide = false;
let isGrid = false;
let gaps = 0;
let isLarge = false;
/** The first so many draws are picked from ranges. */
let picked = 0;
/** The address of the table after the counters. */
let table: usize = 0;

/** `newGaps` is how many gaps the pool has as a grid, or -1 if it is none. */
export function configure(newPoolSize: i32, newDraws: i32, newGaps: i32, newIsLarge: bool, newTable: usize): void {
  poolSize = newPoolSize;
  isWide = newPoolSize > <i32>SMALL_POOL;
  draws = newDraws;
  isGrid = newGaps >= 0;
  gaps = newGaps;
  isLarge = newIsLarge;
  table = newTable;
}

/** Whether the next deals come from the generators, and then with how many ranges and cards of those; or from the odometer. */
export function start(newIsRandom: bool, ranges: i32, newPicked: i32): void {
  isRandom = newIsRandom;
  picked = newPicked;
  startRanges(ranges);
}

/** Deals `hands` hands to the one seat, and counts each in COUNTS under the entry that decides it. */
export function tallyHands(hands: i32): void {
  while (hands > 0) {
    drawBatch(hands);
    if (isWide) {
      encodeWide(draws);
      for (let card = 0; card < draws; card++) insertIntoHand(card, card);
    } else {
      sortedHand(draws);
      toCodes(HAND);
    }
    findMultisets(draws, isGrid, isLarge);
    hands -= findSuits(SEATS, draws);
    inline.always(decideSuited(SEATS, draws, 0));
    countAll(MULTISETS, 1);
  }
}

/**
 * Deals `deals` showdowns, in which all seats have the `shared` draws from `firstShared` on, and enters them in COUNTS.
 * Returns how many rejected candidates went in with them.
 */
export function tallyShowdowns(deals: i32, seats: i32, firstShared: i32, shared: i32, rules: i32): f64 {
  let rejected: f64 = 0;
  while (deals > 0) {
    drawShowdowns(deals, firstShared, shared);
    let kept = 0;
    for (let seat = 0; seat < seats; seat++) {
      kept = scoreSeat(SEATS + seat * SEAT_BYTES, shared, STRENGTHS + seat * 8 * BATCH);
    }
    if (seats === 2) settleHeadsUp(rules);
    else settleBatch(seats, rules);
    deals -= kept;
    rejected += <i32>BATCH - kept;
  }
  return rejected;
}

/** Deals `hands` hands of own cards and a board, which are the two seats, and counts each in COUNTS under its outcome. */
export function tallyPiles(hands: i32): void {
  while (hands > 0) {
    drawCodes(hands);
    readSeat(SEATS, 0);
    memory.copy(MULTISETS + OWN, MULTISETS, OWN);
    hands -= readSeat(SEATS + SEAT_BYTES, 0);
    settlePiles(load<i32>(SEATS, SEAT_DRAWS), load<i32>(SEATS + SEAT_BYTES, SEAT_DRAWS), isGrid ? 2 : 4);
  }
}

/** The same for one pile, whatever its rules read. */
export function tallyWholeHands(hands: i32): void {
  while (hands > 0) {
    drawBatch(hands);
    sortedHand(draws);
    settleWholeHands(draws, table);
    hands -= keptCandidates();
  }
}

/** The same for hands of `size` cards that are played first, by the holds in `known`. */
export function tallyRedraws(hands: i32, size: i32, known: usize): void {
  while (hands > 0) {
    drawBatch(hands);
    placesInOrder(0, draws);
    for (let card = 0; card < size; card++) insertIntoHand(card, card);
    numberHands(size);
    replaceDiscards(size, draws, known);
    for (let card = 0; card < size; card++) insertIntoHand(card, card);
    settleWholeHands(size, table);
    hands -= keptCandidates();
  }
}

function keptCandidates(): i32 {
  let kept = 0;
  for (let lane: usize = 0; lane < BATCH; lane += 16) kept += popcnt(i8x16.bitmask(i8x16.eq(v128.load(lane, REJECTED), i8x16.splat(0))));
  return kept;
}

/** Deals a batch into DEALT without scoring it, and returns how many deals it has. */
export function dealBatch(): i32 {
  drawBatch(<i32>BATCH);
  if (!isWide) placesInOrder(0, draws);
  const end = <usize>draws * BATCH;
  const stride = <usize>(2 * draws);
  const wide = isWide;
  let deals = 0;
  for (let lane: usize = 0; lane < BATCH; lane++) {
    let dealt = stride * deals;
    if (wide) for (let place = lane; place < end; place += BATCH, dealt += 2) store<u16>(dealt, load<u16>(2 * place, WIDE_DRAWS), DEALT);
    else {
      // Four at a time. What goes past this deal's end, the next one overwrites.
      for (let place = lane; place < end; place += 4 * BATCH, dealt += 8) {
        store<u32>(dealt, <u32>load<u8>(place, DRAWS) | (<u32>load<u8>(place, DRAWS + BATCH) << 16), DEALT);
        store<u32>(dealt, <u32>load<u8>(place, DRAWS + 2 * BATCH) | (<u32>load<u8>(place, DRAWS + 3 * BATCH) << 16), DEALT + 4);
      }
    }
    // The next deal overwrites a rejected one.
    deals += <i32>(load<u8>(lane, REJECTED) === 0);
  }
  return deals;
}

/** Draws a batch, and rejects the candidates after the first `wanted` good ones. */
function drawBatch(wanted: i32): void {
  if (!isRandom) return countDigits(draws, wanted);
  if (isWide) drawWidePlaces(poolSize, draws);
  else if (draws > picked) drawDigits(poolSize - picked, draws - picked);
  else memory.fill(REJECTED, 0, BATCH);
  if (wanted >= <i32>BATCH) return;
  for (let candidate = REJECTED; candidate < REJECTED + BATCH; candidate++) {
    if (load<u8>(candidate) === 0 && wanted-- <= 0) store<u8>(candidate, 1);
  }
}

/** The same, and fills DRAWS with the cards' codes in the order dealt. */
function drawCodes(wanted: i32): void {
  drawBatch(wanted);
  if (isWide) return encodeWide(draws);
  placesInOrder(0, draws - picked);
  if (picked > 0) addRanges(picked, draws - picked);
  toCodes(DRAWS);
}

/** The same, but the shared draws, whose order no longer matters, go to BOARD, sorted once for all the seats. */
function drawShowdowns(wanted: i32, firstShared: i32, shared: i32): void {
  if (isWide || shared === 0 || firstShared !== picked) {
    drawCodes(wanted);
    for (let card = 0; card < shared; card++) insertIntoSorted(BOARD, card, firstShared + card);
    return;
  }
  // Where the board has the first digits, it is sorted straight from those, and the seats' cards skip it.
  const own = draws - picked - shared;
  drawBatch(wanted);
  sortedHand(shared);
  placesInOrder(shared, own);
  skipSorted(DRAWS + shared * BATCH, own, HAND, shared);
  memory.copy(DRAWS, HAND, shared * BATCH);
  if (picked > 0) addRanges(picked, draws - picked);
  toCodes(DRAWS);
  memory.copy(BOARD, DRAWS + picked * BATCH, shared * BATCH);
}

function toCodes(first: usize): void {
  if (isGrid) skipGaps(first, draws, gaps);
  else encode(first, draws, poolSize);
}

/** Fills HAND, MULTISETS and the suits for a seat, and returns how many candidates are kept. */
function readSeat(seat: usize, shared: i32): i32 {
  const size = shared + load<i32>(seat, SEAT_DRAWS);
  // A hand without draws has the first multiset, which a first column of zeros gives.
  if (size === 0) memory.fill(HAND, 0, BATCH);
  const firstDraw = load<i32>(seat, SEAT_FIRST_DRAW);
  if (shared === 5 && size === 7) joinTwo(firstDraw);
  else {
    memory.copy(HAND, BOARD, shared * BATCH);
    for (let card = shared; card < size; card++) insertIntoHand(card, firstDraw + card - shared);
  }
  findMultisets(max(1, size), isGrid, isLarge);
  return findSuits(seat, size);
}

/** The same, and fills the seat's row of STRENGTHS. */
function scoreSeat(seat: usize, shared: i32, strengths: usize): i32 {
  const size = shared + load<i32>(seat, SEAT_DRAWS);
  const kept = readSeat(seat, shared);
  findStrengths(table, load<u32>(seat, SEAT_ENTRIES), strengths);
  inline.always(decideSuited(seat, size, strengths));
  return kept;
}

/**
 * Goes through the few hands that a suit may lift. In a showdown it corrects their `strengths`. A lone hand has none,
 * so it is counted here, and struck out of MULTISETS.
 */
function decideSuited(seat: usize, size: i32, strengths: usize): void {
  for (let first: usize = 0; first < BATCH; first += 64) {
    for (let bits = load<u64>(first >> 3, SUITED); bits !== 0; bits &= bits - 1) {
      const lane = first + <usize>ctz(bits);
      const entry = decidingEntry(table, seat, lane, size, isGrid ? 2 : 4);
      if (strengths !== 0) store<u64>(strengths + 8 * lane, load<u64>(table + 8 * entry));
      else {
        add(entry, 1);
        store<u32>(4 * lane, 0, MULTISETS);
      }
    }
  }
}
