import { evaluate } from "./driver";
import { BATCH, HAND, MULTISETS, OUTCOMES, PLACE_TERMS, REJECTED, SMALL_POOL } from "./layout";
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
