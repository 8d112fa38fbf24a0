// The strength of an entry. No rule reads more than so many cards, so a larger multiset is as strong as the best of those
// that lack one of its cards. For seven cards of hold'em the scorer is then asked about 6,175 multisets, and not 49,205.
// Here a multiset's faces are the nibbles of a u64, lowest first.

import { evaluate } from "./driver";
import { FIRST_OF_SIZE, MAX_FACES, TERMS, TERMS_BYTES } from "./layout";
import { SEGMENT_BYTES, SEGMENT_FIRST_SET, SEGMENT_KNOWN, SEGMENT_KNOWN_SIZE, SEGMENT_START, SEGMENT_SUITED } from "./layout";

let lastSegment: usize = 0;
/** For each multiset, two u64: its strength by the unsuited rules and by the suited ones, or 0 until that is known. */
let bySet: usize = 0;
let mostRead = 0;

export function configureStrengths(newLastSegment: usize, newBySet: usize, newMostRead: i32): void {
  lastSegment = newLastSegment;
  bySet = newBySet;
  mostRead = newMostRead;
}

export function findStrength(table: usize, entry: usize): void {
  let segment = lastSegment;
  while (load<u32>(segment, SEGMENT_START) > <u32>entry) segment -= SEGMENT_BYTES;
  let rest = load<i32>(segment, SEGMENT_FIRST_SET) + <i32>entry - load<i32>(segment, SEGMENT_START);
  let drawn = 0;
  while (firstOfSize(drawn + 1) <= rest) drawn++;
  rest -= firstOfSize(drawn);

  // From the highest face down, the drawn ones are unpacked and merged with the known ones.
  let known = load<i32>(segment, SEGMENT_KNOWN_SIZE);
  const size = drawn + known;
  let faces: u64 = 0;
  let set = firstOfSize(size);
  for (let place = size - 1, drawnFace = <i32>MAX_FACES - 1; place >= 0; place--) {
    if (drawn > 0) while (term(drawn - 1, drawnFace) > rest) drawnFace--;
    let face = known > 0 ? <i32>load<u8>(segment + known - 1, SEGMENT_KNOWN) : -1;
    if (drawn > 0 && drawnFace > face) rest -= term(--drawn, (face = drawnFace));
    else known--;
    faces = (faces << 4) | face;
    set += term(place, face);
  }
  store<u64>(table + 8 * entry, strengthOfSet(faces, size, set, load<i32>(segment, SEGMENT_SUITED)));
}

function strengthOfSet(faces: u64, size: i32, set: i32, suited: i32): u64 {
  const slot = slotOf(set, suited);
  if (load<u64>(slot) !== 0) return load<u64>(slot);
  if (size <= mostRead) {
    evaluate(2 * set + suited);
    return load<u64>(slot);
  }
  let best: u64 = 0;
  // First without the highest face. Each further one that is left out changes one place.
  let face = faceAt(faces, size - 1);
  let fewer = faces ^ (<u64>face << <u64>(4 * (size - 1)));
  let smaller = set - firstOfSize(size) + firstOfSize(size - 1) - term(size - 1, face);
  for (let place = size - 2; ; place--) {
    const strength = load<u64>(slotOf(smaller, suited));
    best = max(best, strength !== 0 ? strength : strengthOfSet(fewer, size - 1, smaller, suited));
    if (place < 0) break;
    const omitted = faceAt(faces, place);
    fewer ^= <u64>(omitted ^ face) << <u64>(4 * place);
    smaller += term(place, face) - term(place, omitted);
    face = omitted;
  }
  store<u64>(slot, best);
  return best;
}

/** The address of a multiset's strength. */
export function slotOf(set: i32, suited: i32): usize {
  return bySet + 8 * <usize>(2 * set + suited);
}

function faceAt(faces: u64, place: i32): i32 {
  return <i32>(faces >> <u64>(4 * place)) & 15;
}

export function term(place: i32, face: i32): i32 {
  return load<i32>(TERMS_BYTES * place + 4 * face, TERMS);
}

export function firstOfSize(size: i32): i32 {
  return load<i32>(4 * size, FIRST_OF_SIZE);
}
