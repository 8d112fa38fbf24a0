import type { Host, WorkerHandle, WorkerListener } from "../host.js";

let address: string | undefined;

/**
 * A site may forbid workers. One that never starts has been given no orders, so that is no fault: the calling thread
 * does its share.
 */
export function startWorker<Message>(brief: unknown, listener: WorkerListener<Message>): WorkerHandle {
  let worker: Worker;
  try {
    address ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    worker = new Worker(address);
  } catch {
    return { post() {}, stop() {} };
  }
  worker.onmessage = ({ data }: MessageEvent<Message>) => listener.onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A failure to load is a plain Event.
    if (event instanceof ErrorEvent) listener.onDeath(new Error(`a worker thread died: ${event.message}`));
  };
  worker.postMessage(brief);
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
}

/** The brief is the first message. */
export const serve: Host["serve"] = (begin) => {
  self.onmessage = ({ data: brief }) => {
    const hear = begin(brief, (message) => self.postMessage(message));
    self.onmessage = ({ data }) => hear(data);
  };
};
