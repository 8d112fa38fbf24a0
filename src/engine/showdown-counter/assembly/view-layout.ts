// The records with which the kernel plays the class counter's showdowns, as offsets. A field is a u32 unless it says
// otherwise. ../board-player.ts writes them, and ../table-view.ts says what views, rows and slots are.
// A strength is as in layout.ts, but an f64, and Nothing has -Infinity.

export const MAX_SLOTS: usize = 32;
export const MAX_CLASS_DRAWS: usize = 8;

// The table of players.
export const TABLE_SEATS: usize = 0;
export const TABLE_NOTHING: usize = 4;
/** The address of an f64 counter for each way to share the pot and each row of the tally; and the bytes from one way to the next. */
export const TABLE_COUNTS: usize = 8;
export const TABLE_WAY_BYTES: usize = 12;
/** The addresses of room for the ways to draw the board, and for the columns. */
export const TABLE_WAYS: usize = 16;
export const TABLE_COLUMNS: usize = 20;
/** A byte for each slot: the cards that the present board draws. */
export const TABLE_NEEDS: usize = 32;
/** For each slot: what one card of it, held by a seat, adds to an address among the ways. */
export const TABLE_STEPS: usize = TABLE_NEEDS + MAX_SLOTS;
export const TABLE_BYTES: usize = TABLE_STEPS + 4 * MAX_SLOTS;

// A view.
/** The address of its seats' records. */
export const VIEW_SEATS: usize = 0;
/** The address of its rows. A row has the address of its weights, that of its rest, and that of a class for each seat but the last. */
export const VIEW_ROWS: usize = 4;
export const VIEW_ROW_COUNT: usize = 8;
/** For each slot: its cards in the pool, and the most that the seats draw. */
export const VIEW_SUPPLY: usize = 16;
export const VIEW_MOST_DRAWN: usize = VIEW_SUPPLY + 4 * MAX_SLOTS;
export const VIEW_BYTES: usize = VIEW_MOST_DRAWN + 4 * MAX_SLOTS;
export const ROW_WEIGHTS: usize = 0;
export const ROW_REST: usize = 4;
export const ROW_CLASSES: usize = 8;

// A seat in a view.
/** The address of its classes' records, and how many there are. */
export const PLAYER_CLASSES: usize = 0;
export const PLAYER_COUNT: usize = 4;
export const PLAYER_DRAWS: usize = 8;
/** The offset of its first counter. */
export const PLAYER_COUNTER: usize = 12;
/** The address of a strength for each class of the view of no suit. */
export const PLAYER_UNSUITED: usize = 16;
/** The address of a strength for each of its first classes, which have cards enough of the suit; and how many those are. */
export const PLAYER_SUITED: usize = 20;
export const PLAYER_SUITED_COUNT: usize = 24;
export const PLAYER_BYTES: usize = 32;

// A class of hands.
/** A byte for each drawn card. */
export const CLASS_SLOTS: usize = 0;
/** Eight times its class in the view of no suit. */
export const CLASS_RANKS: usize = 8;
/** How far its group's counters lie past its seat's; 0 without a group. */
export const CLASS_GROUP: usize = 12;
// On the present board: the sum of its cards' steps, the offset of its counter, and its score as an f64.
export const CLASS_USE: usize = 16;
export const CLASS_COUNTER: usize = 20;
export const CLASS_SCORE: usize = 24;
export const CLASS_BYTES: usize = 32;

// Two columns, which are classes of the last seat. Each field is there twice, side by side.
/** Eight times its class. */
export const COLUMN_CLASS: usize = 0;
export const COLUMN_RANKS: usize = 8;
export const COLUMN_USE: usize = 16;
export const COLUMN_COUNTER: usize = 24;
// As f64: its score, and the deals that it has lost and won.
export const COLUMN_SCORE: usize = 32;
export const COLUMN_LOST: usize = 48;
export const COLUMN_WON: usize = 64;
export const COLUMNS_BYTES: usize = 80;
