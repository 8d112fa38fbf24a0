import { insertIntoSorted, skipSorted } from "./cards";
import { checkpoint } from "./driver";
import { BATCH, DRAWS, FITTING, HELD, HELD_IN_ORDER, PICKS, RANGE_BYTES, RANGE_STATE, RANGES, REJECTED, WORDS } from "./layout";
import { RANGE_ENDS, RANGE_GUIDE, RANGE_MASKS, RANGE_SHIFT, RANGE_SIZE, RANGE_THRESHOLD, RANGE_TOTAL } from "./layout";
import { fillWords } from "./sfc32";
import { splatOnce } from "./splat-once";

// Picks the hands of ranges as RangeDealer does, in rounds of BATCH tries. A hand is a mask of its places.

let ranges: usize = 0;
/** How many tries of the last round fit together, and the first of those that no deal has taken. */
let fitting: usize = 0;
let next: usize = 0;

/** At the start of a block. */
export function startRanges(count: i32): void {
  ranges = count;
  fitting = next = 0;
}

/** The first `otherDraws` columns of DRAWS have places among the cards that the ranges leave. Puts the ranges' `picked` before them. */
export function addRanges(picked: i32, otherDraws: i32): void {
  const others = DRAWS + picked * BATCH;
  memory.copy(others, DRAWS, otherDraws * BATCH);
  for (let lane: usize = 0; lane < BATCH; ) {
    if (load<u8>(lane, REJECTED) !== 0) lane++;
    else if (next === fitting) tryRound();
    else {
      const end = min(nextRejected(lane), lane + fitting - next);
      assignTries(lane, end);
      lane = end;
    }
  }
  for (let card = 0; card < picked; card++) insertIntoSorted(HELD_IN_ORDER, card, card);
  skipSorted(others, otherDraws, HELD_IN_ORDER, picked);
}

function tryRound(): void {
  checkpoint(8);
  fillWords(RANGE_STATE, WORDS, 4 * BATCH * ranges);
  memory.fill(HELD, 0, 8 * BATCH);
  for (let range: usize = 0; range < ranges; range++) {
    if (load<u32>(RANGES + range * RANGE_BYTES, RANGE_SHIFT) === 0) inline.always(pickHands(range, true));
    else inline.always(pickHands(range, false));
  }
  let count: usize = 0;
  for (let tried: usize = 0; tried < 8 * BATCH; tried += 8) {
    // The next try overwrites one that failed.
    store<u16>(2 * count, tried, FITTING);
    count += <usize>(load<i64>(tried, HELD) !== -1);
  }
  fitting = count;
  next = 0;
}

/** `isDirect`: the total weight is small, and the masks are listed by number, not by hand. */
function pickHands(range: usize, isDirect: bool): void {
  const record = RANGES + range * RANGE_BYTES;
  const total = <u64>load<u32>(record, RANGE_TOTAL);
  const threshold = load<u32>(record, RANGE_THRESHOLD);
  const masks = load<usize>(record, RANGE_MASKS);
  const picks = PICKS + 8 * BATCH * range;
  const stride = ranges << 2;
  const zero = splatOnce(0);
  for (let tried: usize = 0, word = range << 2; tried < 8 * BATCH; tried += 16, word += 2 * stride) {
    const first = <u64>load<u32>(word, WORDS) * total;
    const second = <u64>load<u32>(word + stride, WORDS) * total;
    if (<u32>first < threshold) store<i64>(tried, -1, HELD);
    if (<u32>second < threshold) store<i64>(tried, -1, HELD + 8);
    const firstMask = masks + 8 * (isDirect ? <usize>(first >> 32) : inline.always(handAt(record, <u32>(first >> 32))));
    const secondMask = masks + 8 * (isDirect ? <usize>(second >> 32) : inline.always(handAt(record, <u32>(second >> 32))));
    const hands = v128.load64_lane(secondMask, v128.load64_zero(firstMask), 1);
    const held = v128.load(tried, HELD);
    v128.store(picks + tried, hands);
    v128.store(tried, v128.or(v128.or(held, hands), i64x2.ne(v128.and(held, hands), zero)), HELD);
  }
}

function handAt(record: usize, number: u32): usize {
  let hand = load<usize>(load<usize>(record, RANGE_GUIDE) + 4 * (number >> load<u32>(record, RANGE_SHIFT)));
  while (load<u32>(load<usize>(record, RANGE_ENDS) + 4 * hand) <= number) hand++;
  return hand;
}

/** Gives the next fitting tries to the candidates from `first` to `end`. */
function assignTries(first: usize, end: usize): void {
  const tries = FITTING + 2 * (next - first);
  for (let range: usize = 0, column = DRAWS; range < ranges; range++) {
    const size = load<usize>(RANGES + range * RANGE_BYTES, RANGE_SIZE);
    const picks = PICKS + 8 * BATCH * range;
    if (size === 2) inline.always(writeHands(picks, tries, column, 2, first, end));
    else inline.always(writeHands(picks, tries, column, size, first, end));
    column += BATCH * size;
  }
  next += end - first;
}

function writeHands(picks: usize, tries: usize, column: usize, size: usize, first: usize, end: usize): void {
  for (let card = column + first, tried = tries + 2 * first; card < column + end; card++, tried += 2) {
    let mask = load<u64>(picks + load<u16>(tried));
    store<u8>(card, ctz(mask));
    if (size === 2) store<u8>(card, ctz(mask & (mask - 1)), BATCH);
    else for (let later: usize = 1; later < size; later++) store<u8>(card + later * BATCH, ctz((mask &= mask - 1)));
  }
}

/** The first rejected candidate from this one on, or BATCH. */
function nextRejected(first: usize): usize {
  for (let lane = first; lane < BATCH; lane += 16) {
    const rejected = i8x16.bitmask(i8x16.ne(v128.load(lane, REJECTED), i8x16.splat(0)));
    if (rejected !== 0) return min(BATCH, lane + ctz(rejected));
  }
  return BATCH;
}
