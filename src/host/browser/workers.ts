import type { Host, WorkerHandle, WorkerListener } from "../host.js";

let address: string | undefined;

/**
 * A site may forbid workers. One that never starts has been given no work, so that is no error: the calling thread
 * does its share.
 */
export function startWorker<Message>(workerData: unknown, listener: WorkerListener<Message>): WorkerHandle {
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
  worker.postMessage(workerData);
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
}

/** The first message is the worker's data. */
export const serve: Host["serve"] = (begin) => {
  self.onmessage = ({ data: workerData }) => {
    const onMessage = begin(workerData, (message) => self.postMessage(message));
    self.onmessage = ({ data }) => onMessage(data);
  };
};
