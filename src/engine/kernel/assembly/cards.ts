import { BATCH, BOARD, CODES, DRAWS, GAPS, HAND } from "./layout";
import { splatOnce } from "./splat-once";

// Digit d picks the d-th card still in the pool. Going backwards through the draws, each card is put back,
// which moves the later ones at or above its place up by one.

/** Turns the digits of a hand of 1 to 8 cards into its places, sorted, in HAND. */
export function sortedHand(size: i32): void {
  if (size === 5) inline.always(sortedHandOf(5));
  else if (size === 7) inline.always(sortedHandOf(7));
  else inline.always(sortedHandOf(size));
}

/** Inserts into a sorted list as it goes, written out so that the list stays in registers. */
function sortedHandOf(size: i32): void {
  const one = splatOnce(1);
  const last = DRAWS + (size - 1) * BATCH;
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    let digit = v128.load(last + lane);
    let c0 = digit;
    let c1 = digit;
    let c2 = digit;
    let c3 = digit;
    let c4 = digit;
    let c5 = digit;
    let c6 = digit;
    if (size > 1) {
      digit = v128.load(last + lane - BATCH);
      c1 = above(c0, digit, one);
      c0 = i8x16.min_u(c0, digit);
    }
    if (size > 2) {
      digit = v128.load(last + lane - 2 * BATCH);
      c2 = above(c1, digit, one);
      c1 = i8x16.min_u(c1, above(c0, digit, one));
      c0 = i8x16.min_u(c0, digit);
    }
    if (size > 3) {
      digit = v128.load(last + lane - 3 * BATCH);
      c3 = above(c2, digit, one);
      c2 = i8x16.min_u(c2, above(c1, digit, one));
      c1 = i8x16.min_u(c1, above(c0, digit, one));
      c0 = i8x16.min_u(c0, digit);
    }
    if (size > 4) {
      digit = v128.load(last + lane - 4 * BATCH);
      c4 = above(c3, digit, one);
      c3 = i8x16.min_u(c3, above(c2, digit, one));
      c2 = i8x16.min_u(c2, above(c1, digit, one));
      c1 = i8x16.min_u(c1, above(c0, digit, one));
      c0 = i8x16.min_u(c0, digit);
    }
    if (size > 5) {
      digit = v128.load(last + lane - 5 * BATCH);
      c5 = above(c4, digit, one);
      c4 = i8x16.min_u(c4, above(c3, digit, one));
      c3 = i8x16.min_u(c3, above(c2, digit, one));
      c2 = i8x16.min_u(c2, above(c1, digit, one));
      c1 = i8x16.min_u(c1, above(c0, digit, one));
      c0 = i8x16.min_u(c0, digit);
    }
    if (size > 6) {
      digit = v128.load(last + lane - 6 * BATCH);
      c6 = above(c5, digit, one);
      c5 = i8x16.min_u(c5, above(c4, digit, one));
      c4 = i8x16.min_u(c4, above(c3, digit, one));
      c3 = i8x16.min_u(c3, above(c2, digit, one));
      c2 = i8x16.min_u(c2, above(c1, digit, one));
      c1 = i8x16.min_u(c1, above(c0, digit, one));
      c0 = i8x16.min_u(c0, digit);
    }
    if (size > 7) {
      digit = v128.load(last + lane - 7 * BATCH);
      v128.store(lane, above(c6, digit, one), HAND + 7 * BATCH);
      c6 = i8x16.min_u(c6, above(c5, digit, one));
      c5 = i8x16.min_u(c5, above(c4, digit, one));
      c4 = i8x16.min_u(c4, above(c3, digit, one));
      c3 = i8x16.min_u(c3, above(c2, digit, one));
      c2 = i8x16.min_u(c2, above(c1, digit, one));
      c1 = i8x16.min_u(c1, above(c0, digit, one));
      c0 = i8x16.min_u(c0, digit);
    }
    v128.store(lane, c0, HAND);
    v128.store(lane, c1, HAND + BATCH);
    v128.store(lane, c2, HAND + 2 * BATCH);
    v128.store(lane, c3, HAND + 3 * BATCH);
    v128.store(lane, c4, HAND + 4 * BATCH);
    if (size > 5) v128.store(lane, c5, HAND + 5 * BATCH);
    if (size > 6) v128.store(lane, c6, HAND + 6 * BATCH);
  }
}

/** What follows `card` in the list: the new card if that is higher, and else `card` itself, moved up. */
function above(card: v128, digit: v128, one: v128): v128 {
  return i8x16.max_u(digit, i8x16.add(card, one));
}

/** Turns so many digits in DRAWS into places, in the order dealt, among the cards that the draws before `first` leave. */
export function placesInOrder(first: i32, draws: i32): void {
  const start = DRAWS + first * BATCH;
  // From the last column down, so that the earlier ones still hold their digits.
  for (let column = start + (draws - 1) * BATCH; column > start; column -= BATCH) {
    for (let lane: usize = 0; lane < BATCH; lane += 32) {
      let left = v128.load(column + lane);
      let right = v128.load(column + lane, 16);
      for (let earlier = column - BATCH + lane; earlier >= start; earlier -= BATCH) {
        // A true comparison is -1.
        left = i8x16.sub(left, i8x16.ge_u(left, v128.load(earlier)));
        right = i8x16.sub(right, i8x16.ge_u(right, v128.load(earlier, 16)));
      }
      v128.store(column + lane, left);
      v128.store(column + lane, right, 16);
    }
  }
}

/** Inserts a column of DRAWS among the `size` sorted cards in HAND. */
export function insertIntoHand(size: i32, draw: i32): void {
  insertIntoSorted(HAND, size, draw);
}

/** The same for the sorted columns from `first` on. */
export function insertIntoSorted(first: usize, size: i32, draw: i32): void {
  const end = first + size * BATCH;
  for (let lane: usize = 0; lane < BATCH; lane += 32) {
    let left = v128.load(draw * BATCH + lane, DRAWS);
    let right = v128.load(draw * BATCH + lane, DRAWS + 16);
    for (let card = first + lane; card < end; card += BATCH) {
      const heldLeft = v128.load(card);
      const heldRight = v128.load(card, 16);
      v128.store(card, i8x16.min_u(left, heldLeft));
      v128.store(card, i8x16.min_u(right, heldRight), 16);
      left = i8x16.max_u(left, heldLeft);
      right = i8x16.max_u(right, heldRight);
    }
    v128.store(end + lane, left);
    v128.store(end + lane, right, 16);
  }
}

/** Fills HAND with a BOARD of five and two columns of DRAWS, in one pass: hold'em's shape. */
export function joinTwo(draw: i32): void {
  const pair = DRAWS + draw * BATCH;
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    const low = i8x16.min_u(v128.load(pair + lane), v128.load(pair + lane, BATCH));
    const high = i8x16.max_u(v128.load(pair + lane), v128.load(pair + lane, BATCH));
    const b0 = v128.load(lane, BOARD);
    const b1 = v128.load(lane, BOARD + BATCH);
    const b2 = v128.load(lane, BOARD + 2 * BATCH);
    const b3 = v128.load(lane, BOARD + 3 * BATCH);
    const b4 = v128.load(lane, BOARD + 4 * BATCH);
    // The first k cards have none, one or both of the two, and the k-th is the least of those three highest cards.
    v128.store(lane, i8x16.min_u(b0, low), HAND);
    v128.store(lane, least(b1, i8x16.max_u(b0, low), high), HAND + BATCH);
    v128.store(lane, least(b2, i8x16.max_u(b1, low), i8x16.max_u(b0, high)), HAND + 2 * BATCH);
    v128.store(lane, least(b3, i8x16.max_u(b2, low), i8x16.max_u(b1, high)), HAND + 3 * BATCH);
    v128.store(lane, least(b4, i8x16.max_u(b3, low), i8x16.max_u(b2, high)), HAND + 4 * BATCH);
    v128.store(lane, i8x16.min_u(i8x16.max_u(b4, low), i8x16.max_u(b3, high)), HAND + 5 * BATCH);
    v128.store(lane, i8x16.max_u(b4, high), HAND + 6 * BATCH);
  }
}

function least(a: v128, b: v128, c: v128): v128 {
  return i8x16.min_u(i8x16.min_u(a, b), c);
}

/** Puts back the cards of `count` sorted columns, each of which moves the places at or above it in `columns` others up by one. */
export function skipSorted(first: usize, columns: i32, sorted: usize, count: i32): void {
  for (let offset: usize = 0; offset < <usize>columns * BATCH; offset += 32) {
    let left = v128.load(first + offset);
    let right = v128.load(first + offset, 16);
    for (let card = sorted + (offset & (BATCH - 1)); card < sorted + count * BATCH; card += BATCH) {
      left = i8x16.sub(left, i8x16.ge_u(left, v128.load(card)));
      right = i8x16.sub(right, i8x16.ge_u(right, v128.load(card, 16)));
    }
    v128.store(first + offset, left);
    v128.store(first + offset, right, 16);
  }
}

/** The same for the first `count` GAPS, which turns places in the pool into places in the grid. */
export function skipGaps(first: usize, columns: i32, count: i32): void {
  // Two at a time. After the last gap comes one that no place reaches.
  for (let gap = GAPS; gap < GAPS + count; gap += 2) {
    const belowLower = i8x16.splat(load<i8>(gap) - 1);
    const belowUpper = i8x16.splat(load<i8>(gap, 1) - 1);
    for (let cards = first; cards < first + columns * BATCH; cards += 32) {
      v128.store(cards, pastGap(pastGap(v128.load(cards), belowLower), belowUpper));
      v128.store(cards, pastGap(pastGap(v128.load(cards, 16), belowLower), belowUpper), 16);
    }
  }
}

function pastGap(places: v128, belowGap: v128): v128 {
  return i8x16.sub(places, i8x16.gt_s(places, belowGap));
}

/** Replaces the places in `columns` columns from `first` with their codes. */
export function encode(first: usize, columns: i32, poolSize: i32): void {
  const sixteen = splatOnce(16);
  for (let cards = first; cards < first + columns * BATCH; cards += 32) {
    let left = v128.load(cards);
    let right = v128.load(cards, 16);
    let leftCodes = i8x16.splat(0);
    let rightCodes = leftCodes;
    // A swizzle reads a table of 16, and gives 0 outside it.
    for (let table = CODES; table < CODES + poolSize; table += 16) {
      const codes = v128.load(table);
      leftCodes = v128.or(leftCodes, i8x16.swizzle(codes, left));
      rightCodes = v128.or(rightCodes, i8x16.swizzle(codes, right));
      left = i8x16.sub(left, sixteen);
      right = i8x16.sub(right, sixteen);
    }
    v128.store(cards, leftCodes);
    v128.store(cards, rightCodes, 16);
  }
}
