import { EXIT } from "./failure.js";

/** npm passes on a Ctrl-C that the terminal has already delivered, so one that follows this closely is the same. */
const ECHO_SECONDS = 1;

let controller: AbortController | undefined;
let interruptedAt = -Infinity;
let isListening = false;

/** Makes the signals that end a program go through `process.exit`, so that "exit" listeners can clean up. */
export function exitCleanlyOnSignals(): void {
  if (isListening) return;
  isListening = true;
  process.on("SIGHUP", () => process.exit(129));
  process.on("SIGQUIT", () => process.exit(131));
  process.on("SIGTERM", () => process.exit(143));
  process.on("SIGINT", () => {
    if (process.uptime() - interruptedAt < ECHO_SECONDS) return;
    if (!controller || controller.signal.aborted) process.exit(EXIT.interrupted);
    interruptedAt = process.uptime();
    process.exitCode = EXIT.interrupted;
    controller.abort();
  });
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
