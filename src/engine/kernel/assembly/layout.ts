// The kernel's memory, for its AssemblyScript and for the TypeScript that drives it: both import this file.
//
// Deals are made in batches of candidates, of which a few are rejected to keep the draws unbiased. A column holds one
// byte for each candidate, so that a vector is 16 deals. Each step of the work is one pass over a few columns, all of
// which stay in the first-level cache.

/** The random stream's batch. */
export const BATCH: usize = 512;

// The limits: a face indexes a vector, a hand stays in registers, and a multiset's number has 18 bits.
export const MAX_POOL: usize = 1 << 14;
/** In a pool of up to this many, a place is a signed byte. A larger one takes longer, and is only sampled. */
export const SMALL_POOL: usize = 128;
export const MAX_DRAWS: usize = 128;
export const MAX_FACES: usize = 16;
export const MAX_HAND_DRAWS: usize = 8;
export const MAX_HAND_SIZE: usize = 10;
export const MAX_SEATS: usize = 64;
export const MAX_MULTISETS: usize = (1 << 18) - 1;
/** Up to this many multisets, two planes of terms hold their numbers. */
export const FEW_MULTISETS: usize = 8191;
/** A strength is a u64 that orders outcomes: the score times this, plus the rule's place counted down from just below this. */
export const RULE_SPAN = 128;

// A seat's record, as offsets of u32 fields. A lone hand is one seat.
/** The seat has the shared draws, and SEAT_DRAWS more from this one on. */
export const SEAT_FIRST_DRAW: usize = 0;
export const SEAT_DRAWS: usize = 4;
/** Not 0 if no suit can have enough cards for a suited rule unless all the drawn ones count for it. */
export const SEAT_NEEDS_ALL: usize = 8;
/**
 * A four-bit counter for each suit, which starts so that it reaches 8 once the suit has enough cards. Byte k holds
 * bit k of all eight counters. With SEAT_NEEDS_ALL, byte 0 is simply the suits that all the cards would make.
 */
export const SEAT_COUNTERS: usize = 12;
/** Where the multisets of the seat's drawn cards start among the entries of the table of strengths. */
export const SEAT_ENTRIES: usize = 16;
/** The same for its drawn cards in one suit: a field for each suit. */
export const SEAT_SUIT_ENTRIES: usize = 20;
export const SEAT_BYTES: usize = 64;

// A segment's record, as offsets of u32 fields: see ../entries.ts.
export const SEGMENT_START: usize = 0;
export const SEGMENT_FIRST_SET: usize = 4;
export const SEGMENT_SUITED: usize = 8;
export const SEGMENT_KNOWN_SIZE: usize = 12;
/** A byte for each known face. */
export const SEGMENT_KNOWN: usize = 16;
export const SEGMENT_BYTES: usize = 32;

// A range's record, as offsets of u32 fields. All but the last two are those of a PickTable, its arrays as addresses.
export const RANGE_TOTAL: usize = 0;
export const RANGE_THRESHOLD: usize = 4;
export const RANGE_SHIFT: usize = 8;
export const RANGE_GUIDE: usize = 12;
export const RANGE_ENDS: usize = 16;
/** The address of a u64 for each hand, with a bit for each of its places. Without a shift, for each number. */
export const RANGE_MASKS: usize = 20;
export const RANGE_SIZE: usize = 24;
export const RANGE_BYTES: usize = 32;
/** So that a mask holds all its places, and is never full. */
export const MAX_RANGE_POOL: usize = 63;

// Written by the driver.
/** The generators' a, b, c and counter: a vector each. */
export const STATE: usize = 0;
/** For each group of draws, two u16: its size and its threshold. */
export const GROUPS: usize = STATE + 64;
/** For each place in the pool, its code: the face in the high nibble, and a suit code in the low one. */
export const CODES: usize = GROUPS + 4 * MAX_DRAWS;
/** For each low nibble, a bit for each suit that the card counts for. */
export const SUIT_BITS: usize = CODES + MAX_POOL;
/** For each card of a sorted hand and each face, a u32: what it adds to the number of a multiset. */
export const TERMS: usize = SUIT_BITS + 16;
export const TERMS_BYTES: usize = 4 * MAX_FACES;
/**
 * The same as bytes, for swizzles: for each card three vectors, with bits 0 to 4, 5 to 9, and the rest.
 * With FEW_MULTISETS or fewer, the second has all the bits from 5 up, and the third is not read.
 */
export const TERM_PLANES: usize = TERMS + MAX_HAND_SIZE * TERMS_BYTES;
export const TERM_PLANES_BYTES: usize = 3 * MAX_FACES;
/** For each size, a u32: the number of its first multiset. */
export const FIRST_OF_SIZE: usize = TERM_PLANES + 8 * TERM_PLANES_BYTES;
/** For each card of a sorted hand and each place in a small pool, a u32: what it adds to the number of the hand. */
export const PLACE_TERMS: usize = FIRST_OF_SIZE + 64;
export const SEATS: usize = PLACE_TERMS + 4 * MAX_HAND_DRAWS * SMALL_POOL;
/** The odometer has a byte for each draw in each of three rows: its digit, and the highest that the digit may be. */
export const DIGITS: usize = SEATS + MAX_SEATS * SEAT_BYTES;
export const HIGHEST: usize = DIGITS + MAX_DRAWS;
/** 255 where the draw is in the same pile as the one before it, and else 0. */
export const FOLLOWS: usize = HIGHEST + MAX_DRAWS;
/** For a grid: the places that known cards have left empty, in ascending order. */
export const GAPS: usize = FOLLOWS + MAX_DRAWS;
export const MAX_GAPS: usize = 6;
/** The generators that pick the hands of ranges, as STATE. */
export const RANGE_STATE: usize = GAPS + 16;
export const RANGES: usize = RANGE_STATE + 64;
/** For matches.ts, as f64: the value of each rank, and the weight of each kicker. Then a byte for each rank: the cards held. */
export const MATCH_VALUES: usize = RANGES + MAX_SEATS * RANGE_BYTES;
export const MATCH_WEIGHTS: usize = MATCH_VALUES + 8 * MAX_FACES;
export const MATCH_HELD: usize = MATCH_WEIGHTS + 8 * MAX_HAND_SIZE;
/** A byte for splatOnce. */
export const SCRATCH: usize = MATCH_HELD + MAX_FACES;

// Columns.
/** Not 0 where the candidate is rejected. */
export const REJECTED: usize = (SCRATCH + BATCH) & ~(BATCH - 1);
/** A random u16 for each candidate. */
export const NUMBERS: usize = REJECTED + BATCH;
/** A u32 for each candidate: the number of its multiset among those of its size, from 1; or 0 if it is not to count. */
export const MULTISETS: usize = NUMBERS + 2 * BATCH;
/** A bit for each suit in which a suited rule may apply. */
export const SUITS: usize = MULTISETS + 4 * BATCH;
/** One bit for each candidate: set where it is kept and has any such suit. */
export const SUITED: usize = SUITS + BATCH;
/** A column for each card of one hand, lowest first. */
export const HAND: usize = SUITED + BATCH;
/**
 * The columns from MULTISETS to the end of HAND describe one pile. While they hold the board, a copy for the own cards
 * lies this many bytes later.
 */
export const OWN_PILE: usize = HAND + MAX_HAND_DRAWS * BATCH - MULTISETS;
/** In a showdown, the sorted board is kept where the own cards would be. */
export const BOARD: usize = HAND + OWN_PILE;
/** A u16 for each candidate: its outcome. */
export const OUTCOMES: usize = MULTISETS + 2 * OWN_PILE;
/** A column for each draw: first its digit, then its place in the pool or its code. */
export const DRAWS: usize = OUTCOMES + 2 * BATCH;
/** For a large pool, the digits and places are here instead, as a u16 each. */
export const WIDE_DRAWS: usize = DRAWS + MAX_DRAWS * BATCH;
/** For each seat and candidate, a u64: the strength of the hand. */
export const STRENGTHS: usize = WIDE_DRAWS + 2 * MAX_DRAWS * BATCH;
/** A kernel that only deals puts its deals here instead, one after the other, as a u16 for each place. */
export const DEALT: usize = STRENGTHS;
export const DEALT_PLACES: usize = MAX_DRAWS * BATCH;
/** One that deals a card at a time keeps the pool's places here, as a u16 each. */
export const ORDER: usize = WIDE_DRAWS;

// Ranges are picked in rounds of BATCH tries, and a pool with ranges has no use for WIDE_DRAWS.
/** A column for each card of the ranges' hands, lowest first. */
export const HELD_IN_ORDER: usize = WIDE_DRAWS;
/** For each try, a u64: the places that its hands hold, or all bits if it has failed. */
export const HELD: usize = HELD_IN_ORDER + MAX_DRAWS * BATCH;
/** For each try that has not, a u16: eight times its number. */
export const FITTING: usize = HELD + 8 * BATCH;
/** For each range and try, a u64: the places of its hand. */
export const PICKS: usize = STRENGTHS + MAX_SEATS * BATCH * 8;
/** For each seat and candidate, a u32: the counter that it adds to. */
export const COUNTERS: usize = PICKS + MAX_SEATS * BATCH * 8;
/** Before that, a random u32 for each try and range. */
export const WORDS: usize = COUNTERS;

/**
 * The u32 counters, and after them a table. The driver's scorer decides what they count, and what the table holds.
 * The showdown counter puts its records here instead.
 */
export const COUNTS: usize = COUNTERS + MAX_SEATS * BATCH * 4;
