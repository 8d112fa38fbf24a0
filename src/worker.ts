// A worker thread: prepares one job, then does the units that engine/work/scheduler.ts sends it.

import { host } from "#host";
import { InputError } from "./basics/errors.js";
import { LIST_DEALS, RECORD_GAME } from "./engine/plan/dealt-games.js";
import { EXACT_JOB_KINDS } from "./engine/plan/exact-tally.js";
import { RANGE_TRIAL } from "./engine/plan/rare-ranges.js";
import { SAMPLE } from "./engine/plan/sample-jobs.js";
import { STEPS_TRIAL } from "./engine/plan/steps.js";
import { COUNT_STEPS } from "./engine/steps/count.js";
import { DECISIONS } from "./engine/steps/decisions.js";
import {
  type JobKind,
  preparation,
  type Runner,
  runTimed,
  type UnitRange,
  type WorkerMessage,
} from "./engine/work/job.js";
import { runToEnd } from "./engine/work/pause.js";

const KINDS: JobKind<unknown, unknown>[] = [
  ...EXACT_JOB_KINDS,
  SAMPLE,
  RANGE_TRIAL,
  COUNT_STEPS,
  STEPS_TRIAL,
  DECISIONS,
  RECORD_GAME,
  LIST_DEALS,
];

host.serve(({ kind, spec }: { kind: string; spec: unknown }, post: (message: WorkerMessage<unknown>) => void) => {
  const answer = (work: () => WorkerMessage<unknown>): void => {
    try {
      post(work());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      post({ refusal: error.message, pointer: error.pointer });
    }
  };
  let run: Runner<unknown>;
  post({ prepared: 0 });
  answer(() => {
    run = runToEnd(preparation(KINDS.find(({ name }) => name === kind)!, spec), (prepared) => post({ prepared }));
    return { ready: true };
  });
  return (units: UnitRange) => answer(() => runTimed(run, units));
});
