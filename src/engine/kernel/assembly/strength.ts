import { findStrength } from "./best-choice";
import { BATCH, FIRST_OF_SIZE, HAND, MULTISETS, SUIT_BITS, SUITS, TERMS, TERMS_BYTES } from "./layout";
import { SEAT_ENTRIES, SEAT_SUIT_ENTRIES } from "./layout";

// An entry is the multiset that some seat draws, in all or in one suit. Its strength is 0 until it is needed.

function strengthOf(table: usize, entry: usize): u64 {
  if (load<u64>(table + 8 * entry) === 0) findStrength(table, entry);
  return load<u64>(table + 8 * entry);
}

/** Fills a row of STRENGTHS for the MULTISETS of a seat whose entries start at `first`. */
export function findStrengths(table: usize, first: usize, strengths: usize): void {
  const entries = table + 8 * first;
  // As doubles, which have a minimum in one step. Nearly always, no strength is still 0.
  let lowest = f64x2.splat(1);
  for (let lane: usize = 0; lane < 4 * BATCH; lane += 16) {
    const left = inline.always(strengthsAt(entries, lane));
    const right = inline.always(strengthsAt(entries, lane + 8));
    v128.store(strengths + 2 * lane, left);
    v128.store(strengths + 2 * lane, right, 16);
    lowest = f64x2.pmin(lowest, f64x2.pmin(left, right));
  }
  if (i64x2.all_true(lowest)) return;
  for (let lane: usize = 0; lane < BATCH; lane++) {
    if (load<u64>(strengths + 8 * lane) === 0) store<u64>(strengths + 8 * lane, strengthOf(table, first + load<u32>(4 * lane, MULTISETS)));
  }
}

function strengthsAt(entries: usize, lane: usize): v128 {
  const first = v128.load64_zero(entries + 8 * load<u32>(lane, MULTISETS));
  return v128.load64_lane(entries + 8 * load<u32>(lane, MULTISETS + 4), first, 1);
}

/** The entry that decides the suited hand in this lane: its whole multiset, or the suit that makes more of it. */
export function decidingEntry(table: usize, seat: usize, lane: usize, size: i32, faceShift: i32): usize {
  let best = <usize>load<u32>(seat, SEAT_ENTRIES) + load<u32>(4 * lane, MULTISETS);
  let bestStrength = inline.always(strengthOf(table, best));
  for (let suits = <i32>load<u8>(lane, SUITS); suits !== 0; suits &= suits - 1) {
    const entry = inline.always(suitEntry(seat, lane, size, ctz(suits), faceShift));
    const strength = inline.always(strengthOf(table, entry));
    if (strength > bestStrength) {
      best = entry;
      bestStrength = strength;
    }
  }
  return best;
}

/** The entry of the cards in one suit of the hand in this lane. */
export function suitEntry(seat: usize, lane: usize, size: i32, suit: i32, faceShift: i32): usize {
  let cards = 0;
  let multiset: u32 = 0;
  // Without branches, since which cards are in the suit cannot be predicted.
  for (let card = lane; card < lane + <usize>size * BATCH; card += BATCH) {
    const code = <i32>load<u8>(card, HAND);
    const counts = (<i32>load<u8>(code & 15, SUIT_BITS) >> suit) & 1;
    multiset += load<u32>(TERMS_BYTES * cards + 4 * (code >> faceShift), TERMS) & -counts;
    cards += counts;
  }
  return <usize>load<u32>(seat + 4 * suit, SEAT_SUIT_ENTRIES) + load<u32>(4 * cards, FIRST_OF_SIZE) + multiset;
}
