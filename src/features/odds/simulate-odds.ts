import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { onceEach } from "../../basics/once-each.js";
import { counted, grouped } from "../../basics/words.js";
import { DEFAULT_SAMPLE_CARDS, REACH } from "../../engine/costs.js";
import {
  DEFAULT_SAMPLE_SIZE,
  drawSample,
  provenanceOf,
  type Sample,
  type SampleOrder,
  type SamplingOptions,
  type SamplingPlan,
} from "../../engine/plan/sampling.js";
import { STEPS_TRIAL } from "../../engine/plan/steps.js";
import { searchSeconds } from "../../engine/search-cost.js";
import { hitDeviations } from "../../engine/stats/interval.js";
import { rowTotal, type Tally } from "../../engine/tally.js";
import type { QuestionTask, StepsTask } from "../../engine/task.js";
import { beforeJob, partOf } from "../../engine/work/job.js";
import { runWhole } from "../../engine/work/run-job.js";
import type { Value } from "../../model/questions/term.js";
import { simulatedOdds } from "./answers.js";
import type { Scenario } from "./experiment.js";
import type { OddsResult } from "./odds-result.js";
import { assertRowLimit, type ExactAnswers, neverHolds, type ParsedQuestions } from "./parsed-questions.js";
import { taskOf } from "./tasks.js";

/** A simulation whose size was not given has no fewer deals in each scenario, and is refused if those come to too many cards. */
const FEWEST_DEFAULT_DEALS = 1000;
const MOST_DEFAULT_CARDS = 1_000_000_000;
/** A run that is to stop at a precision gives up if it has kept none of this many deals. */
const MOST_FRUITLESS_DEALS = 50_000_000;

/** Each scenario is dealt from the start of the seed's stream, so it comes out as it would on its own. */
export async function simulateOdds(
  asked: ParsedQuestions,
  exact: ExactAnswers[],
  wanted: SamplingPlan,
  settings: SamplingOptions,
  isOutOfReach: boolean,
): Promise<OddsResult> {
  const { experiment, questions, conditions, given } = asked;
  const { hands, precision } = settings;
  const scenarios = experiment.scenarios.flat();
  const tasks = onceEach((scenario: Scenario) => taskOf(experiment, scenario, questions, given));
  const last = tasks(scenarios[scenarios.length - 1]);
  const cards = Math.max(
    1,
    last.reads === "steps"
      ? Math.ceil(scenarios.length * (await runWhole(STEPS_TRIAL, last, beforeJob(settings, wanted.source.size))))
      : sum(scenarios.map(({ deal }) => deal.draws)),
  );
  const terms = [...questions, given].map((question) => question?.term);
  const searching = scenarios.length * searchSeconds(terms, Math.ceil(cards / scenarios.length));
  const mostDeals = DEFAULT_SAMPLE_CARDS[last.reads === "steps" ? "steps" : "deals"] / cards;
  const affordable = Number(Math.min(mostDeals, REACH.question / searching).toPrecision(1));
  const usual = Math.min(DEFAULT_SAMPLE_SIZE, Math.max(FEWEST_DEFAULT_DEALS, affordable));
  if (hands === undefined && precision === undefined && usual * cards > MOST_DEFAULT_CARDS) {
    throw new InputError(
      (option) =>
        `${isOutOfReach ? "an exact answer is out of reach, and " : ""}simulating all ${grouped(scenarios.length)} cases would draw ${grouped(usual * cards)} cards; use shorter spans, or set the deals for each with ${option("hands")}`,
    );
  }
  const sized = (size: number): SamplingPlan => ({ ...wanted, source: { ...wanted.source, size } });
  const plan = hands === undefined && precision === undefined ? sized(usual) : wanted;
  const isEndless = hands === undefined && precision !== undefined;
  const samples = new Map<Scenario, Sample<QuestionTask | StepsTask>>();
  let rows = 0;
  for (const [index, scenario] of scenarios.entries()) {
    const order: SampleOrder<QuestionTask | StepsTask> = {
      task: tasks(scenario),
      kept: (tally) => rowTotal(tally, 0),
      largestDeviations,
      watch(tally, deals) {
        assertRowLimit(rows + rowsIn(tally));
        if (isEndless && deals > MOST_FRUITLESS_DEALS && rowsIn(tally) === 0)
          throw neverHolds(conditions, "holds too seldom to reach a precision");
      },
    };
    const work =
      scenarios.length > 1 ? partOf(settings, index, scenarios.length, scenarios.length * (hands ?? usual)) : settings;
    // A scenario in which the condition is known never to hold has nothing to be precise about.
    const isHopeless = isEndless && exact.some((answers) => answers?.get(scenario)?.size === 0);
    try {
      const sample = await drawSample(order, isHopeless ? sized(1) : plan, work);
      samples.set(scenario, sample);
      rows += rowsIn(sample.tally);
    } catch (error) {
      // The scenarios before an abort are kept.
      if (!settings.signal?.aborted || index === 0) throw error;
    }
    if (settings.signal?.aborted) break;
  }
  const isComplete =
    samples.size === scenarios.length && [...samples.values()].every(({ provenance }) => provenance.complete);
  if (isComplete && rows === 0 && !exact.some(Boolean)) {
    throw neverHolds(conditions, `held in none of ${counted(plan.source.size, "random deal")}`);
  }
  return simulatedOdds(asked, samples, exact, { ...provenanceOf(plan, isComplete), out_of_reach: isOutOfReach });
}

function rowsIn(tally: Tally<Value>): number {
  return sum(Array.from(tally, (counts) => counts?.size ?? 0));
}

function largestDeviations(tally: Tally<Value>, kept: number): number {
  const counts = tally.flatMap((byValue) => [...(byValue?.values() ?? [])]);
  return counts.reduce((most, count) => Math.max(most, hitDeviations(count, kept)), 0);
}
