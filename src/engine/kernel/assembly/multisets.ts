import { BATCH, MULTISETS, HAND, REJECTED, TERM_PLANES, TERM_PLANES_BYTES } from "./layout";
import { splatOnce } from "./splat-once";

// A grid is a pool of four suits without gaps. Its places serve as codes, with two bits of suit, and save a look-up.
// The common shapes get their own copies of the loops, without the tests that their constants settle.

/** Fills MULTISETS for the sorted hands in HAND; a rejected one gets NO_MULTISET. `isLarge`: there are over FEW_MULTISETS. */
export function findMultisets(size: i32, isGrid: bool, isLarge: bool): void {
  if (isGrid && size === 5 && !isLarge) inline.always(findMultisetsAs(5, true, false));
  else if (isGrid && size === 7 && isLarge) inline.always(findMultisetsAs(7, true, true));
  else if (isGrid) inline.always(findMultisetsAs(size, true, isLarge));
  else inline.always(findMultisetsAs(size, false, isLarge));
}

function findMultisetsAs(size: i32, isGrid: bool, isLarge: bool): void {
  const nibble = splatOnce(15);
  const zero = splatOnce(0);
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    const second = size > 1 ? faceAt(lane, 1, isGrid, nibble) : zero;
    const third = size > 2 ? faceAt(lane, 2, isGrid, nibble) : zero;
    const fourth = size > 3 ? faceAt(lane, 3, isGrid, nibble) : zero;
    const fifth = size > 4 ? faceAt(lane, 4, isGrid, nibble) : zero;
    const sixth = size > 5 ? faceAt(lane, 5, isGrid, nibble) : zero;
    const seventh = size > 6 ? faceAt(lane, 6, isGrid, nibble) : zero;
    // The lowest card adds its face as it is. Seven terms of five bits cannot overflow a byte.
    const lowest = faceAt(lane, 0, isGrid, nibble);
    const low = i8x16.add(lowest, inline.always(planeSum(0, size, second, third, fourth, fifth, sixth, seventh)));
    const middle = inline.always(planeSum(1, size, second, third, fourth, fifth, sixth, seventh));
    // This sum is below 64, so shifting it within its byte makes it count 1,024 times as the upper byte.
    const high = isLarge ? i16x8.shl(inline.always(planeSum(2, size, second, third, fourth, fifth, sixth, seventh)), 2) : zero;
    const left = i16x8.add(leftPairs(low, high), i16x8.shl(leftPairs(middle, zero), 5));
    const right = i16x8.add(rightPairs(low, high), i16x8.shl(rightPairs(middle, zero), 5));
    const rejected = i8x16.gt_s(v128.load(lane, REJECTED), zero);
    v128.store(2 * lane, v128.or(left, leftPairs(rejected, rejected)), MULTISETS);
    v128.store(2 * lane, v128.or(right, rightPairs(rejected, rejected)), MULTISETS + 16);
  }
}

function faceAt(lane: usize, card: i32, isGrid: bool, nibble: v128): v128 {
  const code = v128.load(lane + card * BATCH, HAND);
  return v128.and(isGrid ? i16x8.shr_u(code, 2) : i16x8.shr_u(code, 4), nibble);
}

/** One plane of the terms of cards 1 to 6, from their faces. Face 0 adds nothing, and the first terms are small. */
function planeSum(plane: i32, size: i32, f1: v128, f2: v128, f3: v128, f4: v128, f5: v128, f6: v128): v128 {
  let sum = term(3, plane, f3);
  if (plane < 2) sum = i8x16.add(sum, i8x16.add(term(1, plane, f1), term(2, plane, f2)));
  if (size > 4) sum = i8x16.add(sum, term(4, plane, f4));
  if (size > 5) sum = i8x16.add(sum, term(5, plane, f5));
  if (size > 6) sum = i8x16.add(sum, term(6, plane, f6));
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
