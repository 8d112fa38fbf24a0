import type { SingleBar } from "cli-progress";
import { duration, timeLeft } from "../basics/duration.js";
import { compact } from "../basics/figures.js";
import { counted } from "../basics/words.js";
import type { Progress, WorkOptions } from "../engine/work/job.js";
import { checkThreads } from "../engine/work/run-job.js";
import { requireNow } from "../host/node/require.js";
import { tell } from "./notes.js";
import type { WorkFlags } from "./options.js";
import { interruptible } from "./signals.js";

/** A job shorter than this shows no bar and no timing. */
const SILENT_SECONDS = 0.4;

/**
 * Runs a long job with the user's threads, Ctrl-C, and on a terminal a progress bar that counts `noun`s.
 * A job that goes on to write to the screen ends the bar first.
 */
export async function withProgress<T>(
  flags: WorkFlags,
  noun: string,
  job: (work: WorkOptions, endBar: () => void) => Promise<T>,
): Promise<T> {
  checkThreads(flags);
  const start = process.uptime();
  let workStart = start;
  const elapsed = (): number => process.uptime() - workStart;
  let bar: SingleBar | undefined;
  let isQuiet = flags.quiet;
  const endBar = (): void => {
    bar?.stop();
    [bar, isQuiet] = [undefined, true];
  };
  let latest: Progress = { done: 0, total: 0 };
  const onProgress = (progress: Progress): void => {
    latest = progress;
    const { done, total, preparing, beforeSample } = progress;
    if (preparing !== undefined) workStart = process.uptime();
    const seconds = process.uptime() - start;
    if (isQuiet || seconds < SILENT_SECONDS || !process.stderr.isTTY) return;
    const status =
      preparing === undefined
        ? [
            ...(done >= 1 && total > 1 ? [`${compact(done / elapsed())} ${noun}s/s`] : []),
            timeLeft(done / total, elapsed()),
          ]
        : [beforeSample ? "exact values (skip: --no-exact)" : "counting", timeLeft(preparing, seconds)];
    const [share, payload] = [preparing ?? done / total, { status: status.join(", ") }];
    if (bar) bar.update(share, payload);
    else (bar = createBar()).start(1, share, payload);
  };
  try {
    const result = await interruptible((signal) => job({ threads: flags.threads, signal, onProgress }, endBar));
    bar?.stop();
    if (bar && latest.done > 1)
      tell(
        `${counted(Math.round(latest.done), noun)} in ${duration(elapsed())} (${compact(latest.done / elapsed())}/s)`,
      );
    return result;
  } finally {
    bar?.stop();
  }
}

function createBar(): SingleBar {
  const { SingleBar: Bar, Presets } = requireNow("cli-progress") as typeof import("cli-progress");
  // Line wrapping and the cursor are left alone, so that a killed run leaves the terminal as it was.
  const settings = { format: "{bar} {percentage}%  {status}", barsize: 24, clearOnComplete: true, linewrap: true };
  return new Bar(settings, Presets.shades_classic);
}
