import { host } from "#host";
import type { Job, Slice, SliceOrder } from "./job.js";

export interface Foreman<Part> {
  /** The next slice for a thread whose last one is `last`; undefined when the work is all given out. */
  nextOrder(last: Slice<Part> | undefined): SliceOrder | undefined;
  accept(slice: Slice<Part>): void;
  fail(error: Error): void;
}

/**
 * Starts worker threads that take orders until they are dismissed, and returns the function that dismisses them.
 * Not a pool library: tinypool waits forever for a thread that exits without throwing, and here any death is an error.
 */
export function startCrew<Part>(size: number, { kind, spec }: Job<unknown, Part>, foreman: Foreman<Part>): () => void {
  const workers = Array.from({ length: size }, () => {
    const onMessage = (slice: Slice<Part> | null): void => {
      if (slice) foreman.accept(slice);
      // Two orders are always out, so that a worker is not idle while the main thread does a slice of its own.
      for (let orders = slice ? 1 : 2; orders > 0; orders--) {
        const order = foreman.nextOrder(slice ?? undefined);
        if (order) worker.post(order);
      }
    };
    const worker = host.startWorker({ kind: kind.name, spec }, { onMessage, onDeath: (error) => foreman.fail(error) });
    return worker;
  });
  return () => {
    for (const worker of workers) worker.stop();
  };
}
