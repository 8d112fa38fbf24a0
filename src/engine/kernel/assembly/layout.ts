// The kernel's memory. A column holds one byte for each candidate deal of a batch, so that a vector is 16 deals.
// Each step of the work is one pass over a few columns, all of which stay in the first-level cache.

export const BATCH: usize = 512;
export const MAX_POOL: usize = 128;
const MAX_SEATS: usize = 64;
/** The class of a candidate that is not to be counted by class. */
export const NO_CLASS: usize = 0xffff;

// Written by kernel.ts.
/** The generators' a, b, c and counter: a vector each. */
export const STATE: usize = 0;
/** For each group of draws, two u16: its size and its threshold. */
export const GROUPS: usize = STATE + 64;
/** For each place in the pool, its code: the face in the high nibble, and a suit code in the low one. */
export const CODES: usize = GROUPS + 4 * MAX_POOL;
/** For each low nibble, a bit for each suit that the card counts for. */
export const SUIT_BITS: usize = CODES + MAX_POOL;
/** For each card of a sorted hand and each of 16 faces, a u32: what it adds to the number of a multiset. */
export const TERMS: usize = SUIT_BITS + 16;
/**
 * The same as bytes, for swizzles: for each card three vectors, with bits 0 to 4, 5 to 9, and the rest.
 * Where the classes are few, the second has all the bits from 5 up, and the third is not read.
 */
export const TERM_PLANES: usize = TERMS + 8 * 64;
/** For each size, a u32: the number of its first multiset. */
export const FIRST_OF_SIZE: usize = TERM_PLANES + 8 * 48;
/** A record for each seat; see seat.ts. */
export const SEATS: usize = FIRST_OF_SIZE + 32;
export const SEAT_BYTES: usize = 64;
/** See odometer.ts. */
export const ODOMETER: usize = SEATS + MAX_SEATS * SEAT_BYTES;
/** A byte for splatOnce. */
export const SCRATCH: usize = ODOMETER + 3 * MAX_POOL;

// Columns.
/** Not 0 where the candidate is rejected. */
export const REJECTED: usize = (SCRATCH + BATCH) & ~(BATCH - 1);
/** A random u16 for each candidate. */
export const NUMBERS: usize = REJECTED + BATCH;
/** A u16 for each candidate: the number of its multiset of faces among those of its size. */
export const CLASSES: usize = NUMBERS + 2 * BATCH;
/** A bit for each suit in which a suited rule may apply. */
export const SUITS: usize = CLASSES + 2 * BATCH;
/** One bit for each candidate: set where it is kept and has any such suit. */
export const SUITED: usize = SUITS + BATCH;
/** A column for each card of one hand, lowest first. */
export const HAND: usize = SUITED + BATCH;
/** A column for each draw: first its digit, then its place in the pool or its code. */
export const DRAWS: usize = HAND + 7 * BATCH;
/** For each seat and candidate, a u64: the strength of the hand. */
export const STRENGTHS: usize = DRAWS + MAX_POOL * BATCH;

/** The u32 counters, whose number kernel.ts decides. It puts the table of strengths after them. */
export const COUNTS: usize = STRENGTHS + MAX_SEATS * BATCH * 8;
