import { evaluate } from "./driver";
import { BATCH, MULTISETS, OUTCOMES, OWN_PILE, SEAT_BYTES, SEAT_ENTRIES, SEATS, SUITED, SUITS } from "./layout";
import { add } from "./settle";
import { suitEntry } from "./strength";

// A hand of own cards and a board, as PileTables scores it. An entry of the board has a row of u16 outcomes, and an
// entry of the own cards has its choices: u16 places in such a row, from 1. Either starts with 0 until it is filled.

const BOARD = SEATS + SEAT_BYTES;

let choices: usize = 0;
let choiceCount = 0;
let rows: usize = 0;
let rowLength = 0;

/** `newChoices` and `newRows` are where entry 0 would lie. */
export function configurePiles(newChoices: usize, newChoiceCount: i32, newRows: usize, newRowLength: i32): void {
  choices = newChoices;
  choiceCount = newChoiceCount;
  rows = newRows;
  rowLength = newRowLength;
}

/** Counts the outcomes of a batch whose two piles have been read. A rejected hand counts as outcome 0. */
export function settlePiles(ownSize: i32, boardSize: i32, faceShift: i32): void {
  if (choiceCount === 6) inline.always(findUnsuited(6));
  else inline.always(findUnsuited(choiceCount));
  for (let first: usize = 0; first < BATCH; first += 16) {
    const both = v128.and(v128.load(first, SUITS), v128.load(first, SUITS + OWN_PILE));
    const lanes = i8x16.bitmask(i8x16.ne(both, i8x16.splat(0))) & load<u16>(first >> 3, SUITED);
    for (let bits = lanes; bits !== 0; bits &= bits - 1) improveBySuit(first + <usize>ctz(bits), ownSize, boardSize, faceShift);
  }
  for (let lane: usize = 0; lane < BATCH; lane++) add(load<u16>(2 * lane, OUTCOMES), 1);
}

function findUnsuited(count: i32): void {
  const ownEntries = <usize>load<u32>(SEATS, SEAT_ENTRIES);
  const boardEntries = <usize>load<u32>(BOARD, SEAT_ENTRIES);
  for (let lane: usize = 0; lane < BATCH; lane++) {
    const board = load<u32>(4 * lane, MULTISETS);
    const outcome = inline.always(best(ownEntries + load<u32>(4 * lane, MULTISETS + OWN_PILE), boardEntries + board, count));
    store<u16>(2 * lane, select(outcome, 0, board !== 0), OUTCOMES);
  }
}

function improveBySuit(lane: usize, ownSize: i32, boardSize: i32, faceShift: i32): void {
  for (let suits = <i32>(load<u8>(lane, SUITS) & load<u8>(lane, SUITS + OWN_PILE)); suits !== 0; suits &= suits - 1) {
    const ownEntry = inline.always(suitEntry(SEATS, lane + OWN_PILE, ownSize, ctz(suits), faceShift));
    const board = inline.always(suitEntry(BOARD, lane, boardSize, ctz(suits), faceShift));
    store<u16>(2 * lane, max(<i32>load<u16>(2 * lane, OUTCOMES), inline.always(best(ownEntry, board, choiceCount))), OUTCOMES);
  }
}

function best(ownEntry: usize, board: usize, count: i32): i32 {
  const list = choices + 2 * ownEntry * count;
  const row = rows + 2 * board * rowLength;
  if (load<u16>(list) === 0) evaluate(ownEntry);
  if (load<u16>(row) === 0) evaluate(board);
  // Vectors have a maximum without a branch, which the processor could not predict. Two of four is written out.
  let outcome = count === 6 ? i16x8.max_u(inline.always(bestOfThree(row, list)), inline.always(bestOfThree(row, list + 6))) : i16x8.splat(0);
  for (let choice = 0; choice < count && count !== 6; choice++) outcome = i16x8.max_u(outcome, chosen(row, list + 2 * choice));
  return i16x8.extract_lane_u(outcome, 0);
}

function bestOfThree(row: usize, list: usize): v128 {
  return i16x8.max_u(i16x8.max_u(chosen(row, list), chosen(row, list + 2)), chosen(row, list + 4));
}

function chosen(row: usize, choice: usize): v128 {
  return v128.load16_splat(row - 2 + 2 * <usize>load<u16>(choice));
}
