import { host } from "#host";
import type { Resumable, WorkOptions } from "./job.js";

/** Long enough that a pause or a message costs little, short enough for progress and Ctrl-C. */
export const SLICE_MS = 50;

/** For the whole thread, so that a long row of short jobs pauses too. */
let lastPause = -Infinity;

export function isPauseDue(): boolean {
  return Math.abs(host.now() - lastPause) >= SLICE_MS;
}

/** For a loop on the calling thread: lets events in if it is time to, and throws if the job was aborted. */
export async function pauseIfDue({ signal }: WorkOptions): Promise<void> {
  if (isPauseDue()) {
    await host.pause();
    lastPause = host.now();
  }
  signal?.throwIfAborted();
}

/** Runs a computation on the calling thread, with pauses. Its progress goes from 0 to 1. An abort throws. */
export async function runWithPauses<Result>(steps: Iterator<number, Result>, work: WorkOptions): Promise<Result> {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    if (!isPauseDue()) continue;
    work.onProgress?.({ done: value, total: 1 });
    await pauseIfDue(work);
  }
}

/** The same without a pause, for a caller that cannot wait. `onProgress` is told at the same pace. */
export function runToEnd<Result>(steps: Resumable<Result>, onProgress?: (share: number) => void): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    if (!onProgress || !isPauseDue()) continue;
    lastPause = host.now();
    onProgress(value);
  }
}

/** Runs `part` as the stretch of a computation's progress between two shares. */
export function* between<Result>(from: number, to: number, part: Resumable<Result>): Resumable<Result> {
  for (;;) {
    const { done, value } = part.next();
    if (done) return value;
    yield from + (to - from) * value;
  }
}
