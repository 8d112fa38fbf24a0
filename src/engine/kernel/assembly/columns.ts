import { SUMS } from "./layout";

// For the class counter's showdowns: the loop of playPlainly in ../column-player.ts, two columns at a time.

let classes: usize = 0;
let rankClasses: usize = 0;
let uses: usize = 0;
let scores: usize = 0;
let played: usize = 0;
let won: usize = 0;

/** The addresses of the columns' arrays. */
export function configureColumns(newClasses: usize, newRankClasses: usize, newUses: usize, newScores: usize, newPlayed: usize, newWon: usize): void {
  classes = newClasses;
  rankClasses = newRankClasses;
  uses = newUses;
  scores = newScores;
  played = newPlayed;
  won = newWon;
}

/** The first four are the addresses of arrays of f64. The count of columns is even. */
export function playColumns(weights: usize, ways: usize, rest: usize, tied: usize, best: f64, columns: i32): void {
  // Locals stay in registers, and globals do not.
  const classAt = classes, rankClassAt = rankClasses, useAt = uses, scoreAt = scores, playedAt = played, wonAt = won;
  const bests = f64x2.splat(best);
  let all = f64x2.splat(0);
  let allWins = all;
  let allTies = all;
  for (let index: usize = 0; index < <usize>(4 * columns); index += 8) {
    const deals = f64x2.mul(gather(weights, classAt + index), gather(ways, useAt + index));
    subtract(rest + 8 * load<u32>(rankClassAt + index), f64x2.extract_lane(deals, 0));
    subtract(rest + 8 * load<u32>(rankClassAt + index, 4), f64x2.extract_lane(deals, 1));
    const score = v128.load(scoreAt + 2 * index);
    const wins = v128.and(deals, f64x2.gt(score, bests));
    const ties = v128.and(deals, f64x2.eq(score, bests));
    addTo(playedAt + 2 * index, deals);
    addTo(wonAt + 2 * index, wins);
    addTo(tied + 2 * index, ties);
    all = f64x2.add(all, deals);
    allWins = f64x2.add(allWins, wins);
    allTies = f64x2.add(allTies, ties);
  }
  store<f64>(SUMS, total(all));
  store<f64>(SUMS + 8, total(allWins));
  store<f64>(SUMS + 16, total(allTies));
}

function gather(table: usize, indices: usize): v128 {
  return v128.load64_lane(table + 8 * load<u32>(indices, 4), v128.load64_zero(table + 8 * load<u32>(indices)), 1);
}

function subtract(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) - amount);
}

function addTo(address: usize, amounts: v128): void {
  v128.store(address, f64x2.add(v128.load(address), amounts));
}

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}
