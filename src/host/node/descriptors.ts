import { fstatSync, readSync, writeSync } from "node:fs";
import { errorCode } from "../../basics/errors.js";
import { requireNow } from "./require.js";

// Files and pipes by their descriptors. Node's streams would add 5 ms to every start.

export function isTerminal(descriptor: number): boolean {
  const isatty = (): boolean => (requireNow("node:tty") as typeof import("node:tty")).isatty(descriptor);
  return process.platform === "win32" ? isatty() : fstatSync(descriptor).isCharacterDevice() && isatty();
}

const buffer = Buffer.allocUnsafe(1 << 16);

/** The next bytes; none at the end. */
export function readChunk(descriptor: number): Buffer {
  try {
    const length = retryWhileBusy(() => readSync(descriptor, buffer));
    return Buffer.from(buffer.subarray(0, length));
  } catch (error) {
    // Windows ends a pipe with an error.
    if (errorCode(error) === "EOF") return Buffer.alloc(0);
    throw error;
  }
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += retryWhileBusy(() => writeSync(descriptor, bytes, done));
}

/** A pipe that another program left non-blocking has to be polled. */
function retryWhileBusy(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
