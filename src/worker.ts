// A worker thread: prepares one job, then does the slices that work/crew.ts orders.

import { parentPort, workerData } from "node:worker_threads";
import { VISIT_DEALS } from "./equity/exact-deals.js";
import { SAMPLE_DEALS } from "./equity/sampled-deals.js";
import { COUNT } from "./exact/count.js";
import { VISIT } from "./exact/visit.js";
import { SAMPLE_HANDS, SAMPLE_RUNS } from "./sample/jobs.js";
import { type JobKind, runTimed, type SliceOrder } from "./work/job.js";

const KINDS: JobKind<unknown, unknown>[] = [VISIT, COUNT, SAMPLE_HANDS, SAMPLE_RUNS, VISIT_DEALS, SAMPLE_DEALS];

const { kind, spec } = workerData as { kind: string; spec: unknown };
const run = KINDS.find(({ name }) => name === kind)!.prepare(spec);
const port = parentPort!;
port.on("message", (order: SliceOrder) => port.postMessage(runTimed(run, order)));
port.postMessage(null);
