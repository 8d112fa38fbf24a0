// A worker thread: prepares one job, then does the slices that work/crew.ts orders.

import { parentPort, workerData } from "node:worker_threads";
import { COUNT } from "./engine/class-counter/count.js";
import { VISIT } from "./engine/exact/visit.js";
import { SAMPLE_HANDS, SAMPLE_RUNS } from "./engine/sample/jobs.js";
import { type JobKind, runTimed, type SliceOrder } from "./engine/work/job.js";
import { VISIT_DEALS } from "./features/equity/exact-deals.js";
import { SAMPLE_DEALS } from "./features/equity/sampled-deals.js";

const KINDS: JobKind<unknown, unknown>[] = [VISIT, COUNT, SAMPLE_HANDS, SAMPLE_RUNS, VISIT_DEALS, SAMPLE_DEALS];

const { kind, spec } = workerData as { kind: string; spec: unknown };
const run = KINDS.find(({ name }) => name === kind)!.prepare(spec);
const port = parentPort!;
port.on("message", (order: SliceOrder) => port.postMessage(runTimed(run, order)));
port.postMessage(null);
