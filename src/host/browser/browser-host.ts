import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import * as cephes from "built-cephes";
import * as entities from "entities/decode";
import * as marked from "marked";
import * as yaml from "yaml";
import type { Host, WorkerHandle, WorkerListener } from "../host.js";
import { files, openFile } from "./files.js";

/** For a window or a worker alike. */
export const host: Host = {
  now: () => performance.now(),
  // A timer would wait 4 ms, and in a hidden tab a second.
  pause: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),

  // The browser's own SHA-256 has to be awaited, and plain HTTP has none.
  sha256: (text) => bytesToHex(sha256(new TextEncoder().encode(text))),

  kernelCode: () => Uint8Array.from(atob(mayCompile() ? KERNEL_BASE64 : ""), (byte) => byte.charCodeAt(0)),
  // A page cannot ask how much it may have.
  spareBytes: () => 500e6,
  coreCount: () => navigator.hardwareConcurrency || 1,
  startWorker,
  // The first message is the worker's data.
  serve(begin) {
    self.onmessage = ({ data: workerData }) => {
      const onMessage = begin(workerData, (message) => self.postMessage(message));
      self.onmessage = ({ data }) => onMessage(data);
    };
  },

  hasFile: (path) => files.has(path),
  openFile,

  yaml: () => yaml,
  marked: () => marked,
  entities: () => entities,
  cephes: () => cephes,
  // All that is read here began as text.
  detectEncoding: () => undefined,
  legacyDecoder: () => undefined,
};

/** A site's content security policy may forbid WebAssembly. Without the kernel, plain code gives the same numbers. */
function mayCompile(): boolean {
  try {
    return Boolean(new WebAssembly.Module(new TextEncoder().encode("\0asm\x01\0\0\0")));
  } catch {
    return false;
  }
}

let address: string | undefined;

/**
 * A site may forbid workers. One that never starts has been given no work, so that is no error: the calling thread
 * does its share.
 */
function startWorker<Message>(workerData: unknown, listener: WorkerListener<Message>): WorkerHandle {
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
