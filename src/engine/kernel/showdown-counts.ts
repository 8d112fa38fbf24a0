import { addCount, type Tally, tallyOfCounters } from "../tally.js";

// The counters of assembly/settle.ts. `rules` counts Nothing too.

export function showdownCounters(seats: number, rules: number): number {
  return seats === 2 ? 4 * rules * rules : (seats + 1) * seats * rules;
}

/** Takes out the candidates that were rejected, which look like a tie of all the seats with the first rule. */
export function dropRejected(counts: Uint32Array, seats: number, rules: number, rejected: number): void {
  if (seats === 2) counts[3 * rules * rules] -= rejected;
  else for (let seat = 0; seat < seats; seat++) counts[(seats * seats + seat) * rules] -= rejected;
}

/** As the showdown evaluator would have it. */
export function showdownTally(counts: Uint32Array, seats: number, rules: number): Tally {
  if (seats !== 2) return tallyOfCounters(counts, seats * rules);
  const tally: Tally = [];
  for (let counter = 0; counter < counts.length; counter++) {
    const count = counts[counter];
    if (count === 0) continue;
    const best = Math.floor(counter / rules ** 2);
    const ways = best === 3 ? 2 : 1;
    addCount(tally, counter % rules, best & 1 ? ways : 0, count);
    addCount(tally, rules + (Math.floor(counter / rules) % rules), best & 2 ? ways : 0, count);
  }
  return tally;
}
