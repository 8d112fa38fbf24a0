// AssemblyScript, compiled to WebAssembly SIMD by the build. The kernel deals hands and numbers the multisets of their
// faces. It matches no rules: the driver tells it what a multiset is worth. ../kernel.ts drives it.

import { insertIntoHand, joinTwo, placesInOrder, sortedHand } from "./cards";
import { drawBatch, drawCodes, drawShowdowns, keptCandidates, toCodes } from "./dealing";
import { draws, isGrid, isLarge, isWide, table } from "./dealing";
import { BATCH, BOARD, HAND, MULTISETS, OWN_PILE, STRENGTHS, SUITED } from "./layout";
import { SEAT_BYTES, SEAT_DRAWS, SEAT_ENTRIES, SEAT_FIRST_DRAW, SEATS } from "./layout";
import { findMultisets } from "./multisets";
import { settlePiles } from "./piles";
import { add, countAll, settleBatch, settleHeadsUp } from "./settle";
import { decidingEntry, findStrengths } from "./strength";
import { findSuits } from "./suits";
import { numberHands, replaceDiscards,  settleWholeHands } from "./whole-hands";
import { encodeWide } from "./wide";

export { configureStrengths, findStrength } from "./best-choice";
export { configure, dealBatch, start } from "./dealing";
export { enterMatches, startRule } from "./matches";
export { configurePiles } from "./piles";
export { fillWords } from "./sfc32";
export { shuffleBatch, startShuffles } from "./shuffle";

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
    memory.copy(MULTISETS + OWN_PILE, MULTISETS, OWN_PILE);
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

/** The same for hands of `size` cards that are played first, by the holds in `holdCache`. */
export function tallyRedraws(hands: i32, size: i32, holdCache: usize): void {
  while (hands > 0) {
    drawBatch(hands);
    placesInOrder(0, draws);
    for (let card = 0; card < size; card++) insertIntoHand(card, card);
    numberHands(size);
    replaceDiscards(size, draws, holdCache);
    for (let card = 0; card < size; card++) insertIntoHand(card, card);
    settleWholeHands(size, table);
    hands -= keptCandidates();
  }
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
  // Seats without draws of their own have the same HAND and MULTISETS.
  const isAsBefore = size === shared && seat > SEATS && load<i32>(seat - SEAT_BYTES, SEAT_DRAWS) === 0;
  const kept = isAsBefore ? findSuits(seat, size) : readSeat(seat, shared);
  findStrengths(table, load<u32>(seat, SEAT_ENTRIES), strengths);
  inline.always(decideSuited(seat, size, strengths));
  return kept;
}

/**
 * Goes through the few hands that a suit may improve. In a showdown it corrects their `strengths`. A lone hand has none,
 * so it is counted here, and set to 0 in MULTISETS.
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
