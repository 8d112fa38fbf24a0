import { insertIntoSorted, skipSorted } from "./cards";
import { BATCH, DRAWS, FITTING, HELD, HELD_IN_ORDER, PICKS, RANGE_BYTES, RANGE_STATE, RANGES, REJECTED, SOURCES, WORDS } from "./layout";
import { RANGE_ENDS, RANGE_GUIDE, RANGE_MASKS, RANGE_SHIFT, RANGE_SIZE, RANGE_THRESHOLD, RANGE_TOTAL } from "./layout";
import { fillWords } from "./sfc32";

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

/** The first `rest` columns of DRAWS have places among the cards that the ranges leave. Puts the ranges' `picked` before them. */
export function addRanges(picked: i32, rest: i32): void {
  const others = DRAWS + picked * BATCH;
  memory.copy(others, DRAWS, rest * BATCH);
  for (let lane: usize = 0; lane < BATCH; ) {
    while (next === fitting) tryRound();
    lane = handOut(lane);
  }
  for (let card = 0; card < picked; card++) insertIntoSorted(HELD_IN_ORDER, card, card);
  skipSorted(others, rest, HELD_IN_ORDER, picked);
}

function tryRound(): void {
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

/** `isDirect`: the total weight is small, so the guide is always right. */
function pickHands(range: usize, isDirect: bool): void {
  const record = RANGES + range * RANGE_BYTES;
  const total = <u64>load<u32>(record, RANGE_TOTAL);
  const threshold = load<u32>(record, RANGE_THRESHOLD);
  const shift = load<u32>(record, RANGE_SHIFT);
  const guide = load<usize>(record, RANGE_GUIDE);
  const ends = load<usize>(record, RANGE_ENDS);
  const masks = load<usize>(record, RANGE_MASKS);
  const picks = PICKS + 8 * BATCH * range;
  const stride = ranges << 2;
  for (let tried: usize = 0, word = range << 2; tried < 8 * BATCH; tried += 8, word += stride) {
    const product = <u64>load<u32>(word, WORDS) * total;
    const number = <u32>(product >> 32);
    let hand = load<usize>(guide + 4 * (isDirect ? number : number >> shift));
    if (!isDirect) while (load<u32>(ends + 4 * hand) <= number) hand++;
    store<i64>(picks + tried, load<i64>(masks + 8 * hand));
    if (<u32>product < threshold) store<i64>(tried, -1, HELD);
  }
  for (let tried: usize = 0; tried < 8 * BATCH; tried += 16) {
    const hands = v128.load(picks + tried);
    const held = v128.load(tried, HELD);
    v128.store(tried, v128.or(v128.or(held, hands), i64x2.ne(v128.and(held, hands), i64x2.splat(0))), HELD);
  }
}

/** Gives the fitting tries to the kept candidates from `first` on, until either runs out. Returns the next candidate. */
function handOut(first: usize): usize {
  const last = fitting << 1;
  let end = first;
  let taken = next << 1;
  for (; end < BATCH && taken < last; end++) {
    store<u16>(2 * end, load<u16>(taken, FITTING), SOURCES);
    taken += 2 * <usize>(load<u8>(end, REJECTED) === 0);
  }
  next = taken >> 1;
  for (let range: usize = 0, column = DRAWS; range < ranges; range++) {
    const size = load<usize>(RANGES + range * RANGE_BYTES, RANGE_SIZE);
    const picks = PICKS + 8 * BATCH * range;
    if (size === 2) inline.always(writeHands(picks, column, 2, first, end));
    else inline.always(writeHands(picks, column, size, first, end));
    column += BATCH * size;
  }
  return end;
}

function writeHands(picks: usize, column: usize, size: usize, first: usize, end: usize): void {
  for (let lane = first; lane < end; lane++) {
    let mask = load<u64>(picks + load<u16>(2 * lane, SOURCES));
    store<u8>(column + lane, ctz(mask));
    if (size === 2) store<u8>(column + lane, ctz(mask & (mask - 1)), BATCH);
    else for (let card: usize = 1; card < size; card++) store<u8>(column + card * BATCH + lane, ctz((mask &= mask - 1)));
  }
}
