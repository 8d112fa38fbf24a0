import { closeSync, constants, fstatSync, openSync, statSync } from "node:fs";
import type { Writable } from "node:stream";
import { errorCode, fileError } from "../basics/errors.js";
import { pauseIfDue } from "../engine/work/pause.js";
import { isTerminal, writeAll } from "../host/node/descriptors.js";
import { isReadingPipe } from "../host/node/inputs.js";
import { requireNow } from "../host/node/require.js";
import { exitCleanlyOnSignals, releaseSignals, waitingForReader } from "./signals.js";

// Output that goes out as it comes: to standard output, a pipe or a device. A reader that stalls never blocks a signal.

export type Chunks = Iterable<string> | AsyncIterable<string>;

/** Small pieces are joined up to this size before they are written. */
const WRITE_SIZE = 1 << 14;
/** But rows that are slow to come wait no longer than this. */
const LONGEST_WAIT_SECONDS = 0.5;
const READER_POLL_MS = 10;

export async function print(chunks: Chunks): Promise<void> {
  try {
    await writeChunks(chunks, 1);
  } catch (error) {
    throw fileError("write to standard output", error);
  }
}

/** A short text, such as the help. */
export function printNow(text: string): void {
  try {
    writeNow(1, text);
  } catch (error) {
    throw fileError("write to standard output", error);
  }
}

/** To a path such as /dev/null, or a named pipe. */
export async function writeToDevice(chunks: Chunks, path: string): Promise<void> {
  exitCleanlyOnSignals();
  const isPipe = statSync(path).isFIFO() && process.platform !== "win32";
  const descriptor = isPipe ? await waitingForReader(openPipe(path)) : openSync(path, "w");
  try {
    await writeChunks(chunks, descriptor);
  } finally {
    const stream = streams.get(descriptor);
    streams.delete(descriptor);
    if (stream) stream.destroy();
    else closeSync(descriptor);
  }
}

async function openPipe(path: string): Promise<number> {
  for (;;) {
    try {
      return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
    } catch (error) {
      // Nobody reads it yet.
      if (errorCode(error) !== "ENXIO") throw error;
      await new Promise((resolve) => setTimeout(resolve, READER_POLL_MS));
    }
  }
}

/** To a descriptor that is open already, from where it stands. */
export async function writeChunks(chunks: Chunks, descriptor: number): Promise<void> {
  const stats = fstatSync(descriptor);
  const mayStall = stats.isFIFO() || stats.isSocket();
  let pending = "";
  let lastWrite = process.uptime();
  for await (const chunk of chunks) {
    pending += chunk;
    // Ctrl-C has to get in, even if no write ever waits.
    if (chunk === "" || pending.length >= WRITE_SIZE) await pauseIfDue({});
    const isOverdue = pending !== "" && process.uptime() - lastWrite > LONGEST_WAIT_SECONDS;
    if (pending.length < WRITE_SIZE && !isOverdue) continue;
    exitCleanlyOnSignals();
    if (mayStall && !isReadingPipe()) await writeLater(descriptor, pending);
    else writeNow(descriptor, pending);
    pending = "";
    lastWrite = process.uptime();
  }
  // Most outputs are only this one piece, and a stream would take longer to load than they do to make.
  if (mayStall && (streams.has(descriptor) || !releaseSignals())) await writeLater(descriptor, pending);
  else writeNow(descriptor, pending);
}

function writeNow(descriptor: number, text: string): void {
  // A Windows console shows text beyond ASCII only through Node's stream.
  if (descriptor === 1 && isTerminal(1)) process.stdout.write(text);
  else writeAll(descriptor, Buffer.from(text));
}

const streams = new Map<number, Writable>();

function writeLater(descriptor: number, text: string): Promise<void> {
  // A write's own callback gets the error.
  const stream = streams.get(descriptor) ?? streamOf(descriptor).on("error", () => {});
  streams.set(descriptor, stream);
  return waitingForReader(
    new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve()))),
  );
}

function streamOf(descriptor: number): Writable {
  if (descriptor === 1) return process.stdout;
  if (descriptor === 2) return process.stderr;
  const { Socket } = requireNow("node:net") as typeof import("node:net");
  return new Socket({ fd: descriptor, readable: false });
}
