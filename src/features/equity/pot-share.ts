import { sum } from "../../basics/combinatorics.js";
import { quotient } from "../../engine/stats/fraction.js";
import { endingIndex, type Ledger, splitIndex, WIN } from "./ledger.js";

export interface PotShare {
  /** The mean share of the pot. */
  equity: number;
  squaredDeviations: number;
}

export function endingCount(ledger: Ledger, seat: number, ending: number): number {
  return sum(
    Array.from({ length: ledger.rules }, (_, rule) => ledger.endings[endingIndex(ledger, seat, rule, ending)]),
  );
}

/** Worked out in exact fractions and rounded once. */
export function potShare(ledger: Ledger, seat: number, deals: number): PotShare {
  const wins = BigInt(endingCount(ledger, seat, WIN));
  // The sum of the shares is `shares / scale`, and that of their squares `squares / scale²`.
  let [shares, squares, scale] = [wins, wins, 1n];
  for (let winners = 2; winners <= ledger.seats; winners++) {
    const ties = BigInt(ledger.splits[splitIndex(ledger, seat, winners)]);
    if (ties === 0n) continue;
    const parts = BigInt(winners);
    [shares, squares, scale] = [
      shares * parts + ties * scale,
      squares * parts ** 2n + ties * scale ** 2n,
      scale * parts,
    ];
  }
  const total = BigInt(deals);
  return {
    equity: quotient(shares, scale * total),
    squaredDeviations: quotient(squares * total - shares ** 2n, scale ** 2n * total),
  };
}
