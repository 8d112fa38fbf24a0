// The deal's settings, from the TypeScript that drives the kernel, and the functions that draw a batch of it.

import { encode, insertIntoSorted, placesInOrder, skipGaps, skipSorted, sortedHand } from "./cards";
import { drawDigits } from "./digits";
import { BATCH, BOARD, DRAWS, HAND, REJECTED, SMALL_POOL } from "./layout";
import { countDigits } from "./odometer";
import { addRanges, startRanges } from "./ranges";
import { writeRows, writeWideRows } from "./rows";
import { drawWidePlaces, encodeWide } from "./wide";

let poolSize = 0;
export let draws = 0;
let isRandom = true;
export let isWide = false;
export let isGrid = false;
let gaps = 0;
export let isLarge = false;
/** The first so many draws are picked from ranges. */
let picked = 0;
/** The address of the table after the counters. */
export let table: usize = 0;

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

export function keptCandidates(): i32 {
  let kept = 0;
  for (let lane: usize = 0; lane < BATCH; lane += 16) kept += popcnt(i8x16.bitmask(i8x16.eq(v128.load(lane, REJECTED), i8x16.splat(0))));
  return kept;
}

/** Deals a batch into DEALT without scoring it, and returns how many deals it has. */
export function dealBatch(): i32 {
  drawBatch(<i32>BATCH);
  if (isWide) return writeWideRows(draws);
  placesInOrder(0, draws);
  return writeRows(draws);
}

/** Draws a batch, and rejects the candidates after the first `wanted` good ones. */
export function drawBatch(wanted: i32): void {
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
export function drawCodes(wanted: i32): void {
  drawBatch(wanted);
  if (isWide) return encodeWide(draws);
  placesInOrder(0, draws - picked);
  if (picked > 0) addRanges(picked, draws - picked);
  toCodes(DRAWS);
}

/** The same, but the shared draws, whose order no longer matters, go to BOARD, sorted once for all the seats. */
export function drawShowdowns(wanted: i32, firstShared: i32, shared: i32): void {
  if (isWide || shared === 0 || firstShared !== picked) {
    drawCodes(wanted);
    for (let card = 0; card < shared; card++) insertIntoSorted(BOARD, card, firstShared + card);
    return;
  }
  // Where the board has the first digits, it is sorted straight from those, and the seats' cards skip it.
  const seatDraws = draws - picked - shared;
  drawBatch(wanted);
  sortedHand(shared);
  placesInOrder(shared, seatDraws);
  skipSorted(DRAWS + shared * BATCH, seatDraws, HAND, shared);
  memory.copy(DRAWS, HAND, shared * BATCH);
  if (picked > 0) addRanges(picked, draws - picked);
  toCodes(DRAWS);
  memory.copy(BOARD, DRAWS + picked * BATCH, shared * BATCH);
}

export function toCodes(first: usize): void {
  if (isGrid) skipGaps(first, draws, gaps);
  else encode(first, draws, poolSize);
}
