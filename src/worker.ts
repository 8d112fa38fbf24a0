// A worker thread: prepares one job, then does the slices that engine/work/crew.ts orders.

import { host } from "#host";
import { COUNT } from "./engine/class-counter/count.js";
import { VISIT } from "./engine/exact/visit.js";
import { SAMPLE } from "./engine/sample/sampler.js";
import { type JobKind, runTimed, type SliceOrder } from "./engine/work/job.js";

const KINDS: JobKind<unknown, unknown>[] = [VISIT, COUNT, SAMPLE];

host.serve(({ kind, spec }: { kind: string; spec: unknown }, post) => {
  const run = KINDS.find(({ name }) => name === kind)!.prepare(spec);
  post(null);
  return (order: SliceOrder) => post(runTimed(run, order));
});
