import type { Worker } from "node:worker_threads";
import { builtFile, requireNow } from "../../host/node/require.js";
import type { SliceOrder, TimedSlice } from "./job.js";

export interface Foreman<Part> {
  /** The next slice for a thread whose last one is `last`; undefined when the work is all given out. */
  nextOrder(last: TimedSlice<Part> | undefined): SliceOrder | undefined;
  accept(slice: TimedSlice<Part>): void;
  fail(error: Error): void;
}

/**
 * Starts worker threads that take orders until they are dismissed, and returns the function that dismisses them.
 * Not a pool library: tinypool waits forever for a thread that exits without throwing, and here any death is an error.
 */
export function startCrew<Part>(size: number, kind: string, spec: unknown, foreman: Foreman<Part>): () => void {
  const threads = requireNow("node:worker_threads") as typeof import("node:worker_threads");
  // A worker refuses to start with the --input-type of a program given by -e.
  const execArgv = process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined;
  const workers = Array.from({ length: size }, (): Worker => {
    const worker = new threads.Worker(builtFile("worker.cjs"), { workerData: { kind, spec }, execArgv });
    worker.on("message", (slice: TimedSlice<Part> | null) => {
      if (slice) foreman.accept(slice);
      // Two orders are always out, so that a worker is not idle while the main thread does a slice of its own.
      for (let orders = slice ? 1 : 2; orders > 0; orders--) {
        const order = foreman.nextOrder(slice ?? undefined);
        if (order) worker.postMessage(order);
      }
    });
    worker.on("error", (error) => foreman.fail(new Error(`a worker thread died: ${error.message}`, { cause: error })));
    worker.on("exit", (status) => foreman.fail(new Error(`a worker thread died with status ${status}`)));
    return worker;
  });
  return () => {
    for (const worker of workers) void worker.terminate();
  };
}
