import { countColumns, compareRow, setColumns } from "./columns";
import { COUNTS, RULE_SPAN } from "../../kernel/assembly/layout";
import { CLASS_BYTES, CLASS_COUNTER, CLASS_RANKS, CLASS_SCORE, CLASS_SLOTS, CLASS_WAYS_OFFSET, MAX_SLOTS } from "./records";
import { SEAT_BYTES, SEAT_CLASSES, SEAT_CLASS_COUNT, SEAT_COUNTER, SEAT_DRAWS } from "./records";
import { SEAT_SUITED, SEAT_SUITED_COUNT, SEAT_UNSUITED, ROW_CLASSES, ROW_UNSETTLED, ROW_WEIGHTS } from "./records";
import { SHOWDOWN_NEEDS, SHOWDOWN_NOTHING, SHOWDOWN_SEATS, SHOWDOWN_STEPS, SHOWDOWN_WAYS } from "./records";
import { PROJECTION_MOST_DRAWN, PROJECTION_ROW_COUNT, PROJECTION_ROWS, PROJECTION_SEATS, PROJECTION_SUPPLY } from "./records";

// Counts the showdowns on one class of boards. The showdown's record is at COUNTS. Each row has an f64 for each rank
// class of the last seat: its unsettled deals, which have the board's ranks and are not counted yet.

/**
 * Counts the deals in which some seat has enough cards of the projection's suit. In the first `suitedRows` rows, a seat
 * before the last has enough; in the others, only the last seat can.
 */
export function settleSuited(projection: usize, suitedRows: usize): void {
  const last = lastSeat(projection);
  const suited = load<usize>(last, SEAT_SUITED_COUNT);
  const classes = suitedRows > 0 ? load<usize>(last, SEAT_CLASS_COUNT) : suited;
  findWays(projection);
  scoreSeats(projection, classes);
  setColumns(last, suited, classes);
  const rows = suited > 0 ? load<usize>(projection, PROJECTION_ROW_COUNT) : suitedRows;
  for (let index: usize = 0; index < rows; index++) {
    const row = rowAt(projection, index);
    compareRow(row, load<usize>(row, ROW_WEIGHTS), index < suitedRows);
  }
  countColumns();
}

/**
 * For the rank projection: counts the deals that no suit has settled. The suits have already subtracted theirs from the
 * unsettled deals, so adding all deals leaves just those.
 */
export function settleUnsuited(projection: usize): void {
  const last = lastSeat(projection);
  const classes = load<usize>(last, SEAT_CLASS_COUNT);
  const rows = load<usize>(projection, PROJECTION_ROW_COUNT);
  findWays(projection);
  scoreSeats(projection, classes);
  for (let index: usize = 0; index < rows; index++) addUnsettled(rowAt(projection, index), last);
  // The unsettled deals already include the ways to draw the board, so they are compared as if on a board that needs no
  // cards. That also sets them back to 0.
  memory.fill(COUNTS + SHOWDOWN_NEEDS, 0, MAX_SLOTS);
  findWays(projection);
  scoreSeats(projection, classes);
  setColumns(last, 0, classes);
  for (let index: usize = 0; index < rows; index++) {
    const row = rowAt(projection, index);
    compareRow(row, load<usize>(row, ROW_UNSETTLED), true);
  }
  countColumns();
}

function lastSeat(projection: usize): usize {
  return load<usize>(projection, PROJECTION_SEATS) + SEAT_BYTES * (load<usize>(COUNTS, SHOWDOWN_SEATS) - 1);
}

function rowAt(projection: usize, index: usize): usize {
  return load<usize>(projection, PROJECTION_ROWS) + index * (ROW_CLASSES + 4 * (load<usize>(COUNTS, SHOWDOWN_SEATS) - 1));
}

/**
 * Fills in the ways to draw the board from what the seats leave. Their index has a digit for each slot that the board
 * needs, which is how many cards of that slot the seats have drawn.
 */
function findWays(projection: usize): void {
  const ways = load<usize>(COUNTS, SHOWDOWN_WAYS);
  let bytes: usize = 8;
  store<f64>(ways, 1);
  for (let slot: usize = 0; slot < MAX_SLOTS; slot++) {
    const needed = <i32>load<u8>(COUNTS + slot, SHOWDOWN_NEEDS);
    store<u32>(COUNTS + 4 * slot, needed === 0 ? 0 : bytes, SHOWDOWN_STEPS);
    if (needed === 0) continue;
    const most = load<i32>(projection + 4 * slot, PROJECTION_MOST_DRAWN);
    for (let drawn = most; drawn >= 0; drawn--) {
      const slotWays = choose(load<i32>(projection + 4 * slot, PROJECTION_SUPPLY) - drawn, needed);
      for (let entry = ways; entry < ways + bytes; entry += 8) store<f64>(entry + drawn * bytes, load<f64>(entry) * slotWays);
    }
    bytes *= most + 1;
  }
}

function choose(cards: i32, needed: i32): f64 {
  let ways: f64 = 1;
  for (let taken = 0; taken < needed; taken++) ways = (ways * max(0, cards - taken)) / (taken + 1);
  return ways;
}

/** Scores every class on the present board, but only the first `lastClasses` of the last seat. */
function scoreSeats(projection: usize, lastClasses: usize): void {
  const last = lastSeat(projection);
  for (let seat = load<usize>(projection, PROJECTION_SEATS); seat < last; seat += SEAT_BYTES) scoreSeat(seat, load<usize>(seat, SEAT_CLASS_COUNT));
  scoreSeat(last, lastClasses);
}

function scoreSeat(seat: usize, classes: usize): void {
  const draws = load<usize>(seat, SEAT_DRAWS);
  const unsuited = load<usize>(seat, SEAT_UNSUITED);
  const suited = load<usize>(seat, SEAT_SUITED);
  const suitedCount = load<usize>(seat, SEAT_SUITED_COUNT);
  const firstCounter = load<usize>(seat, SEAT_COUNTER);
  const nothing = load<i32>(COUNTS, SHOWDOWN_NOTHING);
  for (let index: usize = 0, handClass = load<usize>(seat, SEAT_CLASSES); index < classes; index++, handClass += CLASS_BYTES) {
    let waysOffset: u32 = 0;
    for (let card: usize = 0; card < draws; card++) waysOffset += load<u32>(4 * <usize>load<u8>(handClass + card, CLASS_SLOTS), COUNTS + SHOWDOWN_STEPS);
    let strength = load<f64>(unsuited + load<usize>(handClass, CLASS_RANKS));
    if (index < suitedCount && load<f64>(suited + 8 * index) > strength) strength = load<f64>(suited + 8 * index);
    const isNothing = strength === -Infinity;
    const score = isNothing ? 0 : floor(strength * (1.0 / RULE_SPAN));
    const rule = isNothing ? nothing : RULE_SPAN - 1 - <i32>(strength - score * RULE_SPAN);
    store<u32>(handClass, waysOffset, CLASS_WAYS_OFFSET);
    store<u32>(handClass, firstCounter + 8 * rule, CLASS_COUNTER);
    store<f64>(handClass, score, CLASS_SCORE);
  }
}

function addUnsettled(row: usize, last: usize): void {
  let ways = load<usize>(COUNTS, SHOWDOWN_WAYS);
  for (let seat: usize = 0; seat < load<usize>(COUNTS, SHOWDOWN_SEATS) - 1; seat++) ways += load<usize>(load<usize>(row + 4 * seat, ROW_CLASSES), CLASS_WAYS_OFFSET);
  const weights = load<usize>(row, ROW_WEIGHTS);
  const unsettled = load<usize>(row, ROW_UNSETTLED);
  const end = 8 * load<usize>(last, SEAT_CLASS_COUNT);
  for (let entry: usize = 0, handClass = load<usize>(last, SEAT_CLASSES); entry < <usize>end; entry += 8, handClass += CLASS_BYTES) {
    store<f64>(unsettled + entry, load<f64>(unsettled + entry) + load<f64>(weights + entry) * load<f64>(ways + load<usize>(handClass, CLASS_WAYS_OFFSET)));
  }
}
