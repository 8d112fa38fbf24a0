import { countColumns, playRow, setColumns } from "./columns";
import { COUNTS, RULE_SPAN } from "../../kernel/assembly/layout";
import { CLASS_BYTES, CLASS_COUNTER, CLASS_RANKS, CLASS_SCORE, CLASS_SLOTS, CLASS_USE, MAX_SLOTS } from "./view-layout";
import { PLAYER_BYTES, PLAYER_CLASSES, PLAYER_COUNT, PLAYER_COUNTER, PLAYER_DRAWS } from "./view-layout";
import { PLAYER_SUITED, PLAYER_SUITED_COUNT, PLAYER_UNSUITED, ROW_CLASSES, ROW_REST, ROW_WEIGHTS } from "./view-layout";
import { TABLE_NEEDS, TABLE_NOTHING, TABLE_SEATS, TABLE_STEPS, TABLE_WAYS } from "./view-layout";
import { VIEW_MOST_DRAWN, VIEW_ROW_COUNT, VIEW_ROWS, VIEW_SEATS, VIEW_SUPPLY } from "./view-layout";

// Plays a class of boards, for the class counter's showdowns. The table's record is at COUNTS. A row's rest has an f64
// for each class of the last seat's ranks: the deals on the present ranks that are still to be settled.

/** Settles the deals in which some seat has cards enough of the view's suit. In the first `suitedRows`, not only the last seat can. */
export function settleSuited(view: usize, suitedRows: usize): void {
  const last = lastSeat(view);
  const suited = load<usize>(last, PLAYER_SUITED_COUNT);
  const classes = suitedRows > 0 ? load<usize>(last, PLAYER_COUNT) : suited;
  findWays(view);
  scoreSeats(view, classes);
  setColumns(last, suited, classes);
  const rows = suited > 0 ? load<usize>(view, VIEW_ROW_COUNT) : suitedRows;
  for (let index: usize = 0; index < rows; index++) {
    const row = rowAt(view, index);
    playRow(row, load<usize>(row, ROW_WEIGHTS), index < suitedRows);
  }
  countColumns();
}

/** For the view of no suit: adds all the deals to the rest, which the suits have left below 0, and settles that. */
export function settleRest(view: usize): void {
  const last = lastSeat(view);
  const classes = load<usize>(last, PLAYER_COUNT);
  const rows = load<usize>(view, VIEW_ROW_COUNT);
  findWays(view);
  scoreSeats(view, classes);
  for (let index: usize = 0; index < rows; index++) addToRest(rowAt(view, index), last);
  // The rest is weighed already, so it is played on a board that needs no cards. Playing it also clears it.
  memory.fill(COUNTS + TABLE_NEEDS, 0, MAX_SLOTS);
  findWays(view);
  scoreSeats(view, classes);
  setColumns(last, 0, classes);
  for (let index: usize = 0; index < rows; index++) {
    const row = rowAt(view, index);
    playRow(row, load<usize>(row, ROW_REST), true);
  }
  countColumns();
}

function lastSeat(view: usize): usize {
  return load<usize>(view, VIEW_SEATS) + PLAYER_BYTES * (load<usize>(COUNTS, TABLE_SEATS) - 1);
}

function rowAt(view: usize, index: usize): usize {
  return load<usize>(view, VIEW_ROWS) + index * (ROW_CLASSES + 4 * (load<usize>(COUNTS, TABLE_SEATS) - 1));
}

/**
 * Fills in the ways to draw the board from what the seats leave. Their index has a digit for each slot that the board
 * needs, which is how many cards of that slot the seats have drawn.
 */
function findWays(view: usize): void {
  const ways = load<usize>(COUNTS, TABLE_WAYS);
  let bytes: usize = 8;
  store<f64>(ways, 1);
  for (let slot: usize = 0; slot < MAX_SLOTS; slot++) {
    const needed = <i32>load<u8>(COUNTS + slot, TABLE_NEEDS);
    store<u32>(COUNTS + 4 * slot, needed === 0 ? 0 : bytes, TABLE_STEPS);
    if (needed === 0) continue;
    const most = load<i32>(view + 4 * slot, VIEW_MOST_DRAWN);
    for (let drawn = most; drawn >= 0; drawn--) {
      const own = choose(load<i32>(view + 4 * slot, VIEW_SUPPLY) - drawn, needed);
      for (let entry = ways; entry < ways + bytes; entry += 8) store<f64>(entry + drawn * bytes, load<f64>(entry) * own);
    }
    bytes *= most + 1;
  }
}

function choose(cards: i32, needed: i32): f64 {
  let ways: f64 = 1;
  for (let taken = 0; taken < needed; taken++) ways = (ways * max(0, cards - taken)) / (taken + 1);
  return ways;
}

/** Works out every class on the present board, but of the last seat only the first so many. */
function scoreSeats(view: usize, lastClasses: usize): void {
  const last = lastSeat(view);
  for (let seat = load<usize>(view, VIEW_SEATS); seat < last; seat += PLAYER_BYTES) scoreSeat(seat, load<usize>(seat, PLAYER_COUNT));
  scoreSeat(last, lastClasses);
}

function scoreSeat(seat: usize, classes: usize): void {
  const draws = load<usize>(seat, PLAYER_DRAWS);
  const unsuited = load<usize>(seat, PLAYER_UNSUITED);
  const suited = load<usize>(seat, PLAYER_SUITED);
  const suitedCount = load<usize>(seat, PLAYER_SUITED_COUNT);
  const firstCounter = load<usize>(seat, PLAYER_COUNTER);
  const nothing = load<i32>(COUNTS, TABLE_NOTHING);
  for (let index: usize = 0, own = load<usize>(seat, PLAYER_CLASSES); index < classes; index++, own += CLASS_BYTES) {
    let use: u32 = 0;
    for (let card: usize = 0; card < draws; card++) use += load<u32>(4 * <usize>load<u8>(own + card, CLASS_SLOTS), COUNTS + TABLE_STEPS);
    let strength = load<f64>(unsuited + load<usize>(own, CLASS_RANKS));
    if (index < suitedCount && load<f64>(suited + 8 * index) > strength) strength = load<f64>(suited + 8 * index);
    const isNothing = strength === -Infinity;
    const score = isNothing ? 0 : floor(strength * (1.0 / RULE_SPAN));
    const rule = isNothing ? nothing : RULE_SPAN - 1 - <i32>(strength - score * RULE_SPAN);
    store<u32>(own, use, CLASS_USE);
    store<u32>(own, firstCounter + 8 * rule, CLASS_COUNTER);
    store<f64>(own, score, CLASS_SCORE);
  }
}

function addToRest(row: usize, last: usize): void {
  let ways = load<usize>(COUNTS, TABLE_WAYS);
  for (let seat: usize = 0; seat < load<usize>(COUNTS, TABLE_SEATS) - 1; seat++) ways += load<usize>(load<usize>(row + 4 * seat, ROW_CLASSES), CLASS_USE);
  const weights = load<usize>(row, ROW_WEIGHTS);
  const rest = load<usize>(row, ROW_REST);
  const end = 8 * load<usize>(last, PLAYER_COUNT);
  for (let entry: usize = 0, own = load<usize>(last, PLAYER_CLASSES); entry < <usize>end; entry += 8, own += CLASS_BYTES) {
    store<f64>(rest + entry, load<f64>(rest + entry) + load<f64>(weights + entry) * load<f64>(ways + load<usize>(own, CLASS_USE)));
  }
}
