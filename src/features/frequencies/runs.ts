import { InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import { grouped } from "../../basics/words.js";
import { sampleJob } from "../../engine/plan/sample-jobs.js";
import { planSampling, provenanceOf } from "../../engine/plan/sampling.js";
import { blockCount, dealsInBlocks } from "../../engine/sample/source.js";
import { FIRST_RUN } from "../../engine/sample/stream.js";
import { addTally, entriesOf, type Tally } from "../../engine/tally.js";
import { handTask } from "../../engine/task.js";
import { runJob } from "../../engine/work/run-job.js";
import type { Situation } from "../../model/situation.js";
import { type RunsResult, runsResult } from "./runs-result.js";
import { exactBeside, type SimulateSettings } from "./simulate.js";

const MAX_RUNS = 100_000;
/** Every run's tally is kept until the end. */
const MAX_KEPT_COUNTS = 20_000_000;

/** Independent samples of one size from one seed. An abort keeps the runs that are whole, and throws if none is. */
export async function simulateRuns(
  situation: Situation,
  runs: number,
  settings: Omit<SimulateSettings, "precision">,
): Promise<RunsResult> {
  const plan = planSampling(settings);
  const { source } = plan;
  const total = source.size * wholeNumber("the number of runs", runs, 1, MAX_RUNS);
  wholeNumber("runs times hands", total, 1);
  const exact = await exactBeside(situation, settings);
  const assertRowLimit = (countsPerRun: number): void => {
    if (runs * countsPerRun <= MAX_KEPT_COUNTS) return;
    const most = grouped(Math.floor(MAX_KEPT_COUNTS / countsPerRun));
    throw new InputError(
      `too many runs to keep: with up to ${grouped(countsPerRun)} scores in each, the limit is ${most}`,
    );
  };
  if (exact) assertRowLimit(Math.min(source.size, entriesOf(exact).length));

  const blocks = blockCount(source, situation.draws);
  const job = sampleJob(handTask(situation), source, runs);
  const tallies: Tally[] = [];
  let [wholeRuns, done] = [0, 0];
  const report = (): void => settings.onProgress?.({ done, total });
  for await (const { first, count, part } of runJob(job, settings, report)) {
    for (const [run, tally] of part) addTally((tallies[run - FIRST_RUN] ??= []), tally);
    if (!exact && wholeRuns === 0) assertRowLimit(entriesOf(tallies[0]).length);
    wholeRuns = Math.floor((first + count) / blocks);
    done = wholeRuns * source.size + dealsInBlocks(source, situation.draws, 0, (first + count) % blocks);
    report();
  }
  if (wholeRuns === 0) settings.signal?.throwIfAborted();
  return runsResult(situation, tallies.slice(0, wholeRuns), exact, provenanceOf(plan, wholeRuns === runs));
}
