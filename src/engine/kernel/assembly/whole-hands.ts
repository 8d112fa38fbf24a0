// Scores and plays hands by tables with an entry for every hand.

import { evaluate } from "./driver";
import { BATCH, DRAWS, HAND, MULTISETS, OUTCOMES, PLACE_TERMS, REJECTED, SMALL_POOL, SUITS } from "./layout";
import { add } from "./settle";

/**
 * Counts the outcomes of the sorted places in HAND, by a table with a u16 for every hand there is. Its entries are 0
 * until the driver is asked about a lane.
 */
export function settleWholeHands(size: i32, table: usize): void {
  numberHands(size);
  // A pass of its own, so that many reads of a table too large for the caches are under way at once.
  for (let lane: usize = 0; lane < BATCH; lane++) {
    store<u16>(2 * lane, load<u16>(table + 2 * load<u32>(4 * lane, MULTISETS)), OUTCOMES);
  }
  for (let lane: usize = 0; lane < BATCH; lane++) {
    const isKept = <i32>(load<u8>(lane, REJECTED) === 0);
    if (load<u16>(2 * lane, OUTCOMES) === 0 && isKept) evaluate(lane);
    add(load<u16>(2 * lane, OUTCOMES), isKept);
  }
}

/** Fills MULTISETS with the numbers of the hands in HAND. */
export function numberHands(size: i32): void {
  memory.fill(MULTISETS, 0, 4 * BATCH);
  for (let card: usize = 0; card < <usize>size; card++) {
    for (let lane: usize = 0; lane < BATCH; lane++) {
      const term = load<u32>(4 * (card * SMALL_POOL + load<u8>(card * BATCH + lane, HAND)), PLACE_TERMS);
      store<u32>(4 * lane, load<u32>(4 * lane, MULTISETS) + term, MULTISETS);
    }
  }
}


/** Redraws do not use SUITS, so its column holds the holds. */
const HOLDS = SUITS;

/**
 * Plays the numbered hands in HAND, and puts the final ones in the first columns of DRAWS, whose further columns have
 * the replacements. `holdCache` has a byte for every hand: one more than its hold, or 0 until the driver is asked about a lane.
 */
export function replaceDiscards(size: i32, draws: i32, holdCache: usize): void {
  for (let lane: usize = 0; lane < BATCH; lane++) store<u8>(lane, load<u8>(holdCache + load<u32>(4 * lane, MULTISETS)), HOLDS);
  for (let lane: usize = 0; lane < BATCH; lane++) {
    if (load<u8>(lane, HOLDS) !== 0 || load<u8>(lane, REJECTED) !== 0) continue;
    const entry = holdCache + load<u32>(4 * lane, MULTISETS);
    if (load<u8>(entry) === 0) evaluate(lane);
    store<u8>(lane, load<u8>(entry), HOLDS);
  }
  const spares = DRAWS + size * BATCH;
  const last = DRAWS + (draws - 1) * BATCH;
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    // A rejected hand may have 0, and then keeps all its cards.
    const holds = i8x16.sub(v128.load(lane, HOLDS), i8x16.splat(1));
    for (let card = 0; card < size; card++) {
      const bit: i32 = 1 << card;
      const discards = i8x16.eq(v128.and(holds, i8x16.splat(<i8>bit)), i8x16.splat(0));
      v128.store(card * BATCH + lane, v128.bitselect(v128.load(spares + lane), v128.load(card * BATCH + lane, HAND), discards), DRAWS);
      // Where the first replacement was taken, the others move up.
      for (let spare = spares + lane; spare < last; spare += BATCH) {
        v128.store(spare, v128.bitselect(v128.load(spare, BATCH), v128.load(spare), discards));
      }
    }
  }
}
