import { BATCH, HAND, REJECTED, SEAT_COUNTERS, SEAT_NEEDS_ALL, SUIT_BITS, SUITED, SUITS } from "./layout";
import { splatOnce } from "./splat-once";

// A byte has a bit for each suit, so plain logic counts the cards of all eight suits at once.

/** Fills SUITS and SUITED for the hands in HAND, and returns how many of them are not rejected. */
export function findSuits(seat: usize, size: i32): i32 {
  if (load<i32>(seat, SEAT_NEEDS_ALL) !== 0) {
    return size === 5 ? inline.always(findSuitsAs(seat, 5, true)) : inline.always(findSuitsAs(seat, size, true));
  }
  if (size === 5) return inline.always(findSuitsAs(seat, 5, false));
  return size === 7 ? inline.always(findSuitsAs(seat, 7, false)) : inline.always(findSuitsAs(seat, size, false));
}

function findSuitsAs(seat: usize, size: i32, needsAll: bool): i32 {
  const nibble = splatOnce(15);
  const zero = splatOnce(0);
  const absent = needsAll ? splatOnce(255) : zero;
  const suitBits = v128.load(SUIT_BITS);
  const startOnes = v128.load8_splat(seat, SEAT_COUNTERS);
  const startTwos = v128.load8_splat(seat, SEAT_COUNTERS + 1);
  const startFours = v128.load8_splat(seat, SEAT_COUNTERS + 2);
  const startEights = v128.load8_splat(seat, SEAT_COUNTERS + 3);
  let kept = 0;
  for (let lane: usize = 0; lane < BATCH; lane += 16) {
    const a = size > 0 ? suitsAt(lane, 0, suitBits, nibble) : absent;
    const b = size > 1 ? suitsAt(lane, 1, suitBits, nibble) : absent;
    const c = size > 2 ? suitsAt(lane, 2, suitBits, nibble) : absent;
    const d = size > 3 ? suitsAt(lane, 3, suitBits, nibble) : absent;
    const e = size > 4 ? suitsAt(lane, 4, suitBits, nibble) : absent;
    const f = size > 5 ? suitsAt(lane, 5, suitBits, nibble) : absent;
    const g = size > 6 ? suitsAt(lane, 6, suitBits, nibble) : absent;
    const h = size > 7 ? suitsAt(lane, 7, suitBits, nibble) : absent;
    let enough: v128;
    if (needsAll) enough = all(all(a, b, c), all(d, e, f), all(g, h, startOnes));
    else {
      // Full adders: the carries of the ones are twos, and those of the twos are fours.
      const twos1 = carry(a, b, c);
      const twos2 = carry(d, e, f);
      const twos3 = carry(parity(a, b, c), parity(d, e, f), g);
      const ones = parity(parity(a, b, c), parity(d, e, f), g);
      const twos4 = size > 7 ? carry(ones, h, startOnes) : v128.and(ones, startOnes);
      const fours1 = carry(twos1, twos2, twos3);
      const fours2 = carry(parity(twos1, twos2, twos3), twos4, startTwos);
      enough = v128.or(startEights, carry(fours1, fours2, startFours));
    }
    const isKept = i8x16.eq(v128.load(lane, REJECTED), zero);
    v128.store(lane, enough, SUITS);
    store<u16>(lane >> 3, i8x16.bitmask(v128.andnot(isKept, i8x16.eq(enough, zero))), SUITED);
    kept += popcnt(i8x16.bitmask(isKept));
  }
  return kept;
}

function suitsAt(lane: usize, card: i32, suitBits: v128, nibble: v128): v128 {
  return i8x16.swizzle(suitBits, v128.and(v128.load(lane + card * BATCH, HAND), nibble));
}

function all(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c);
}

function parity(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

function carry(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}
