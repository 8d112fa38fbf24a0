// AssemblyScript, compiled to WebAssembly SIMD by the build. The kernel deals hands and sorts them into classes by
// their faces; it knows nothing of rules or scores. kernel.ts drives it.

import { encode, insertIntoHand, placesInOrder, sortedHand } from "./cards";
import { classify } from "./classify";
import { drawDigits } from "./digits";
import { BATCH, CLASSES, COUNTS, DRAWS, HAND, REJECTED, SUITED_BITS, SUITED_CAPACITY, SUITED_HANDS } from "./layout";

export { CLASSES, CODES, COUNTS, DRAWS, GROUPS, REJECTED, STATE, SUIT_BITS, SUITED_HANDS, TERMS } from "./layout";

let poolSize = 0;
let draws = 0;
let isGrid = false;
let suitedCount: usize = 0;

export function configure(newPoolSize: i32, newDraws: i32, newIsGrid: bool): void {
  poolSize = newPoolSize;
  draws = newDraws;
  isGrid = newIsGrid;
}

/**
 * Deals up to `hands` hands: each is counted in COUNTS or, if suited, listed in SUITED_HANDS. Stops early, between two
 * batches, when that list is nearly full. Returns the number of hands still to deal.
 */
export function tally(hands: i32, suitStart: u32, needsAll: bool): i32 {
  for (suitedCount = 0; hands > 0 && suitedCount + BATCH <= SUITED_CAPACITY; ) {
    drawDigits(poolSize, draws);
    if (hands < <i32>BATCH) rejectAfter(hands);
    sortedHand(draws);
    if (!isGrid) encode(HAND, draws, poolSize);
    hands -= classify(draws, isGrid, suitStart, needsAll);
    countClasses();
    listSuited();
  }
  return hands;
}

export function suitedHands(): usize {
  return suitedCount;
}

/** Deals a batch for several players: leaves the cards' codes in DRAWS, and keeps at most `deals` of the candidates. */
export function dealBatch(deals: i32): void {
  drawDigits(poolSize, draws);
  if (deals < <i32>BATCH) rejectAfter(deals);
  placesInOrder(draws);
  if (!isGrid) encode(DRAWS, draws, poolSize);
}

/** Fills CLASSES for the player who has the first `shared` draws, and `own` more from `first` on. */
export function classifySeat(shared: i32, first: i32, own: i32, suitStart: u32, needsAll: bool): void {
  for (let card = 0; card < shared + own; card++) insertIntoHand(card, card < shared ? card : first + card - shared);
  classify(shared + own, isGrid, suitStart, needsAll);
}

function rejectAfter(wanted: i32): void {
  for (let candidate = REJECTED; candidate < REJECTED + BATCH; candidate++) {
    if (load<u8>(candidate) === 0 && wanted-- <= 0) store<u8>(candidate, 1);
  }
}

function countClasses(): void {
  for (let classes: usize = 0; classes < 2 * BATCH; classes += 16) {
    count(load<u16>(classes, CLASSES));
    count(load<u16>(classes, CLASSES + 2));
    count(load<u16>(classes, CLASSES + 4));
    count(load<u16>(classes, CLASSES + 6));
    count(load<u16>(classes, CLASSES + 8));
    count(load<u16>(classes, CLASSES + 10));
    count(load<u16>(classes, CLASSES + 12));
    count(load<u16>(classes, CLASSES + 14));
  }
}

function count(handClass: usize): void {
  store<u32>(4 * handClass, load<u32>(4 * handClass, COUNTS) + 1, COUNTS);
}

function listSuited(): void {
  for (let first: usize = 0; first < BATCH; first += 64) {
    for (let bits = load<u64>(first >> 3, SUITED_BITS); bits !== 0; bits &= bits - 1) {
      const lane = first + <usize>ctz(bits);
      const entry = 8 * suitedCount++;
      for (let card = 0; card < draws; card++) store<u8>(entry + card, load<u8>(lane + card * BATCH, HAND), SUITED_HANDS);
    }
  }
}
