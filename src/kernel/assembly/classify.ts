import { BATCH, CLASSES, HAND, REJECTED, SUIT_BITS, SUITED, SUITS, TERM_PLANES } from "./layout";
import { needsAllCards, suitCounterBit } from "./seat";
import { splatOnce } from "./splat-once";

// A grid is a pool of four suits without gaps. Its places serve as codes, with two bits of suit, and save a look-up.
// The common shapes get their own copies of the loops, without the tests that their constants settle.

/** Fills CLASSES for the sorted hands in HAND; a rejected one gets NO_CLASS. `isLarge`: there are over 8,192 classes. */
export function findClasses(size: i32, isGrid: bool, isLarge: bool): void {
  if (isGrid && size === 5 && !isLarge) inline.always(findClassesAs(5, true, false));
  else if (isGrid && size === 7 && isLarge) inline.always(findClassesAs(7, true, true));
  else if (isGrid) inline.always(findClassesAs(size, true, isLarge));
  else inline.always(findClassesAs(size, false, isLarge));
}

function findClassesAs(size: i32, isGrid: bool, isLarge: bool): void {
  const nibble = splatOnce(15);
  const zero = splatOnce(0);
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    // The lowest card adds its face as it is. Seven terms of five bits cannot overflow a byte.
    let low = faceAt(lane, 0, isGrid, nibble);
    let middle = zero;
    let high = zero;
    for (let card = 1; card < size; card += 2) {
      const face = faceAt(lane, card, isGrid, nibble);
      low = i8x16.add(low, term(card, 0, face));
      middle = i8x16.add(middle, term(card, 1, face));
      if (isLarge) high = i8x16.add(high, term(card, 2, face));
      if (size % 2 === 1 || card + 1 < size) {
        const next = faceAt(lane, card + 1, isGrid, nibble);
        low = i8x16.add(low, term(card + 1, 0, next));
        middle = i8x16.add(middle, term(card + 1, 1, next));
        if (isLarge) high = i8x16.add(high, term(card + 1, 2, next));
      }
    }
    // `high` is below 64, so shifting it within its byte makes it count 1,024 times as the upper byte.
    if (isLarge) high = i16x8.shl(high, 2);
    const left = i16x8.add(leftPairs(low, high), i16x8.shl(leftPairs(middle, zero), 5));
    const right = i16x8.add(rightPairs(low, high), i16x8.shl(rightPairs(middle, zero), 5));
    const rejected = i8x16.gt_s(v128.load(lane, REJECTED), zero);
    v128.store(2 * lane, v128.or(left, leftPairs(rejected, rejected)), CLASSES);
    v128.store(2 * lane, v128.or(right, rightPairs(rejected, rejected)), CLASSES + 16);
  }
}

function faceAt(lane: usize, card: i32, isGrid: bool, nibble: v128): v128 {
  const code = v128.load(lane + card * BATCH, HAND);
  return v128.and(isGrid ? i16x8.shr_u(code, 2) : i16x8.shr_u(code, 4), nibble);
}

function term(card: i32, plane: i32, face: v128): v128 {
  return i8x16.swizzle(v128.load(48 * card + 16 * plane, TERM_PLANES), face);
}

/** Joins low and high bytes into 16-bit numbers: the first eight, and below the last eight. */
function leftPairs(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function rightPairs(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Fills SUITS and SUITED for the hands in HAND, and returns how many of them are not rejected. */
export function findSuits(seat: usize, size: i32): i32 {
  if (!needsAllCards(seat)) return inline.always(findSuitsAs(seat, size, false));
  return size === 5 ? inline.always(findSuitsAs(seat, 5, true)) : inline.always(findSuitsAs(seat, size, true));
}

function findSuitsAs(seat: usize, size: i32, needsAll: bool): i32 {
  const nibble = splatOnce(15);
  const zero = splatOnce(0);
  const suitBits = v128.load(SUIT_BITS);
  const startOnes = suitCounterBit(seat, 0);
  const startTwos = suitCounterBit(seat, 1);
  const startFours = suitCounterBit(seat, 2);
  const startEights = suitCounterBit(seat, 3);
  let kept = 0;
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    let enough = needsAll ? startOnes : startEights;
    let ones = startOnes;
    let twos = startTwos;
    let fours = startFours;
    for (let card: usize = 0; card < <usize>size * BATCH; card += BATCH) {
      const suits = i8x16.swizzle(suitBits, v128.and(v128.load(lane + card, HAND), nibble));
      if (needsAll) enough = v128.and(enough, suits);
      else {
        const carryToTwos = v128.and(ones, suits);
        const carryToFours = v128.and(twos, carryToTwos);
        enough = v128.or(enough, v128.and(fours, carryToFours));
        ones = v128.xor(ones, suits);
        twos = v128.xor(twos, carryToTwos);
        fours = v128.xor(fours, carryToFours);
      }
    }
    const isKept = i8x16.eq(v128.load(lane, REJECTED), zero);
    v128.store(lane, enough, SUITS);
    store<u16>(lane >> 3, i8x16.bitmask(v128.andnot(isKept, i8x16.eq(enough, zero))), SUITED);
    kept += popcnt(i8x16.bitmask(isKept));
  }
  return kept;
}
