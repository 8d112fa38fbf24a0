import { host } from "#host";
import { wholeNumber } from "../../basics/number-input.js";
import { DeadlineError, withDeadline } from "../../host/checkpoint.js";
import {
  type Job,
  type JobKind,
  preparation,
  type Runner,
  runTimed,
  type Slice,
  type UnitRange,
  type WorkOptions,
} from "./job.js";
import { runWithPauses } from "./pause.js";
import { Scheduler } from "./scheduler.js";

const MAX_THREADS = 256;
/** Code runs slowly until it is compiled, so a job looks longer at first: after 25 ms we believe a tenth of it. */
const WARM_UP_MS = 250;
const FIRST_ESTIMATE_MS = 20;
/** A worker takes some 60 ms to start, and is only worth it with twice as much work to do. */
const WORK_PER_WORKER_MS = 120;
/** A web site may forbid workers, which then stay silent. */
const WORKER_START_MS = 3000;

export function checkThreads({ threads }: WorkOptions): void {
  if (threads !== undefined) wholeNumber("threads", threads, 1, MAX_THREADS);
}

/**
 * Yields the job's slices in order. The calling thread works too, and starts workers once the job proves long. If it
 * overruns its deadline, it leaves the job to them. `onWait` is called several times a second while no slice is ready,
 * with how much of the preparation is done.
 *
 * When the signal aborts, the job ends early, and what it yielded is an unbroken first part. If that is nothing, it throws.
 */
export async function* runJob<Spec, Part>(
  job: Job<Spec, Part>,
  { threads, signal }: WorkOptions,
  onWait?: (prepared: number) => void,
): AsyncGenerator<Slice<Part>> {
  checkThreads({ threads });
  signal?.throwIfAborted();
  const scheduler = new Scheduler<Part>(job);
  const mostThreads = (): number => (job.isStream ? 1 : (threads ?? host.coreCount()));
  let limited = withDeadline;
  let run: Runner<Part> | undefined;
  let last: Slice<Part> | undefined;
  let elapsed = 0;
  let leftAt = 0;

  const prepare = (): Promise<Runner<Part>> => {
    const steps = preparation(job.kind, job.spec);
    const onProgress = onWait && (({ done }: { done: number }) => onWait(done));
    return runWithPauses({ next: () => limited(() => steps.next()) }, { signal, onProgress });
  };
  const startWorkersIfLong = ({ milliseconds, count }: Slice<Part>): void => {
    const msLeft = (scheduler.unitsLeft * milliseconds) / count;
    const isSure = elapsed > FIRST_ESTIMATE_MS && msLeft * (elapsed / WARM_UP_MS) > WORK_PER_WORKER_MS;
    if (isSure && scheduler.workerCount === 0 && msLeft >= WORK_PER_WORKER_MS)
      scheduler.startWorkers(Math.min(mostThreads() - 1, Math.floor(msLeft / WORK_PER_WORKER_MS)));
  };
  /** Tells whether it did a slice. */
  const work = async (): Promise<boolean> => {
    let units: UnitRange | undefined;
    try {
      run ??= await prepare();
      units = scheduler.next(last);
      if (!units) return false;
      last = limited(() => runTimed(run!, units!));
    } catch (error) {
      if (!(error instanceof DeadlineError)) throw error;
      if (units) scheduler.putBack(units);
      [run, leftAt, scheduler.isCallerWorking] = [undefined, host.now(), false];
      // The others may all have run out of units, so at least one is new.
      scheduler.startWorkers(Math.max(1, Math.min(mostThreads() - scheduler.workerCount, scheduler.unitsLeft)));
      return false;
    }
    scheduler.finished.set(last.first, last);
    elapsed += last.milliseconds;
    startWorkersIfLong(last);
    return true;
  };

  try {
    for (let due = job.first; due < job.end; ) {
      if (!scheduler.isCallerWorking && scheduler.prepared === undefined && host.now() - leftAt > WORKER_START_MS)
        [scheduler.isCallerWorking, limited] = [true, (unlimited) => unlimited()];
      const hasWorked = scheduler.isCallerWorking && (await work());
      // Either lets signals and workers' messages in.
      await (hasWorked || scheduler.finished.has(due) ? host.pause() : scheduler.waitForWorkers());
      if (scheduler.failure) throw scheduler.failure;
      if (!scheduler.finished.has(due)) onWait?.(scheduler.prepared ?? 0);
      for (let slice = scheduler.take(due); slice; slice = scheduler.take(due)) {
        due += slice.count;
        yield slice;
      }
      if (due === job.first) signal?.throwIfAborted();
      if (signal?.aborted) return;
    }
  } finally {
    scheduler.stopWorkers();
  }
}

/** The result of a job of one unit. Its progress goes from 0 to 1. An abort throws. */
export async function runWhole<Spec, Result>(
  kind: JobKind<Spec, Result>,
  spec: Spec,
  work: WorkOptions,
): Promise<Result> {
  const results: Result[] = [];
  const onWait = (done: number): void => work.onProgress?.({ done, total: 1 });
  for await (const { part } of runJob({ kind, spec, first: 0, end: 1 }, work, onWait)) results.push(part);
  work.signal?.throwIfAborted();
  return results[0];
}
