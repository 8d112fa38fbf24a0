// A worker thread: prepares one job, then does the units that engine/work/scheduler.ts sends it.

import { host } from "#host";
import { InputError } from "./basics/errors.js";
import { FINAL_HANDS } from "./engine/best-play/final-hands.js";
import { COUNT } from "./engine/class-counter/count.js";
import { ESTIMATE } from "./engine/exact/exact-tally.js";
import { VISIT, VISIT_UNITS } from "./engine/exact/visit.js";
import { RANGE_TRIAL } from "./engine/sample/range-trial.js";
import { SAMPLE } from "./engine/sample/sampler.js";
import {
  type JobKind,
  preparation,
  type Runner,
  runTimed,
  type UnitRange,
  type WorkerMessage,
} from "./engine/work/job.js";
import { runToEnd } from "./engine/work/pause.js";

const KINDS: JobKind<unknown, unknown>[] = [VISIT, COUNT, SAMPLE, FINAL_HANDS, ESTIMATE, VISIT_UNITS, RANGE_TRIAL];

host.serve(({ kind, spec }: { kind: string; spec: unknown }, post: (message: WorkerMessage<unknown>) => void) => {
  const answer = (work: () => WorkerMessage<unknown>): void => {
    try {
      post(work());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      post({ refusal: error.message });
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
