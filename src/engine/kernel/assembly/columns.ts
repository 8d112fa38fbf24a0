import { COUNTS } from "./layout";
import { CLASS_BYTES, CLASS_COUNTER, CLASS_GROUP, CLASS_RANKS, CLASS_SCORE, CLASS_USE } from "./view-layout";
import { COLUMN_CLASS, COLUMN_COUNTER, COLUMN_RANKS, COLUMN_SCORE, COLUMN_UNTIED, COLUMN_USE, COLUMN_WON, COLUMNS_BYTES } from "./view-layout";
import { PLAYER_CLASSES, PLAYER_COUNT, ROW_CLASSES, ROW_REST } from "./view-layout";
import { TABLE_COLUMNS, TABLE_COUNTS, TABLE_SEATS, TABLE_WAY_BYTES, TABLE_WAYS } from "./view-layout";

// Plays the rows of a view against the last seat's classes, and counts as the showdown evaluator does.

/** From the address `start` on, adds the seat's classes from `first` to `end` that can go with the board. Returns where they end. */
export function addColumns(seat: usize, first: usize, end: usize, start: usize): usize {
  const ways = load<usize>(COUNTS, TABLE_WAYS);
  let count: usize = 0;
  for (let index = first, own = load<usize>(seat, PLAYER_CLASSES) + first * CLASS_BYTES; index < end; index++, own += CLASS_BYTES) {
    const pair = start + (count >> 1) * COLUMNS_BYTES;
    const column = pair + 4 * (count & 1);
    store<u32>(column, 8 * index, COLUMN_CLASS);
    store<u32>(column, load<u32>(own, CLASS_RANKS), COLUMN_RANKS);
    store<u32>(column, load<u32>(own, CLASS_USE), COLUMN_USE);
    store<u32>(column, load<u32>(own, CLASS_COUNTER), COLUMN_COUNTER);
    store<f64>(pair + 8 * (count & 1), load<f64>(own, CLASS_SCORE), COLUMN_SCORE);
    // The next class overwrites one that holds a card of the board.
    count += <usize>(load<u64>(ways + load<usize>(own, CLASS_USE)) !== 0);
  }
  const pair = start + (count >> 1) * COLUMNS_BYTES;
  if ((count & 1) === 0) return pair;
  // The class after the last has no weight.
  store<u32>(pair, 8 * load<u32>(seat, PLAYER_COUNT), COLUMN_CLASS + 4);
  store<u32>(pair, 0, COLUMN_RANKS + 4);
  store<u32>(pair, 0, COLUMN_USE + 4);
  return pair + COLUMNS_BYTES;
}

/** Plays a row against the columns up to the address `end`, and takes those deals off its rest. */
export function playRow(row: usize, weights: usize, end: usize): void {
  const classesEnd = row + 4 * (load<usize>(COUNTS, TABLE_SEATS) - 1);
  let ways = load<usize>(COUNTS, TABLE_WAYS);
  let best: f64 = -Infinity;
  let winners: usize = 0;
  for (let seat = row; seat < classesEnd; seat += 4) {
    const own = load<usize>(seat, ROW_CLASSES);
    const score = load<f64>(own, CLASS_SCORE);
    ways += load<usize>(own, CLASS_USE);
    if (score > best) winners = 0;
    if (score > best) best = score;
    winners += <usize>(score === best);
  }
  if (load<u64>(ways) === 0) return;

  const counts = load<usize>(COUNTS, TABLE_COUNTS);
  const wayBytes = load<usize>(COUNTS, TABLE_WAY_BYTES);
  const rest = load<usize>(row, ROW_REST);
  const bests = f64x2.splat(best);
  let untied = f64x2.splat(0);
  let beaten = untied;
  let tied: f64 = 0;
  for (let pair = load<usize>(COUNTS, TABLE_COLUMNS); pair < end; pair += COLUMNS_BYTES) {
    let deals = f64x2.mul(
      gather(weights + load<usize>(pair, COLUMN_CLASS), weights + load<usize>(pair, COLUMN_CLASS + 4)),
      gather(ways + load<usize>(pair, COLUMN_USE), ways + load<usize>(pair, COLUMN_USE + 4)),
    );
    subtract(rest + load<usize>(pair, COLUMN_RANKS), f64x2.extract_lane(deals, 0));
    subtract(rest + load<usize>(pair, COLUMN_RANKS + 4), f64x2.extract_lane(deals, 1));
    const scores = v128.load(pair, COLUMN_SCORE);
    const ties = v128.and(deals, f64x2.eq(scores, bests));
    if (v128.any_true(ties)) {
      add(counts + (winners + 1) * wayBytes + load<usize>(pair, COLUMN_COUNTER), f64x2.extract_lane(ties, 0));
      add(counts + (winners + 1) * wayBytes + load<usize>(pair, COLUMN_COUNTER + 4), f64x2.extract_lane(ties, 1));
      tied += total(ties);
      deals = f64x2.sub(deals, ties);
    }
    const wins = v128.and(deals, f64x2.gt(scores, bests));
    v128.store(pair, f64x2.add(v128.load(pair, COLUMN_UNTIED), deals), COLUMN_UNTIED);
    v128.store(pair, f64x2.add(v128.load(pair, COLUMN_WON), wins), COLUMN_WON);
    untied = f64x2.add(untied, deals);
    beaten = f64x2.add(beaten, wins);
  }

  for (let seat = row; seat < classesEnd; seat += 4) {
    const own = load<usize>(seat, ROW_CLASSES);
    const counter = counts + load<usize>(own, CLASS_COUNTER);
    // Where the seat counts until the last one ties or wins.
    const shared = load<f64>(own, CLASS_SCORE) === best ? winners * wayBytes : 0;
    countSeat(counter, shared, total(untied), total(beaten), tied);
    if (load<usize>(own, CLASS_GROUP) !== 0) countSeat(counter + load<usize>(own, CLASS_GROUP), shared, total(untied), total(beaten), tied);
  }
}

function countSeat(counter: usize, shared: usize, untied: f64, beaten: f64, tied: f64): void {
  add(counter + shared, untied - beaten);
  add(counter, beaten);
  add(shared === 0 ? counter : counter + shared + load<usize>(COUNTS, TABLE_WAY_BYTES), tied);
}

/** Enters the columns' own wins and losses, and clears them. */
export function countColumns(end: usize): void {
  const counts = load<usize>(COUNTS, TABLE_COUNTS);
  const wins = counts + load<usize>(COUNTS, TABLE_WAY_BYTES);
  for (let pair = load<usize>(COUNTS, TABLE_COLUMNS); pair < end; pair += COLUMNS_BYTES) {
    const won = v128.load(pair, COLUMN_WON);
    const lost = f64x2.sub(v128.load(pair, COLUMN_UNTIED), won);
    add(counts + load<usize>(pair, COLUMN_COUNTER), f64x2.extract_lane(lost, 0));
    add(wins + load<usize>(pair, COLUMN_COUNTER), f64x2.extract_lane(won, 0));
    add(counts + load<usize>(pair, COLUMN_COUNTER + 4), f64x2.extract_lane(lost, 1));
    add(wins + load<usize>(pair, COLUMN_COUNTER + 4), f64x2.extract_lane(won, 1));
    v128.store(pair, f64x2.splat(0), COLUMN_UNTIED);
    v128.store(pair, f64x2.splat(0), COLUMN_WON);
  }
}

function gather(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

function add(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) + amount);
}

function subtract(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) - amount);
}

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}
