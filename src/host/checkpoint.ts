// A thread hears Ctrl-C and aborts only between events, so the calling thread must never compute for long at a stretch.
// It cannot know beforehand what a game's rules or a range will cost. So it works against a deadline, and runJob gives
// whatever overruns that to a worker, which can be ended at any moment.

import { host } from "#host";

/** Leaves time to wind up and print within half a second of Ctrl-C. */
const LONGEST_STRETCH_MS = 200;
const STEPS_BETWEEN_CLOCK_READS = 128;

export class DeadlineError extends Error {}

let deadline = Infinity;
let stepsLeft = STEPS_BETWEEN_CLOCK_READS;

/**
 * For the innermost loops, after `steps` of up to a millisecond each. It throws past the deadline, so it may only
 * stand where no cache is half filled.
 */
export function checkpoint(steps = 1): void {
  if ((stepsLeft -= steps) > 0) return;
  stepsLeft = STEPS_BETWEEN_CLOCK_READS;
  if (deadline < Infinity && host.now() > deadline) throw new DeadlineError();
}

export function withDeadline<Result>(work: () => Result): Result {
  deadline = host.now() + LONGEST_STRETCH_MS;
  try {
    return work();
  } finally {
    deadline = Infinity;
  }
}
