// The kernel's memory. A column holds one byte for each candidate deal of a batch, so that a vector is 16 deals.
// Each step of the work is one pass over a few columns, all of which stay in the first-level cache.

export const BATCH: usize = 512;
export const MAX_POOL: usize = 128;
/** Stands in for the class of a deal that is not to be counted by class. */
export const NO_CLASS: usize = 0xffff;
export const SUITED_CAPACITY: usize = 4096;

// Written by kernel.ts.
/** The generators' a, b, c and counter: a vector each. */
export const STATE: usize = 0;
/** For each group of draws, two u16: its size and its threshold. */
export const GROUPS: usize = STATE + 64;
/** For each place in the pool, its code: the face in the high nibble, and a suit code in the low one. */
export const CODES: usize = GROUPS + 4 * MAX_POOL;
/** For each low nibble, a bit for each suit that the card counts for. */
export const SUIT_BITS: usize = CODES + MAX_POOL;
/** For each card of a sorted hand, two vectors: the low and the high bytes of what each face adds to the class. */
export const TERMS: usize = SUIT_BITS + 16;

/** A byte for splatOnce. */
export const SCRATCH: usize = TERMS + 32 * 8;

// Columns.
/** Not 0 where the candidate is rejected. */
export const REJECTED: usize = 1024;
/** A column for each draw: first its digit, then its place in the pool. */
export const DRAWS: usize = REJECTED + BATCH;
/** A column for each card of one hand, lowest first. */
export const HAND: usize = DRAWS + MAX_POOL * BATCH;
/** A u16 for each candidate: the number of its multiset of faces. */
export const CLASSES: usize = HAND + 8 * BATCH;
/** A bit for each candidate, set where a suited rule may apply. */
export const SUITED_BITS: usize = CLASSES + 2 * BATCH;

// Results of `tally`.
/** Eight bytes for each suited hand: its cards, as they stand in HAND. */
export const SUITED_HANDS: usize = SUITED_BITS + BATCH;
/** A u32 for each class. */
export const COUNTS: usize = SUITED_HANDS + 8 * SUITED_CAPACITY;
