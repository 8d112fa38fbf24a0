// A seat's record, of u32 fields. A plain simulation has one seat.

/** The seat has the shared draws, and `ownDraws` more from this one on. */
export function firstDraw(seat: usize): i32 {
  return load<i32>(seat);
}

export function ownDraws(seat: usize): i32 {
  return load<i32>(seat, 4);
}

/** Whether no suit can have cards enough for a suited rule unless all the drawn ones count for it. */
export function needsAllCards(seat: usize): bool {
  return load<i32>(seat, 8) !== 0;
}

/**
 * Bit `bit` of a counter for each suit, which starts so that it reaches 8 once the suit has cards enough.
 * With `needsAllCards`, bit 0 is simply the suits that all the cards would make.
 */
export function suitCounterBit(seat: usize, bit: i32): v128 {
  return v128.load8_splat(seat + bit, 12);
}

/** Where the seat's classes start among the entries of the table of strengths. */
export function classEntries(seat: usize): usize {
  return load<u32>(seat, 16);
}

/** The same for the multisets of its drawn cards in one suit. */
export function suitEntries(seat: usize, suit: i32): usize {
  return load<u32>(seat + 4 * suit, 20);
}
