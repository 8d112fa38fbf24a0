// The page's worker: does one job after another. Long jobs start workers of their own, as in the library.

import { timeLeft } from "../../basics/duration.js";
import { InputError, type OptionStyle } from "../../basics/errors.js";
import { printable } from "../../basics/printable.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { files } from "../../host/browser/files.js";
import { FieldError } from "../answers/fields.js";
import { asFieldOf } from "../labels.js";
import { JOBS } from "./jobs.js";
import type { Fault, JobRequest, JobUpdate } from "./messages.js";

/** Each update makes the page render. */
const PROGRESS_MS = 200;
/** A job that has run for this long tells how long it will take, and offers to stop. */
const LONG_JOB_MS = 1000;

const send = (update: JobUpdate): void => self.postMessage(update);
let controller = new AbortController();

self.onmessage = ({ data }: MessageEvent<JobRequest | "stop">) =>
  data === "stop" ? controller.abort() : void run(data);

async function run({ job, input, threads }: JobRequest): Promise<void> {
  controller = new AbortController();
  files.clear();
  const start = performance.now();
  let [lastSent, workStart] = [start, start];
  const work: WorkOptions = {
    threads,
    signal: controller.signal,
    onProgress({ done, total, preparing }) {
      const now = performance.now();
      if (preparing !== undefined) workStart = now;
      if (now - lastSent < PROGRESS_MS) return;
      lastSent = now;
      const progress = preparing ?? done / total;
      const seconds = (now - (preparing === undefined ? workStart : start)) / 1000;
      send({ progress, timeLeft: now - start < LONG_JOB_MS ? undefined : timeLeft(progress, seconds) });
    },
  };
  const end = (update: JobUpdate): void => send({ ...update, isDone: true, wasStopped: controller.signal.aborted });
  try {
    end({ result: await JOBS[job](input as never, work, (result) => send({ result })) });
  } catch (error) {
    const fault = error === controller.signal.reason ? undefined : faultOf(error, asFieldOf(job));
    end({ result: undefined, fault });
  }
}

function faultOf(error: unknown, style: OptionStyle): Fault {
  if (error instanceof FieldError) return { ...faultOf(error.cause, style), ...error.place };
  if (error instanceof InputError) return { message: printable(error.messageWith(style)), pointer: error.pointer };
  return { message: `cardstats itself failed: ${error instanceof Error ? error.message : String(error)}` };
}
