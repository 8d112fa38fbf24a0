import { at } from "../../basics/errors.js";
import { chooseMethod, exactHands } from "../../engine/plan/hands.js";
import { sampleJob } from "../../engine/plan/sample-jobs.js";
import { planSampling, provenanceOf, type SamplingOptions, type SamplingPlan } from "../../engine/plan/sampling.js";
import { FEW_HITS } from "../../engine/stats/interval.js";
import { summarize } from "../../engine/stats/summary.js";
import { entriesOf, type Tally } from "../../engine/tally.js";
import { handTask } from "../../engine/task.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { runJob } from "../../engine/work/run-job.js";
import type { Game } from "../../model/game.js";
import { type Situation, situationOf } from "../../model/situation.js";
import { type ExactResult, exactResult } from "../frequencies/exact-result.js";
import { returnEstimate } from "../frequencies/returns.js";
import { type RunsResult, runsResult } from "../frequencies/runs-result.js";
import { SampleTables, type SimulationResult, simulationResult } from "../frequencies/sample-tables.js";
import { prefixTallies, withOneScorePerRule } from "./convergence.js";
import { type Example, exampleOf, findHands } from "./examples.js";

/** At 95%, three of them should miss; many more would not fit side by side on a phone. */
const SMALL_RUNS = 60;
/** Each is less than a block. */
const SMALL_SIZES = [100, 1000, 10_000];

export interface Report {
  game: Game;
  exact: ExactResult;
  /** By rule row; undefined for a rule that never comes up. */
  examples: (Example | undefined)[];
  /** Its only score rows are those that the summary names, without exact values. */
  simulation: SimulationResult;
  /** The simulation's rule rows after its first 10, 20, 50, ... hands, and last after all of them. */
  convergence: SimulationResult["rules"][];
  /** The rule row that the lessons on sampling follow: the one whose estimate varies most. */
  featured: number;
  /** Only its rule rows and its test mean anything. */
  smallRuns: RunsResult;
}

/** Everything that a report shows. An abort throws: half a report is no use. */
export async function makeReport(situation: Situation, settings: Omit<SamplingOptions, "precision">): Promise<Report> {
  const { game } = situation;
  const plan = planSampling(settings);
  const method = at("a report needs the exact table", () => chooseMethod(situation));
  const tally = await exactHands(situation, { ...settings, method });
  const hands = await findHands(situationOf(game, situation.hold, situation.dead), tally, settings);
  const prefixes = await prefixTallies(situation, plan, settings);

  const simulation = simulationByRule(situation, prefixes.at(-1)!, tally, plan);
  const exact = exactResult(situation, tally);
  const tables = new SampleTables(game, withOneScorePerRule(tally), plan.confidence);
  const variances = exact.rules.map(({ probability }) => probability * (1 - probability));
  const featured = variances.indexOf(Math.max(...variances));
  return {
    game,
    exact,
    examples: exact.rules.map((_, rule) => (hands.has(rule) ? exampleOf(situation, hands.get(rule)!) : undefined)),
    simulation,
    convergence: prefixes.map((prefix) => tables.rules(prefix).map((row) => ({ ...row, seed: plan.source.seed }))),
    featured,
    smallRuns: await smallRuns(situation, plan, tally, variances[featured], settings),
  };
}

/** A report shows no simulated scores, whose rows would take several times the memory of all the rest. */
function simulationByRule(situation: Situation, sample: Tally, exact: Tally, plan: SamplingPlan): SimulationResult {
  const { game } = situation;
  const summary = summarize(entriesOf(sample), game.ranked);
  const provenance = provenanceOf(plan, true);
  const scores = new SampleTables(game, undefined, plan.confidence)
    .scores(sample)
    .filter(({ score }) => [summary.min, summary.max, summary.median, summary.mode].includes(score))
    .map((row) => ({ ...row, seed: provenance.seed }));
  const returns = situation.redraw && { return: returnEstimate(sample, exact, plan.confidence) };
  return {
    ...simulationResult(situation, withOneScorePerRule(sample), withOneScorePerRule(exact), provenance),
    summary,
    scores,
    ...returns,
  };
}

/** What `simulateRuns` gives, without counting the exact table again. Runs grow until their intervals can be trusted. */
async function smallRuns(
  situation: Situation,
  plan: SamplingPlan,
  exact: Tally,
  variance: number,
  work: WorkOptions,
): Promise<RunsResult> {
  const size = SMALL_SIZES.find((hands) => hands * variance >= FEW_HITS || variance === 0) ?? SMALL_SIZES.at(-1)!;
  const tallies: Tally[] = [];
  for await (const { part } of runJob(sampleJob(handTask(situation), { ...plan.source, size }, SMALL_RUNS), work))
    tallies.push(...Array.from(part.values(), withOneScorePerRule));
  work.signal?.throwIfAborted();
  // Without their scores, the runs have no returns.
  return runsResult({ ...situation, redraw: undefined }, tallies, withOneScorePerRule(exact), provenanceOf(plan, true));
}
