import type { Outcome, Scorer } from "../scorer/scorer.js";
import type { Showdown } from "./showdown.js";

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

export function addLedger(ledger: Ledger, part: Ledger): void {
  for (let index = 0; index < part.endings.length; index++) ledger.endings[index] += part.endings[index];
  for (let index = 0; index < part.splits.length; index++) ledger.splits[index] += part.splits[index];
}

/** Enters `deals` deals in which the seats have the outcomes from `outcomes[start]` on. Only scores are compared. */
export function settle(
  ledger: Ledger,
  { scores, rules }: Scorer,
  outcomes: Int32Array,
  start: number,
  deals: number,
): void {
  const { seats, endings } = ledger;
  let best = 0;
  for (let seat = 0; seat < seats; seat++) best = Math.max(best, scores[outcomes[start + seat]]);
  let winners = 0;
  for (let seat = 0; seat < seats; seat++) winners += Number(scores[outcomes[start + seat]] === best);
  const winnersEnding = winners === 1 ? WIN : TIE;
  for (let seat = 0; seat < seats; seat++) {
    const outcome: Outcome = outcomes[start + seat];
    const hasBest = Number(scores[outcome] === best);
    endings[endingIndex(ledger, seat, rules[outcome], hasBest * winnersEnding)] += deals;
    if (winners > 1) ledger.splits[splitIndex(ledger, seat, winners)] += hasBest * deals;
  }
}
