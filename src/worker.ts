// A worker thread: prepares one job, then does the slices that engine/work/crew.ts orders.

import { parentPort, workerData } from "node:worker_threads";
import { COUNT } from "./engine/class-counter/count.js";
import { VISIT } from "./engine/exact/visit.js";
import { SAMPLE } from "./engine/sample/sampler.js";
import { type JobKind, runTimed, type SliceOrder } from "./engine/work/job.js";

const KINDS: JobKind<unknown, unknown>[] = [VISIT, COUNT, SAMPLE];

const { kind, spec } = workerData as { kind: string; spec: unknown };
const run = KINDS.find(({ name }) => name === kind)!.prepare(spec);
const port = parentPort!;
port.on("message", (order: SliceOrder) => port.postMessage(runTimed(run, order)));
port.postMessage(null);
