import type { Scorer } from "../../engine/scorer/scorer.js";
import type { Showdown } from "./showdown.js";

// The kernel's settle.ts counts with the same numbers and indices.
export const LOSS = 0;
export const WIN = 1;
export const TIE = 2;
const ENDINGS = 3;

/** Counts of deals. Whole numbers only, ties included: a sum of pot shares would depend on the order of threads. */
export interface Ledger {
  seats: number;
  /** The game's, and Nothing. */
  rules: number;
  /** At `endingIndex`. */
  endings: Float64Array;
  /** At `splitIndex`. */
  splits: Float64Array;
}

export function emptyLedger({ game, seats: { length: seats } }: Showdown): Ledger {
  const rules = game.rules.length + 1;
  return {
    seats,
    rules,
    endings: new Float64Array(seats * rules * ENDINGS),
    splits: new Float64Array(seats * (seats + 1)),
  };
}

/** The deals in which a seat ends with a rule, and loses, wins or ties. */
export function endingIndex({ rules }: Ledger, seat: number, rule: number, ending: number): number {
  return (seat * rules + rule) * ENDINGS + ending;
}

/** The deals in which a seat is one of `winners` who tie. */
export function splitIndex({ seats }: Ledger, seat: number, winners: number): number {
  return seat * (seats + 1) + winners;
}

export function addLedger(ledger: Ledger, part: Record<"endings" | "splits", ArrayLike<number>>): void {
  for (let index = 0; index < part.endings.length; index++) ledger.endings[index] += part.endings[index];
  for (let index = 0; index < part.splits.length; index++) ledger.splits[index] += part.splits[index];
}

/** Enters a deal in which the seats have these outcomes. Only scores are compared. */
export function settle(ledger: Ledger, { scores, rules }: Scorer, outcomes: Int32Array): void {
  const { seats, endings } = ledger;
  let best = -1;
  let winners = 0;
  for (let seat = 0; seat < seats; seat++) {
    const score = scores[outcomes[seat]];
    if (score === best) winners++;
    else if (score > best) {
      best = score;
      winners = 1;
    }
  }
  for (let seat = 0; seat < seats; seat++) {
    const ending = scores[outcomes[seat]] < best ? LOSS : winners === 1 ? WIN : TIE;
    endings[endingIndex(ledger, seat, rules[outcomes[seat]], ending)]++;
    if (ending === TIE) ledger.splits[splitIndex(ledger, seat, winners)]++;
  }
}
