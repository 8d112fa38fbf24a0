import { BATCH, CODES, DRAWS, GROUPS, NUMBERS, REJECTED, WIDE_DRAWS } from "./layout";
import { fillNumbers } from "./sfc32";

// For a pool whose places do not fit a byte: what digits.ts and cards.ts do, eight candidates at a time.

const COLUMN: usize = 2 * BATCH;

/** Fills WIDE_DRAWS with the places of a batch in the order dealt, and REJECTED. */
export function drawWidePlaces(poolSize: i32, draws: i32): void {
  memory.fill(REJECTED, 0, BATCH);
  for (let draw = 0, group = GROUPS; draw < draws; group += 4) {
    fillNumbers();
    const end = draw + <i32>load<u16>(group);
    for (; draw < end; draw++) multiply(WIDE_DRAWS + draw * COLUMN, poolSize - draw);
    reject(load<u16>(group, 2));
  }
  for (let column = WIDE_DRAWS + (draws - 1) * COLUMN; column > WIDE_DRAWS; column -= COLUMN) {
    for (let lane: usize = 0; lane < COLUMN; lane += 16) {
      let places = v128.load(column + lane);
      for (let earlier = column - COLUMN + lane; earlier >= WIDE_DRAWS; earlier -= COLUMN) {
        places = i16x8.sub(places, i16x8.ge_s(places, v128.load(earlier)));
      }
      v128.store(column + lane, places);
    }
  }
}

/** The high half of each product is a digit, and the low half stays in NUMBERS. */
function multiply(column: usize, bound: i32): void {
  const bounds = i16x8.splat(<i16>bound);
  for (let lane: usize = 0; lane < COLUMN; lane += 16) {
    const numbers = v128.load(lane, NUMBERS);
    const low = i32x4.shr_u(i32x4.extmul_low_i16x8_u(numbers, bounds), 16);
    const high = i32x4.shr_u(i32x4.extmul_high_i16x8_u(numbers, bounds), 16);
    v128.store(column + lane, i16x8.narrow_i32x4_u(low, high));
    v128.store(lane, i16x8.mul(numbers, bounds), NUMBERS);
  }
}

function reject(threshold: i32): void {
  const thresholds = i16x8.splat(<i16>threshold);
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    const shortfall = i8x16.narrow_i16x8_s(
      i16x8.sub_sat_u(thresholds, v128.load(2 * lane, NUMBERS)),
      i16x8.sub_sat_u(thresholds, v128.load(2 * lane, NUMBERS + 16)),
    );
    v128.store(lane, v128.or(shortfall, v128.load(lane, REJECTED)), REJECTED);
  }
}

/** Writes the codes of those places into DRAWS. */
export function encodeWide(draws: i32): void {
  for (let card: usize = 0; card < <usize>draws * BATCH; card += 2) {
    store<u8>(card, load<u8>(load<u16>(2 * card, WIDE_DRAWS), CODES), DRAWS);
    store<u8>(card, load<u8>(load<u16>(2 * card, WIDE_DRAWS + 2), CODES), DRAWS + 1);
  }
}
