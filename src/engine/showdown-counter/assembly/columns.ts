import { COUNTS } from "../../kernel/assembly/layout";
import { CLASS_BYTES, CLASS_COUNTER, CLASS_GROUP, CLASS_RANKS, CLASS_SCORE, CLASS_WAYS_OFFSET } from "./records";
import { COLUMN_CLASS, COLUMN_COUNTER, COLUMN_RANKS, COLUMN_SCORE, COLUMN_LOST, COLUMN_WAYS_OFFSET, COLUMN_WON, COLUMNS_BYTES } from "./records";
import { SEAT_CLASSES, SEAT_CLASS_COUNT, ROW_CLASSES, ROW_UNSETTLED } from "./records";
import { SHOWDOWN_COLUMNS, SHOWDOWN_COUNTS, SHOWDOWN_SEATS, SHOWDOWN_WAY_BYTES, SHOWDOWN_WAYS } from "./records";

// Compares a projection's rows with its columns, the last seat's classes. Counts as the showdown evaluator does.

// The columns lie in three blocks: the classes with enough cards of the suit, the others that are as good as one of
// those, and the weaker ones. Most rows beat all of the last block or lose to all of the first, which needs no comparing.
let suitedEnd: usize = 0;
let strongEnd: usize = 0;
let weakEnd: usize = 0;
let lowestSuited: f64 = 0;
let highestWeak: f64 = 0;
/** The scores of the block that was added last. */
let lowest: f64 = 0;
let highest: f64 = 0;

/** Makes columns of a seat's first so many classes, of which the first `suited` have enough cards of the suit. */
export function setColumns(seat: usize, suited: usize, classes: usize): void {
  suitedEnd = addBlock(seat, 0, suited, load<usize>(COUNTS, SHOWDOWN_COLUMNS), -Infinity, Infinity);
  lowestSuited = lowest;
  strongEnd = addBlock(seat, suited, classes, suitedEnd, lowestSuited, Infinity);
  weakEnd = addBlock(seat, suited, classes, strongEnd, -Infinity, lowestSuited);
  highestWeak = highest;
}

/** Adds the classes from `first` to `end` that can go with the board, and score from `least` to below `limit`. Returns where they end. */
function addBlock(seat: usize, first: usize, end: usize, start: usize, least: f64, limit: f64): usize {
  let low = f64x2.splat(Infinity);
  let high = f64x2.splat(-Infinity);
  const ways = load<usize>(COUNTS, SHOWDOWN_WAYS);
  let count: usize = 0;
  for (let index = first, handClass = load<usize>(seat, SEAT_CLASSES) + first * CLASS_BYTES; index < end; index++, handClass += CLASS_BYTES) {
    const score = load<f64>(handClass, CLASS_SCORE);
    if (score < least || score >= limit) continue;
    low = f64x2.pmin(low, f64x2.splat(score));
    high = f64x2.pmax(high, f64x2.splat(score));
    const pair = start + (count >> 1) * COLUMNS_BYTES;
    const column = pair + 4 * (count & 1);
    store<u32>(column, 8 * index, COLUMN_CLASS);
    store<u32>(column, load<u32>(handClass, CLASS_RANKS), COLUMN_RANKS);
    store<u32>(column, load<u32>(handClass, CLASS_WAYS_OFFSET), COLUMN_WAYS_OFFSET);
    store<u32>(column, load<u32>(handClass, CLASS_COUNTER), COLUMN_COUNTER);
    store<f64>(pair + 8 * (count & 1), score, COLUMN_SCORE);
    // The next class overwrites one that holds a card of the board.
    count += <usize>(load<u64>(ways + load<usize>(handClass, CLASS_WAYS_OFFSET)) !== 0);
  }
  lowest = f64x2.extract_lane(low, 0);
  highest = f64x2.extract_lane(high, 0);
  const pair = start + (count >> 1) * COLUMNS_BYTES;
  if ((count & 1) === 0) return pair;
  // The class after the last has no weight.
  store<u32>(pair, 8 * load<u32>(seat, SEAT_CLASS_COUNT), COLUMN_CLASS + 4);
  store<u32>(pair, 0, COLUMN_RANKS + 4);
  store<u32>(pair, 0, COLUMN_WAYS_OFFSET + 4);
  return pair + COLUMNS_BYTES;
}

/** Compares a row with all the columns, or only the suited ones, and subtracts those deals from its unsettled deals. */
export function compareRow(row: usize, weights: usize, usesAll: bool): void {
  const classesEnd = row + 4 * (load<usize>(COUNTS, SHOWDOWN_SEATS) - 1);
  let ways = load<usize>(COUNTS, SHOWDOWN_WAYS);
  let best: f64 = -Infinity;
  let winners: usize = 0;
  for (let seat = row; seat < classesEnd; seat += 4) {
    const handClass = load<usize>(seat, ROW_CLASSES);
    const score = load<f64>(handClass, CLASS_SCORE);
    ways += load<usize>(handClass, CLASS_WAYS_OFFSET);
    if (score > best) winners = 0;
    if (score > best) best = score;
    winners += <usize>(score === best);
  }
  if (load<u64>(ways) === 0) return;

  const counts = load<usize>(COUNTS, SHOWDOWN_COUNTS);
  const wayBytes = load<usize>(COUNTS, SHOWDOWN_WAY_BYTES);
  const unsettled = load<usize>(row, ROW_UNSETTLED);
  const bests = f64x2.splat(best);
  const first = load<usize>(COUNTS, SHOWDOWN_COLUMNS);
  const last = usesAll ? weakEnd : suitedEnd;
  const start = best < lowestSuited ? suitedEnd : first;
  const end = usesAll && best > highestWeak ? strongEnd : last;
  let beaten = inline.always(addDecided(weights, ways, unsettled, first, start, COLUMN_WON));
  let ahead = inline.always(addDecided(weights, ways, unsettled, end, last, COLUMN_LOST));
  let tied: f64 = 0;
  for (let pair = start; pair < end; pair += COLUMNS_BYTES) {
    let deals = inline.always(takeDeals(weights, ways, unsettled, pair));
    const scores = v128.load(pair, COLUMN_SCORE);
    const ties = v128.and(deals, f64x2.eq(scores, bests));
    if (v128.any_true(ties)) {
      add(counts + (winners + 1) * wayBytes + load<usize>(pair, COLUMN_COUNTER), f64x2.extract_lane(ties, 0));
      add(counts + (winners + 1) * wayBytes + load<usize>(pair, COLUMN_COUNTER + 4), f64x2.extract_lane(ties, 1));
      tied += total(ties);
      deals = f64x2.sub(deals, ties);
    }
    const wins = v128.and(deals, f64x2.gt(scores, bests));
    const losses = f64x2.sub(deals, wins);
    v128.store(pair, f64x2.add(v128.load(pair, COLUMN_LOST), losses), COLUMN_LOST);
    v128.store(pair, f64x2.add(v128.load(pair, COLUMN_WON), wins), COLUMN_WON);
    ahead = f64x2.add(ahead, losses);
    beaten = f64x2.add(beaten, wins);
  }

  for (let seat = row; seat < classesEnd; seat += 4) {
    const handClass = load<usize>(seat, ROW_CLASSES);
    const counter = counts + load<usize>(handClass, CLASS_COUNTER);
    // The offset of the seat's counter for the deals in which the last seat loses.
    const shared = load<f64>(handClass, CLASS_SCORE) === best ? winners * wayBytes : 0;
    countSeat(counter, shared, total(ahead), total(beaten), tied);
    if (load<usize>(handClass, CLASS_GROUP) !== 0) countSeat(counter + load<usize>(handClass, CLASS_GROUP), shared, total(ahead), total(beaten), tied);
  }
}

/** For columns that all win or all lose, which `field` says. Returns their deals, in two parts. */
function addDecided(weights: usize, ways: usize, unsettled: usize, start: usize, end: usize, field: usize): v128 {
  let all = f64x2.splat(0);
  for (let pair = start; pair < end; pair += COLUMNS_BYTES) {
    const deals = inline.always(takeDeals(weights, ways, unsettled, pair));
    v128.store(pair + field, f64x2.add(v128.load(pair + field), deals));
    all = f64x2.add(all, deals);
  }
  return all;
}

function takeDeals(weights: usize, ways: usize, unsettled: usize, pair: usize): v128 {
  const deals = f64x2.mul(
    gather(weights + load<usize>(pair, COLUMN_CLASS), weights + load<usize>(pair, COLUMN_CLASS + 4)),
    gather(ways + load<usize>(pair, COLUMN_WAYS_OFFSET), ways + load<usize>(pair, COLUMN_WAYS_OFFSET + 4)),
  );
  subtract(unsettled + load<usize>(pair, COLUMN_RANKS), f64x2.extract_lane(deals, 0));
  subtract(unsettled + load<usize>(pair, COLUMN_RANKS + 4), f64x2.extract_lane(deals, 1));
  return deals;
}

function countSeat(counter: usize, shared: usize, ahead: f64, beaten: f64, tied: f64): void {
  add(counter + shared, ahead);
  add(counter, beaten);
  add(shared === 0 ? counter : counter + shared + load<usize>(COUNTS, SHOWDOWN_WAY_BYTES), tied);
}

/** Adds the last seat's wins and losses to the counters, and clears them in the columns. */
export function countColumns(): void {
  const counts = load<usize>(COUNTS, SHOWDOWN_COUNTS);
  const wins = counts + load<usize>(COUNTS, SHOWDOWN_WAY_BYTES);
  for (let pair = load<usize>(COUNTS, SHOWDOWN_COLUMNS); pair < weakEnd; pair += COLUMNS_BYTES) {
    const won = v128.load(pair, COLUMN_WON);
    const lost = v128.load(pair, COLUMN_LOST);
    add(counts + load<usize>(pair, COLUMN_COUNTER), f64x2.extract_lane(lost, 0));
    add(wins + load<usize>(pair, COLUMN_COUNTER), f64x2.extract_lane(won, 0));
    add(counts + load<usize>(pair, COLUMN_COUNTER + 4), f64x2.extract_lane(lost, 1));
    add(wins + load<usize>(pair, COLUMN_COUNTER + 4), f64x2.extract_lane(won, 1));
    v128.store(pair, f64x2.splat(0), COLUMN_LOST);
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
