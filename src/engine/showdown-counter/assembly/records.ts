// The showdown counter's records in the kernel's memory, as offsets. A field is a u32 unless it says otherwise.
// ../board-kernel.ts writes them, and ../projection.ts says what projections, rows and slots are. A strength is as in
// the kernel's layout.ts, but an f64, and Nothing has -Infinity.

export const MAX_SLOTS: usize = 32;
export const MAX_CLASS_DRAWS: usize = 8;

// The showdown.
export const SHOWDOWN_SEATS: usize = 0;
export const SHOWDOWN_NOTHING: usize = 4;
/** The address of an f64 counter for each way to share the pot and each row of the tally; and the bytes from one way to the next. */
export const SHOWDOWN_COUNTS: usize = 8;
export const SHOWDOWN_WAY_BYTES: usize = 12;
/** The addresses of room for the ways to draw the board, and for the columns. */
export const SHOWDOWN_WAYS: usize = 16;
export const SHOWDOWN_COLUMNS: usize = 20;
/** A byte for each slot: the cards that the present board draws. */
export const SHOWDOWN_NEEDS: usize = 32;
/** For each slot: what one card of it, held by a seat, adds to an address among the ways. */
export const SHOWDOWN_STEPS: usize = SHOWDOWN_NEEDS + MAX_SLOTS;
export const SHOWDOWN_BYTES: usize = SHOWDOWN_STEPS + 4 * MAX_SLOTS;

// A projection.
/** The address of its seats' records. */
export const PROJECTION_SEATS: usize = 0;
/** The address of its rows. Each points to its weights, its unsettled deals, and each earlier seat's class. */
export const PROJECTION_ROWS: usize = 4;
export const PROJECTION_ROW_COUNT: usize = 8;
/** For each slot: its cards in the pool, and the most that the seats draw. */
export const PROJECTION_SUPPLY: usize = 16;
export const PROJECTION_MOST_DRAWN: usize = PROJECTION_SUPPLY + 4 * MAX_SLOTS;
export const PROJECTION_BYTES: usize = PROJECTION_MOST_DRAWN + 4 * MAX_SLOTS;
export const ROW_WEIGHTS: usize = 0;
export const ROW_UNSETTLED: usize = 4;
export const ROW_CLASSES: usize = 8;

// A seat in a projection.
/** The address of its classes' records, and how many there are. */
export const SEAT_CLASSES: usize = 0;
export const SEAT_CLASS_COUNT: usize = 4;
export const SEAT_DRAWS: usize = 8;
/** The offset of its first counter. */
export const SEAT_COUNTER: usize = 12;
/** The address of a strength for each class of the rank projection. */
export const SEAT_UNSUITED: usize = 16;
/** The address of a strength for each of its first classes, which have enough cards of the suit; and how many those are. */
export const SEAT_SUITED: usize = 20;
export const SEAT_SUITED_COUNT: usize = 24;
export const SEAT_BYTES: usize = 32;

// A class of hands.
/** A byte for each drawn card. */
export const CLASS_SLOTS: usize = 0;
/** Eight times its class in the rank projection. */
export const CLASS_RANKS: usize = 8;
/** How far its group's counters lie past its seat's; 0 without a group. */
export const CLASS_GROUP: usize = 12;
// On the present board: the sum of its cards' steps, the offset of its counter, and its score as an f64.
export const CLASS_WAYS_OFFSET: usize = 16;
export const CLASS_COUNTER: usize = 20;
export const CLASS_SCORE: usize = 24;
export const CLASS_BYTES: usize = 32;

// Two columns, which are classes of the last seat. Each field is there twice, side by side.
/** Eight times its class. */
export const COLUMN_CLASS: usize = 0;
export const COLUMN_RANKS: usize = 8;
export const COLUMN_WAYS_OFFSET: usize = 16;
export const COLUMN_COUNTER: usize = 24;
// As f64: its score, and the deals that it has lost and won.
export const COLUMN_SCORE: usize = 32;
export const COLUMN_LOST: usize = 48;
export const COLUMN_WON: usize = 64;
export const COLUMNS_BYTES: usize = 80;
