import { BATCH, CLASSES, FIRST_OF_SIZE, HAND, SUIT_BITS, SUITS, TERMS } from "./layout";
import { classEntries, suitEntries } from "./seat";

// An entry is a class, or one suit's multiset, at some seat. Its strength is a u64 that orders outcomes: the score,
// and below it seven bits that hold 127 less the rule's place. It is 0 until the scorer has been asked for it.

export const RULE_BITS: u64 = 7;

/** Has the scorer write this entry's strength into the table. */
declare function evaluate(entry: usize): void;

export function strengthOf(table: usize, entry: usize): u64 {
  if (load<u64>(table + 8 * entry) === 0) evaluate(entry);
  return load<u64>(table + 8 * entry);
}

/** The entry that decides the suited hand in this lane: its class, or the suit that makes more of it. */
export function decidingEntry(table: usize, seat: usize, lane: usize, size: i32, faceShift: i32): usize {
  let best = classEntries(seat) + load<u16>(2 * lane, CLASSES);
  let bestStrength = inline.always(strengthOf(table, best));
  for (let suits = <i32>load<u8>(lane, SUITS); suits !== 0; suits &= suits - 1) {
    const suit = ctz(suits);
    let cards = 0;
    let multiset: u32 = 0;
    // Without branches, since which cards are in the suit cannot be predicted.
    for (let card = lane; card < <usize>size * BATCH; card += BATCH) {
      const code = <i32>load<u8>(card, HAND);
      const counts = (<i32>load<u8>(code & 15, SUIT_BITS) >> suit) & 1;
      multiset += load<u32>(64 * cards + 4 * (code >> faceShift), TERMS) & -counts;
      cards += counts;
    }
    const entry = suitEntries(seat, suit) + load<u32>(4 * cards, FIRST_OF_SIZE) + multiset;
    const strength = inline.always(strengthOf(table, entry));
    if (strength > bestStrength) {
      best = entry;
      bestStrength = strength;
    }
  }
  return best;
}
