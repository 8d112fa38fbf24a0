import { BATCH, COUNTERS, COUNTS, RULE_SPAN, STRENGTHS } from "./layout";

// Strengths are compared as doubles, which have a maximum in one step. Positive doubles are in the order of their bits.

const SEAT_STRIDE: usize = 8 * BATCH;
const RULE_MASK = RULE_SPAN - 1;

/**
 * Enters a batch of deals in COUNTS: for each seat, under the ways in which it shares the pot, the seat and its rule.
 * A rejected candidate is entered too, as a tie of all the seats with the first rule.
 */
export function settleBatch(seats: i32, rules: i32): void {
  const end = <usize>seats * SEAT_STRIDE;
  const ruleMasks = i32x4.splat(RULE_MASK);
  const wideRuleMasks = i64x2.splat(RULE_MASK);
  const rows = i32x4.splat(seats * rules);
  const seatRows = i32x4.splat(rules);
  for (let lane: usize = 0; lane < SEAT_STRIDE; lane += 32) {
    let left = v128.load(lane, STRENGTHS);
    let right = v128.load(lane, STRENGTHS + 16);
    for (let hand = lane + SEAT_STRIDE; hand < end; hand += SEAT_STRIDE) {
      left = f64x2.pmax(left, v128.load(hand, STRENGTHS));
      right = f64x2.pmax(right, v128.load(hand, STRENGTHS + 16));
    }
    left = v128.andnot(left, wideRuleMasks);
    right = v128.andnot(right, wideRuleMasks);
    // A true comparison is -1.
    let winners = i32x4.splat(0);
    for (let hand = lane; hand < end; hand += SEAT_STRIDE) winners = i32x4.sub(winners, inline.always(reaches(hand, left, right)));
    const shared = i32x4.mul(winners, rows);
    let row = i32x4.splat(0);
    for (let hand = lane; hand < end; hand += SEAT_STRIDE, row = i32x4.add(row, seatRows)) {
      const counters = i32x4.add(i32x4.add(row, inline.always(rulesOf(hand, ruleMasks))), v128.and(shared, inline.always(reaches(hand, left, right))));
      v128.store(hand >> 1, counters, COUNTERS);
    }
  }
  countAll(COUNTERS, seats);
}

/** The same for two seats, in one counter for each deal: by who has the best hand (1, 2 or both), and the two rules. */
export function settleHeadsUp(rules: i32): void {
  const ruleMasks = i32x4.splat(RULE_MASK);
  const wideRuleMasks = i64x2.splat(RULE_MASK);
  const secondRows = i32x4.splat(rules);
  const firstIsBest = i32x4.splat(rules * rules);
  const secondIsBest = i32x4.splat(2 * rules * rules);
  for (let first: usize = 0; first < SEAT_STRIDE; first += 32) {
    const second = first + SEAT_STRIDE;
    const left = v128.andnot(f64x2.pmax(v128.load(first, STRENGTHS), v128.load(second, STRENGTHS)), wideRuleMasks);
    const right = v128.andnot(f64x2.pmax(v128.load(first, STRENGTHS + 16), v128.load(second, STRENGTHS + 16)), wideRuleMasks);
    const best = i32x4.add(v128.and(firstIsBest, inline.always(reaches(first, left, right))), v128.and(secondIsBest, inline.always(reaches(second, left, right))));
    const both = i32x4.add(inline.always(rulesOf(first, ruleMasks)), i32x4.dot_i16x8_s(inline.always(rulesOf(second, ruleMasks)), secondRows));
    v128.store(first >> 1, i32x4.add(best, both), COUNTERS);
  }
  countAll(COUNTERS, 1);
}

/** For four hands: whether each is as strong as its lane of `left` and `right`. */
function reaches(hands: usize, left: v128, right: v128): v128 {
  return lowHalves(f64x2.ge(v128.load(hands, STRENGTHS), left), f64x2.ge(v128.load(hands, STRENGTHS + 16), right));
}

function rulesOf(hands: usize, ruleMasks: v128): v128 {
  return v128.andnot(ruleMasks, lowHalves(v128.load(hands, STRENGTHS), v128.load(hands, STRENGTHS + 16)));
}

function lowHalves(left: v128, right: v128): v128 {
  return v128.shuffle<u32>(left, right, 0, 2, 4, 6);
}

/**
 * Adds one to each counter that so many u32 columns name. The columns take turns, since in a visit neighbouring deals
 * often name one counter, and each addition to it must wait for the last.
 */
export function countAll(first: usize, columns: i32): void {
  const end = first + 4 * BATCH * <usize>columns;
  for (let lane = first; lane < first + 4 * BATCH; lane += 32) {
    let counters = lane;
    do {
      add(load<u32>(counters), 1);
      add(load<u32>(counters, 4), 1);
      add(load<u32>(counters, 8), 1);
      add(load<u32>(counters, 12), 1);
      add(load<u32>(counters, 16), 1);
      add(load<u32>(counters, 20), 1);
      add(load<u32>(counters, 24), 1);
      add(load<u32>(counters, 28), 1);
      counters += 4 * BATCH;
    } while (counters < end);
  }
}

export function add(counter: usize, amount: u32): void {
  store<u32>(4 * counter, load<u32>(4 * counter, COUNTS) + amount, COUNTS);
}
