import { existsSync, readFileSync } from "node:fs";
import type { Cephes, Host } from "../host.js";
import { cpuQuota } from "./cpu-quota.js";
import { openInput } from "./inputs.js";
import { builtFile, requireNow } from "./require.js";

// Each of these modules costs a millisecond or more, so none loads before it is needed.
const crypto = (): typeof import("node:crypto") => requireNow("node:crypto");
const threads = (): typeof import("node:worker_threads") => requireNow("node:worker_threads");
const jschardet = (): typeof import("jschardet") => requireNow("jschardet");
const iconv = (): typeof import("iconv-lite") => requireNow("iconv-lite");

export const host: Host = {
  now: () => 1000 * process.uptime(),
  pause: () => new Promise((resolve) => setImmediate(resolve)),

  sha256: (text) => crypto().createHash("sha256").update(text).digest("hex"),

  kernelCode: () => readFileSync(builtFile("kernel.wasm")),
  spareBytes() {
    const heap = (requireNow("node:v8") as typeof import("node:v8")).getHeapStatistics().heap_size_limit;
    const machine = (requireNow("node:os") as typeof import("node:os")).totalmem();
    // A growing table is there twice while it is copied, and garbage needs room too.
    return Math.min(heap, machine, process.constrainedMemory() || Infinity) / 3;
  },
  coreCount() {
    const cores = (requireNow("node:os") as typeof import("node:os")).availableParallelism();
    return Math.max(1, Math.min(cores, Math.floor(cpuQuota())));
  },
  startWorker(workerData, listener) {
    const { Worker } = threads();
    // A worker refuses to start with the --input-type of a program given by -e.
    const execArgv = process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined;
    const worker = new Worker(builtFile("worker.cjs"), { workerData, execArgv })
      .on("message", (message) => listener.onMessage(message))
      .on("error", (cause) => listener.onDeath(new Error(`a worker thread died: ${cause.message}`, { cause })))
      .on("exit", (status) => listener.onDeath(new Error(`a worker thread died with status ${status}`)));
    // A list that its reader has dropped must not keep the program running. A job that is waited for has a timer.
    worker.unref();
    return { post: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  },
  serve(begin) {
    const { parentPort, workerData } = threads();
    const onMessage = begin(workerData, (message) => parentPort!.postMessage(message));
    parentPort!.on("message", onMessage);
  },

  hasFile: existsSync,
  openFile: openInput,

  yaml: () => requireNow("yaml") as typeof import("yaml"),
  marked: () => requireNow("marked") as typeof import("marked"),
  entities: () => requireNow("entities/decode") as typeof import("entities/decode"),
  cephes: () => requireNow(builtFile("cephes.cjs")) as Cephes,
  detectEncoding: (bytes, detectEncodings) => jschardet().detect(bytes, { detectEncodings }).encoding ?? undefined,
  legacyDecoder(encoding) {
    if (!iconv().encodingExists(encoding)) return undefined;
    const decoder = iconv().getDecoder(encoding);
    return (bytes, isLast) => decoder.write(Buffer.from(bytes)) + ((isLast && decoder.end()) || "");
  },
};
