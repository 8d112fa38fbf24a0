import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import type { WorkerHandle } from "../../host/host.js";
import type { Job, Slice, UnitRange, WorkerMessage } from "./job.js";
import { SLICE_MS } from "./pause.js";

/**
 * Hands a job's units out to threads, and collects the slices that they finish.
 * Not a pool library: tinypool waits forever for a thread that exits without throwing, and here any death is an error.
 */
export class Scheduler<Part> {
  /** By their first unit. */
  readonly finished = new Map<number, Slice<Part>>();
  /** How much of its preparation the furthest worker has done; undefined until one is heard from. */
  prepared: number | undefined;
  failure: Error | undefined;
  /** The calling thread does slices too. */
  isCallerWorking = true;

  private readonly unassigned: UnitRange[];
  private readonly workers: WorkerHandle[] = [];
  /** In a stream, the worker that waits for its slice to be taken. */
  private idle: WorkerHandle | undefined;
  private wake: (() => void) | undefined;

  constructor(private readonly job: Job<unknown, Part>) {
    this.unassigned = job.end > job.first ? [{ first: job.first, count: job.end - job.first }] : [];
  }

  get unitsLeft(): number {
    return this.unassigned.reduce((units, { count }) => units + count, 0);
  }

  get workerCount(): number {
    return this.workers.length;
  }

  /** The next units for a thread whose last slice is `last`; undefined when all are handed out. */
  next(last: Slice<Part> | undefined): UnitRange | undefined {
    const [range] = this.unassigned;
    if (!range) return undefined;
    const threads = this.workers.length + Number(this.isCallerWorking);
    const paced = last ? last.count * Math.min(4, SLICE_MS / last.milliseconds) : 1;
    // Slices shrink towards the end, so that the threads finish together.
    const share = this.unitsLeft / (threads === 1 ? 1 : 3 * threads);
    const count = Math.max(1, Math.floor(Math.min(paced, share, range.count, this.job.sliceSize ?? Infinity)));
    if (count === range.count) this.unassigned.shift();
    else this.unassigned[0] = { first: range.first + count, count: range.count - count };
    return { first: range.first, count };
  }

  /** Removes the finished slice that starts at this unit, if there is one. */
  take(first: number): Slice<Part> | undefined {
    const slice = this.finished.get(first);
    if (!slice) return undefined;
    this.finished.delete(first);
    if (this.idle) this.assign(this.idle, slice);
    this.idle = undefined;
    return slice;
  }

  /** For units that were handed out, and not done. */
  putBack(units: UnitRange): void {
    this.unassigned.unshift(units);
  }

  startWorkers(count: number): void {
    const { kind, spec } = this.job;
    for (let started = 0; started < count; started++) {
      const worker = host.startWorker<WorkerMessage<Part>>(
        { kind: kind.name, spec },
        { onMessage: (message) => this.receive(worker, message), onDeath: (error) => this.fail(error) },
      );
      this.workers.push(worker);
    }
  }

  stopWorkers(): void {
    for (const worker of this.workers.splice(0)) worker.stop();
  }

  /** Ends when a worker has news, or after a slice's time. */
  waitForWorkers(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, SLICE_MS);
      this.wake = () => resolve(clearTimeout(timer));
    });
  }

  private receive(worker: WorkerHandle, message: WorkerMessage<Part>): void {
    if ("refusal" in message) return this.fail(new InputError(message.refusal, { pointer: message.pointer }));
    this.prepared = Math.max(this.prepared ?? 0, "prepared" in message ? message.prepared : 0);
    if ("prepared" in message) return;
    const slice = "part" in message ? message : undefined;
    if (slice) this.finished.set(slice.first, slice);
    if (slice && this.job.isStream) this.idle = worker;
    else this.assign(worker, slice);
    // A second range is always out, so that a worker is not idle while the calling thread does a slice of its own.
    if (!slice && this.isCallerWorking) this.assign(worker, slice);
    this.wake?.();
  }

  private assign(worker: WorkerHandle, last: Slice<Part> | undefined): void {
    const units = this.next(last);
    if (units) worker.post(units);
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.wake?.();
  }
}
