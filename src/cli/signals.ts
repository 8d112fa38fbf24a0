// Ctrl-C and the other signals. Node runs a handler only between events, so never while a read or write blocks. Writes
// that may wait go through write-chunks.ts, which does not block. Reads do block, so the handlers are removed while a
// pipe is read. A signal then ends the program at once, and staged-file.ts makes sure that this leaves no file behind.

import { isReadingPipe, pipeWatcher } from "../host/node/inputs.js";
import { EXIT } from "./failure.js";

/** npm passes on a Ctrl-C that the terminal has already delivered, so one that follows this closely is the same. */
const REPEAT_SECONDS = 1;
/** How long an interrupted job may wait for the reader of its output. */
const GRACE_MS = 200;

let controller: AbortController | undefined;
let interruptedAt = -Infinity;
let needsHandlers = false;
let isListening = false;
let waits = 0;

const HANDLERS = {
  SIGHUP: () => process.exit(129),
  SIGQUIT: () => process.exit(131),
  SIGTERM: () => process.exit(143),
  SIGINT: interrupt,
};

function interrupt(): void {
  if (process.uptime() - interruptedAt < REPEAT_SECONDS) return;
  if (!controller || controller.signal.aborted) process.exit(EXIT.interrupted);
  interruptedAt = process.uptime();
  process.exitCode = EXIT.interrupted;
  controller.abort();
  setInterval(() => controller && waits > 0 && process.exit(EXIT.interrupted), GRACE_MS).unref();
}

function updateHandlers(): void {
  if (isListening === (needsHandlers && !isReadingPipe())) return;
  isListening = !isListening;
  for (const [signal, handler] of Object.entries(HANDLERS)) process[isListening ? "on" : "off"](signal, handler);
}

/** Makes the signals that end a program go through `process.exit`, so that "exit" listeners can clean up. */
export function exitCleanlyOnSignals(): void {
  needsHandlers = true;
  pipeWatcher.onChange = updateHandlers;
  updateHandlers();
}

/** Removes the handlers before a last write that may block. False after a Ctrl-C, whose repeat they must ignore. */
export function releaseSignals(): boolean {
  if (interruptedAt > -Infinity) return false;
  needsHandlers = false;
  updateHandlers();
  return true;
}

/** While `work` runs, Ctrl-C aborts its signal and lets it wind up. A second Ctrl-C ends the program at once. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  exitCleanlyOnSignals();
  controller = new AbortController();
  try {
    return await work(controller.signal);
  } finally {
    controller = undefined;
  }
}

/** Waits for another program, which may never come. An interrupted job does not wait long. */
export async function waitingForReader<T>(wait: Promise<T>): Promise<T> {
  waits++;
  try {
    return await wait;
  } finally {
    waits--;
  }
}
