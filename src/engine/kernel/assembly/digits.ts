import { BATCH, DRAWS, GROUPS, NUMBERS, REJECTED } from "./layout";
import { fillNumbers } from "./sfc32";

/** Fills a column of DRAWS for each draw with its digit, and REJECTED, as PlainDealer does. */
export function drawDigits(poolSize: i32, draws: i32): void {
  for (let draw = 0, group = GROUPS; draw < draws; draw += load<u16>(group), group += 4) {
    const column = DRAWS + draw * BATCH;
    const threshold = load<u16>(group, 2);
    const isPair = load<u16>(group) === 2;
    fillNumbers();
    if (draw === 0 && isPair) inline.always(drawGroup(column, poolSize, threshold, true, true));
    else if (draw === 0) inline.always(drawGroup(column, poolSize, threshold, false, true));
    else if (isPair) inline.always(drawGroup(column, poolSize - draw, threshold, true, false));
    else inline.always(drawGroup(column, poolSize - draw, threshold, false, false));
  }
}

function drawGroup(column: usize, bound: i32, threshold: i32, isPair: bool, isFirst: bool): void {
  // A dot product with (n, 0) or (0, n) is the full product of one half of each word with n.
  const evenBound = i32x4.splat(bound);
  const oddBound = i32x4.splat(bound << 16);
  const nextBound = i32x4.splat(bound - 1);
  const bounds = i8x16.splat(<i8>bound);
  const nextBounds = i8x16.splat(<i8>(bound - 1));
  const allBounds = i16x8.splat(<i16>(isPair ? bound * (bound - 1) : bound));
  const thresholds = i16x8.splat(<i16>threshold);

  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    const low = v128.load(2 * lane, NUMBERS);
    const high = v128.load(2 * lane, NUMBERS + 16);
    const shortfall = i8x16.narrow_i16x8_s(
      i16x8.sub_sat_u(thresholds, i16x8.mul(low, allBounds)),
      i16x8.sub_sat_u(thresholds, i16x8.mul(high, allBounds)),
    );
    v128.store(lane, isFirst ? shortfall : v128.or(shortfall, v128.load(lane, REJECTED)), REJECTED);

    const lowEven = i32x4.dot_i16x8_s(low, evenBound);
    const lowOdd = i32x4.dot_i16x8_s(low, oddBound);
    const highEven = i32x4.dot_i16x8_s(high, evenBound);
    const highOdd = i32x4.dot_i16x8_s(high, oddBound);
    v128.store(column + lane, inline.always(digitsOf(lowEven, lowOdd, highEven, highOdd, bounds)));
    if (isPair) {
      // The low half of each product is the remainder, which the next draw multiplies in turn.
      const digits = inline.always(
        digitsOf(
          i32x4.dot_i16x8_s(lowEven, nextBound),
          i32x4.dot_i16x8_s(lowOdd, nextBound),
          i32x4.dot_i16x8_s(highEven, nextBound),
          i32x4.dot_i16x8_s(highOdd, nextBound),
          nextBounds,
        ),
      );
      v128.store(column + lane, digits, BATCH);
    }
  }
}

/** The high halves of sixteen products, as bytes. */
function digitsOf(lowEven: v128, lowOdd: v128, highEven: v128, highOdd: v128, bounds: v128): v128 {
  const signed = i8x16.narrow_i16x8_s(highHalves(lowEven, lowOdd), highHalves(highEven, highOdd));
  // The products are signed, so a number with its top bit set gives its digit less the bound: 192 or more as a byte.
  return i8x16.min_u(signed, i8x16.add(signed, bounds));
}

function highHalves(even: v128, odd: v128): v128 {
  return v128.shuffle<u16>(i32x4.shr_u(even, 16), odd, 0, 9, 2, 11, 4, 13, 6, 15);
}
