import { BATCH, CLASSES, HAND, REJECTED, SUIT_BITS, SUITED_BITS, TERMS } from "./layout";
import { splatOnce } from "./splat-once";

/**
 * Gives each sorted hand in HAND its class, and marks it where a suited rule may apply. A marked or rejected hand gets
 * NO_CLASS. Returns the number of hands not rejected.
 *
 * `isGrid`: HAND holds places in a pool of four suits without gaps, which are codes as they are, with two bits of suit.
 * `suitStart` has four bytes, the bits of a counter for each suit (bit k of byte j is bit j of suit k's counter),
 * which reaches 8 once the suit has cards enough. With `needsAll` it is just the suits that all the cards would make.
 */
export function classify(size: i32, isGrid: bool, suitStart: u32, needsAll: bool): i32 {
  if (isGrid && needsAll && size === 5) return inline.always(classifyAs(5, true, suitStart, true));
  if (isGrid && !needsAll && size === 7) return inline.always(classifyAs(7, true, suitStart, false));
  if (isGrid) return inline.always(classifyAs(size, true, suitStart, needsAll));
  return inline.always(classifyAs(size, false, suitStart, needsAll));
}

function classifyAs(size: i32, isGrid: bool, suitStart: u32, needsAll: bool): i32 {
  const nibble = splatOnce(15);
  const zero = i8x16.splat(0);
  const suitBits = v128.load(SUIT_BITS);
  const start1 = i8x16.splat(<i8>suitStart);
  const start2 = i8x16.splat(<i8>(suitStart >> 8));
  const start4 = i8x16.splat(<i8>(suitStart >> 16));
  const start8 = i8x16.splat(<i8>(suitStart >> 24));
  let accepted = 0;

  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    let suited = needsAll ? start1 : start8;
    let ones = start1;
    let twos = start2;
    let fours = start4;
    let left = zero;
    let right = zero;
    for (let card = 0; card < size; card++) {
      const code = v128.load(lane + card * BATCH, HAND);
      const face = v128.and(isGrid ? i16x8.shr_u(code, 2) : i16x8.shr_u(code, 4), nibble);
      const lowBytes = i8x16.swizzle(v128.load(32 * card, TERMS), face);
      const highBytes = i8x16.swizzle(v128.load(32 * card, TERMS + 16), face);
      left = i16x8.add(left, leftPairs(lowBytes, highBytes));
      right = i16x8.add(right, rightPairs(lowBytes, highBytes));

      const suits = i8x16.swizzle(suitBits, v128.and(code, nibble));
      if (needsAll) suited = v128.and(suited, suits);
      else {
        const carry2 = v128.and(ones, suits);
        const carry4 = v128.and(twos, carry2);
        suited = v128.or(suited, v128.and(fours, carry4));
        ones = v128.xor(ones, suits);
        twos = v128.xor(twos, carry2);
        fours = v128.xor(fours, carry4);
      }
    }
    const kept = i8x16.eq(v128.load(lane, REJECTED), zero);
    const plain = v128.and(kept, i8x16.eq(suited, zero));
    const noClass = v128.not(plain);
    v128.store(2 * lane, v128.or(left, leftPairs(noClass, noClass)), CLASSES);
    v128.store(2 * lane, v128.or(right, rightPairs(noClass, noClass)), CLASSES + 16);
    store<u16>(lane >> 3, i8x16.bitmask(v128.xor(kept, plain)), SUITED_BITS);
    accepted += popcnt(i8x16.bitmask(kept));
  }
  return accepted;
}

/** Joins low and high bytes into 16-bit numbers: the first eight, and below the last eight. */
function leftPairs(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function rightPairs(low: v128, high: v128): v128 {
  return i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
