import { BATCH, MULTISETS, HAND, REJECTED, TERM_PLANES, TERM_PLANES_BYTES } from "./layout";
import { splatOnce } from "./splat-once";

// A grid is a deck of four suits and single cards, with few of them gone. Its places serve as codes, with two bits of
// suit, and save a look-up.
// The common shapes get their own copies of the loops, without the tests that their constants settle.

/** Fills MULTISETS for the sorted hands in HAND; a rejected one gets 0. `isLarge`: there are over FEW_MULTISETS. */
export function findMultisets(size: i32, isGrid: bool, isLarge: bool): void {
  if (isGrid && size === 5 && !isLarge) inline.always(findMultisetsAs(5, true, false));
  else if (isGrid && size === 7 && isLarge) inline.always(findMultisetsAs(7, true, true));
  else if (size === 7 && isLarge) inline.always(findMultisetsAs(7, false, true));
  else if (isGrid && size === 5) inline.always(findMultisetsAs(5, true, true));
  else if (isGrid) inline.always(findMultisetsAs(size, true, isLarge));
  else inline.always(findMultisetsAs(size, false, isLarge));
}

function findMultisetsAs(size: i32, isGrid: bool, isLarge: bool): void {
  const nibble = splatOnce(15);
  const zero = splatOnce(0);
  const one = splatOnce(1);
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    const second = size > 1 ? faceAt(lane, 1, isGrid, nibble) : zero;
    const third = size > 2 ? faceAt(lane, 2, isGrid, nibble) : zero;
    const fourth = size > 3 ? faceAt(lane, 3, isGrid, nibble) : zero;
    const fifth = size > 4 ? faceAt(lane, 4, isGrid, nibble) : zero;
    const sixth = size > 5 ? faceAt(lane, 5, isGrid, nibble) : zero;
    const seventh = size > 6 ? faceAt(lane, 6, isGrid, nibble) : zero;
    const eighth = size > 7 ? faceAt(lane, 7, isGrid, nibble) : zero;
    // The lowest card adds its face as it is. That and seven terms of five bits cannot overflow a byte.
    const lowest = i8x16.add(faceAt(lane, 0, isGrid, nibble), one);
    const rejected = i8x16.gt_s(v128.load(lane, REJECTED), zero);
    const low = v128.andnot(i8x16.add(lowest, inline.always(planeSum(0, size, second, third, fourth, fifth, sixth, seventh, eighth))), rejected);
    const middle = v128.andnot(inline.always(planeSum(1, size, second, third, fourth, fifth, sixth, seventh, eighth)), rejected);
    const high = isLarge ? v128.andnot(inline.always(planeSum(2, size, second, third, fourth, fifth, sixth, seventh, eighth)), rejected) : zero;
    const left = i16x8.add(leftPairs(low, zero), i16x8.shl(leftPairs(middle, zero), 5));
    const right = i16x8.add(rightPairs(low, zero), i16x8.shl(rightPairs(middle, zero), 5));
    inline.always(storeEight(4 * lane, left, leftPairs(high, zero), isLarge));
    inline.always(storeEight(4 * lane + 32, right, rightPairs(high, zero), isLarge));
  }
}

/** Writes `low + 1024 * high` for eight candidates. */
function storeEight(offset: usize, low: v128, high: v128, isLarge: bool): void {
  const first = i32x4.extend_low_i16x8_u(low);
  const second = i32x4.extend_high_i16x8_u(low);
  v128.store(offset, isLarge ? i32x4.add(first, i32x4.shl(i32x4.extend_low_i16x8_u(high), 10)) : first, MULTISETS);
  v128.store(offset, isLarge ? i32x4.add(second, i32x4.shl(i32x4.extend_high_i16x8_u(high), 10)) : second, MULTISETS + 16);
}

function faceAt(lane: usize, card: i32, isGrid: bool, nibble: v128): v128 {
  const code = v128.load(lane + card * BATCH, HAND);
  return v128.and(isGrid ? i16x8.shr_u(code, 2) : i16x8.shr_u(code, 4), nibble);
}

/** One plane of the terms of cards 1 to 7, from their faces. Face 0 adds nothing, and the first terms are small. */
function planeSum(plane: i32, size: i32, f1: v128, f2: v128, f3: v128, f4: v128, f5: v128, f6: v128, f7: v128): v128 {
  let sum = term(3, plane, f3);
  if (plane < 2) sum = i8x16.add(sum, i8x16.add(term(1, plane, f1), term(2, plane, f2)));
  if (size > 4) sum = i8x16.add(sum, term(4, plane, f4));
  if (size > 5) sum = i8x16.add(sum, term(5, plane, f5));
  if (size > 6) sum = i8x16.add(sum, term(6, plane, f6));
  if (size > 7) sum = i8x16.add(sum, term(7, plane, f7));
  return sum;
}

function term(card: i32, plane: i32, face: v128): v128 {
  return i8x16.swizzle(v128.load(TERM_PLANES_BYTES * card + 16 * plane, TERM_PLANES), face);
}

/** Joins low and high bytes into 16-bit numbers: the first eight, and below the last eight. */
function leftPairs(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function rightPairs(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
