import { closeSync, existsSync, fstatSync, openSync, readFileSync } from "node:fs";
import type { Cephes, Host } from "../host.js";
import { readChunk } from "./descriptors.js";
import { builtFile, requireNow } from "./require.js";

// Each of these modules costs a millisecond or more, so none loads before it is needed.
const crypto = (): typeof import("node:crypto") => requireNow("node:crypto");
const iconv = (): typeof import("iconv-lite") => requireNow("iconv-lite");

export const host: Host = {
  now: () => 1000 * process.uptime(),
  pause: () => new Promise((resolve) => setImmediate(resolve)),

  sha256: (text) => crypto().createHash("sha256").update(text).digest("hex"),
  randomHex: (bytes) => crypto().randomBytes(bytes).toString("hex"),

  kernelCode: () => readFileSync(builtFile("kernel.wasm")),
  coreCount: () => (requireNow("node:os") as typeof import("node:os")).availableParallelism(),
  startWorker(workerData, listener) {
    const { Worker } = requireNow("node:worker_threads") as typeof import("node:worker_threads");
    // A worker refuses to start with the --input-type of a program given by -e.
    const execArgv = process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined;
    const worker = new Worker(builtFile("worker.cjs"), { workerData, execArgv })
      .on("message", (message) => listener.onMessage(message))
      .on("error", (cause) => listener.onDeath(new Error(`a worker thread died: ${cause.message}`, { cause })))
      .on("exit", (status) => listener.onDeath(new Error(`a worker thread died with status ${status}`)));
    return { post: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  },

  hasFile: existsSync,
  openFile(path) {
    const descriptor = path === "-" ? 0 : openSync(path, "r");
    return {
      size: fstatSync(descriptor).size,
      read: () => readChunk(descriptor),
      close: () => descriptor !== 0 && closeSync(descriptor),
    };
  },

  yaml: () => requireNow("yaml") as typeof import("yaml"),
  cephes: () => requireNow("cephes") as Cephes,
  legacyDecoder(encoding) {
    if (!iconv().encodingExists(encoding)) return undefined;
    const decoder = iconv().getDecoder(encoding);
    return (bytes, isLast) => decoder.write(Buffer.from(bytes)) + ((isLast && decoder.end()) || "");
  },
};
