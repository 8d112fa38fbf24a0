// The page's end of a worker.

import { inflated } from "../inflate.js";
import type { JobRequest, JobUpdate } from "./messages.js";

/** A cancelled job has this long to end by itself, which keeps the worker's tables and compiled code for the next. */
const GRACE_MS = 250;
const NO_WORKER = "The work could not be done: this browser or site allows no workers, or has run out of memory.";

interface Submission {
  request: JobRequest;
  /** Undefined once it is cancelled. */
  onUpdate?: (update: JobUpdate) => void;
}

let workerUrl = "";

/** Must be done before the first job. */
export async function inflateWorkerCode(): Promise<void> {
  workerUrl = URL.createObjectURL(await inflated(DEFLATED_WORKER_BASE64).blob());
}

/** Runs one job at a time on a worker of its own. Only the latest request matters. */
export class WorkerClient {
  private worker: Worker | undefined;
  private running: Submission | undefined;
  private waiting: Submission | undefined;
  private deadline: number | undefined;

  /** Returns the function that cancels the job, after which it has no more updates. Call it before submitting again. */
  submit(request: JobRequest, onUpdate: (update: JobUpdate) => void): () => void {
    const submission: Submission = { request, onUpdate };
    this.waiting = submission;
    if (!this.running) this.runNext();
    return () => {
      submission.onUpdate = undefined;
      if (this.waiting === submission) this.waiting = undefined;
      if (this.running !== submission) return;
      this.stop();
      this.deadline = setTimeout(() => this.terminate(), GRACE_MS);
    };
  }

  stop(): void {
    this.worker?.postMessage("stop");
  }

  private runNext(): void {
    clearTimeout(this.deadline);
    [this.running, this.waiting] = [this.waiting, undefined];
    if (!this.running) return;
    try {
      (this.worker ??= this.startWorker()).postMessage(this.running.request);
    } catch {
      this.fail();
    }
  }

  private startWorker(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<JobUpdate>) => {
      this.running?.onUpdate?.(data);
      if (data.isDone) this.runNext();
    };
    worker.onerror = () => this.fail();
    return worker;
  }

  private fail(): void {
    this.running?.onUpdate?.({ result: undefined, fault: { message: NO_WORKER }, isDone: true });
    this.terminate();
  }

  private terminate(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.runNext();
  }
}
