// Turns a batch's columns of places into a row of DEALT for each deal. The next deal overwrites a rejected one.

import { BATCH, DEALT, DRAWS, REJECTED, WIDE_DRAWS } from "./layout";

/** Returns how many deals there are. It transposes eight columns of sixteen candidates at a time. */
export function writeRows(draws: i32): i32 {
  const stride = <usize>(2 * draws);
  let start: usize = 0;
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    let row = start;
    // The last columns go first: what they write past a row's end, the first ones then overwrite.
    for (let draw = (draws - 1) & ~7; draw >= 0; draw -= 8) {
      const column = DRAWS + draw * BATCH + lane;
      const c0 = v128.load(column), c1 = v128.load(column, BATCH), c2 = v128.load(column, 2 * BATCH), c3 = v128.load(column, 3 * BATCH);
      const c4 = v128.load(column, 4 * BATCH), c5 = v128.load(column, 5 * BATCH), c6 = v128.load(column, 6 * BATCH), c7 = v128.load(column, 7 * BATCH);
      row = start + 2 * draw;
      row = inline.always(writeEight(row, stride, lane, lowBytes(c0, c1), lowBytes(c2, c3), lowBytes(c4, c5), lowBytes(c6, c7)));
      row = inline.always(writeEight(row, stride, lane + 8, highBytes(c0, c1), highBytes(c2, c3), highBytes(c4, c5), highBytes(c6, c7)));
    }
    start = row;
  }
  return <i32>(start / stride);
}

/** Each vector has two columns of eight candidates, interleaved. */
function writeEight(row: usize, stride: usize, lane: usize, a: v128, b: v128, c: v128, d: v128): usize {
  row = inline.always(writeFour(row, stride, lane, v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11), v128.shuffle<u16>(c, d, 0, 8, 1, 9, 2, 10, 3, 11)));
  return inline.always(writeFour(row, stride, lane + 4, v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15), v128.shuffle<u16>(c, d, 4, 12, 5, 13, 6, 14, 7, 15)));
}

function writeFour(row: usize, stride: usize, lane: usize, a: v128, b: v128): usize {
  row = inline.always(writeTwo(row, stride, lane, v128.shuffle<u32>(a, b, 0, 4, 1, 5)));
  return inline.always(writeTwo(row, stride, lane + 2, v128.shuffle<u32>(a, b, 2, 6, 3, 7)));
}

function writeTwo(row: usize, stride: usize, lane: usize, places: v128): usize {
  v128.store(row, i16x8.extend_low_i8x16_u(places), DEALT);
  row = select<usize>(row, row + stride, load<u8>(lane, REJECTED));
  v128.store(row, i16x8.extend_high_i8x16_u(places), DEALT);
  return select<usize>(row, row + stride, load<u8>(lane, REJECTED + 1));
}

function lowBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function highBytes(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** The same for a large pool. */
export function writeWideRows(draws: i32): i32 {
  let deals = 0;
  for (let lane: usize = 0; lane < BATCH; lane++) {
    for (let draw = 0; draw < draws; draw++) store<u16>(2 * (deals * draws + draw), load<u16>(2 * (draw * BATCH + lane), WIDE_DRAWS), DEALT);
    deals += <i32>(load<u8>(lane, REJECTED) === 0);
  }
  return deals;
}
