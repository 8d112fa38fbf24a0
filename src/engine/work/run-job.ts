import { host } from "#host";
import { wholeNumber } from "../../basics/ranges.js";
import { type Foreman, startCrew } from "./crew.js";
import { type Job, runTimed, type Slice, type SliceOrder, type WorkOptions } from "./job.js";

const MAX_THREADS = 256;
/** Long enough that handing a slice over costs little, short enough for progress and Ctrl-C. */
const SLICE_MS = 50;
/** Code runs slowly until it is compiled, so a job looks longer at first: after 25 ms we believe a tenth of it. */
const WARM_UP_MS = 250;
const FIRST_ESTIMATE_MS = 20;
/** A worker takes some 60 ms to start, and is only worth it with twice as much work to do. */
const WORK_PER_WORKER_MS = 120;

/**
 * Yields the job's slices in order. The calling thread works too, and calls in others once the job proves long.
 * When the signal aborts, it ends early, after at least one slice; what it yielded is then an unbroken first part.
 */
export async function* runJob<Spec, Part>(job: Job<Spec, Part>, options: WorkOptions): AsyncGenerator<Slice<Part>> {
  const { signal } = options;
  if (options.threads !== undefined) wholeNumber("threads", options.threads, 1, MAX_THREADS);
  signal?.throwIfAborted();

  const finished = new Map<number, Slice<Part>>();
  let unassigned = job.first;
  let threads = 1;
  let failure: Error | undefined;
  let wake: (() => void) | undefined;
  let dismiss: (() => void) | undefined;
  const foreman: Foreman<Part> = {
    nextOrder(last): SliceOrder | undefined {
      if (unassigned >= job.end) return undefined;
      const paced = last ? last.count * Math.min(4, SLICE_MS / last.milliseconds) : 1;
      // Slices shrink towards the end, so that the threads finish together.
      const share = (job.end - unassigned) / (threads === 1 ? 1 : 3 * threads);
      const order = { first: unassigned, count: Math.max(1, Math.floor(Math.min(paced, share))) };
      unassigned += order.count;
      return order;
    },
    accept(slice): void {
      finished.set(slice.first, slice);
      wake?.();
    },
    fail(error): void {
      failure ??= error;
      wake?.();
    },
  };

  const run = job.kind.prepare(job.spec);
  let last: Slice<Part> | undefined;
  let elapsed = 0;
  try {
    for (let due = job.first; due < job.end; ) {
      const order = foreman.nextOrder(last);
      if (order) {
        last = runTimed(run, order);
        foreman.accept(last);
        elapsed += last.milliseconds;
        const msLeft = ((job.end - unassigned) * last.milliseconds) / last.count;
        const repaid = Math.floor(msLeft / WORK_PER_WORKER_MS);
        const isSure = elapsed > FIRST_ESTIMATE_MS && msLeft * (elapsed / WARM_UP_MS) > WORK_PER_WORKER_MS;
        if (!dismiss && isSure && repaid > 0) {
          threads = Math.min(options.threads ?? host.coreCount(), repaid + 1);
          dismiss = startCrew(threads - 1, job, foreman);
        }
      }
      // Lets signals and workers' messages in; with nothing left to do here, waits for a worker.
      await (order || finished.has(due) || failure ? host.pause() : new Promise<void>((resolve) => (wake = resolve)));
      if (failure) throw failure;
      for (let slice = finished.get(due); slice; slice = finished.get(due)) {
        finished.delete(due);
        due += slice.count;
        yield slice;
      }
      if (signal?.aborted) return;
    }
  } finally {
    dismiss?.();
  }
}
