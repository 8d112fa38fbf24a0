// The page's worker: does one order after another. Long jobs start workers of their own, as in the library.

import { asFlag, InputError } from "../../basics/errors.js";
import { printable } from "../../basics/printable.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { files } from "../../host/browser/files.js";
import { FieldError } from "../answers/fields.js";
import { JOBS } from "../answers/jobs.js";
import type { Fault, Order, Report } from "./messages.js";

/** Each report makes the page draw. */
const PROGRESS_MS = 200;

const report = (news: Report): void => self.postMessage(news);
let controller = new AbortController();

self.onmessage = ({ data }: MessageEvent<Order | "stop">) => (data === "stop" ? controller.abort() : void answer(data));

async function answer({ job, input, threads }: Order): Promise<void> {
  controller = new AbortController();
  files.clear();
  let reported = performance.now();
  const work: WorkOptions = {
    threads,
    signal: controller.signal,
    onProgress({ done, total, preparing }) {
      if (performance.now() - reported < PROGRESS_MS) return;
      reported = performance.now();
      report({ progress: preparing ?? done / total });
    },
  };
  try {
    report({ result: await JOBS[job](input as never, work, (result) => report({ result })), isDone: true });
  } catch (error) {
    report({ result: undefined, fault: error === controller.signal.reason ? undefined : faultOf(error), isDone: true });
  }
}

function faultOf(error: unknown): Fault {
  if (error instanceof FieldError) return { ...faultOf(error.cause), ...error.place };
  if (error instanceof InputError) return { message: printable(error.messageWith(asFlag)), pointer: error.pointer };
  return { message: `cardstats itself failed: ${error instanceof Error ? error.message : String(error)}` };
}
