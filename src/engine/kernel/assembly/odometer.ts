import { BATCH, DIGITS, DRAWS, FOLLOWS, HIGHEST, REJECTED } from "./layout";

// Digits for visiting every deal in turn. Within a pile the digits never fall, so that each set of cards comes up once.

/** Fills DRAWS with the digits of up to `wanted` next deals, and rejects the candidates that are left. */
export function countDigits(draws: i32, wanted: i32): void {
  const last = <usize>draws - 1;
  const highest = <i32>load<u8>(last, HIGHEST);
  const steps = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let lane = 0;
  // Each round writes a whole vector in which only the last digit changes, and keeps as much of it as is valid.
  while (lane <= <i32>BATCH - 16 && lane < wanted) {
    for (let draw: usize = 0; draw < last; draw++) v128.store(draw * BATCH + lane, v128.load8_splat(draw, DIGITS), DRAWS);
    v128.store(last * BATCH + lane, i8x16.add(v128.load8_splat(last, DIGITS), steps), DRAWS);
    const digit = <i32>load<u8>(last, DIGITS);
    const deals = min(min(16, highest + 1 - digit), wanted - lane);
    lane += deals;
    if (digit + deals <= highest) store<u8>(last, digit + deals, DIGITS);
    else inline.always(carry(<i32>last));
  }
  memory.fill(REJECTED, 0, lane);
  memory.fill(REJECTED + lane, 1, BATCH - lane);
}

function carry(last: i32): void {
  let draw = last - 1;
  while (draw >= 0 && load<u8>(draw, DIGITS) === load<u8>(draw, HIGHEST)) draw--;
  if (draw < 0) return;
  let digit = load<u8>(draw, DIGITS) + 1;
  store<u8>(draw, digit, DIGITS);
  while (++draw <= last) {
    digit &= load<u8>(draw, FOLLOWS);
    store<u8>(draw, digit, DIGITS);
  }
}
