import { evaluate } from "./driver";
import { BATCH, DRAWS, HAND, MULTISETS, REJECTED, SUITS } from "./layout";

/** This column is free here. */
const HOLDS = SUITS;

/**
 * Plays the numbered hands in HAND, and puts the final ones in the first columns of DRAWS, whose further columns have
 * the replacements. `known` has a byte for every hand: one more than its hold, or 0 until the driver is asked about a lane.
 */
export function replaceDiscards(size: i32, draws: i32, known: usize): void {
  for (let lane: usize = 0; lane < BATCH; lane++) store<u8>(lane, load<u8>(known + load<u32>(4 * lane, MULTISETS)), HOLDS);
  for (let lane: usize = 0; lane < BATCH; lane++) {
    if (load<u8>(lane, HOLDS) !== 0 || load<u8>(lane, REJECTED) !== 0) continue;
    const entry = known + load<u32>(4 * lane, MULTISETS);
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
