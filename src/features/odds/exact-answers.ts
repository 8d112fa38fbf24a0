import { sum } from "../../basics/combinatorics.js";
import { walkOf } from "../../engine/exact/walk.js";
import { type Budget, type Counts, countAnswers } from "../../engine/question-counter/count-answers.js";
import { partOf, type WorkOptions } from "../../engine/work/job.js";
import { runWithPauses } from "../../engine/work/pause.js";
import { readsVerdict, type Term } from "../../model/questions/term.js";
import { type Experiment, type Scenario, taskOf } from "./experiment.js";

/** Walking hands has a known cost, runs on threads and shows true progress, so it may take this much longer. */
const WALKING_ALLOWANCE = 6;

/** A question's counts in each scenario; undefined where they are out of reach. */
export type ExactAnswers = Map<Scenario, Counts> | undefined;

/** Gives up if they are estimated to take more than the budget, which it spends. */
export async function exactAnswers(
  experiment: Experiment,
  term: Term,
  given: Term | undefined,
  budget: Budget,
  work: WorkOptions,
): Promise<ExactAnswers> {
  const { scenarios, catalogue } = experiment;
  const { seconds } = budget;
  const answers = new Map<Scenario, Counts>();
  if (readsVerdict([term, given])) {
    const walks = scenarios
      .flat()
      .map((scenario) => ({ scenario, ...walkOf(taskOf(experiment, scenario.deal, [term], given), experiment) }));
    const needed = sum(walks.map((walk) => walk.seconds)) / WALKING_ALLOWANCE;
    if (needed > seconds) return undefined;
    budget.seconds -= needed;
    for (const [index, { scenario, run }] of walks.entries())
      answers.set(scenario, await run(partOf(work, index, walks.length)));
    return answers;
  }

  for (const [index, series] of scenarios.entries()) {
    const order = { deals: series.map(({ deal }) => deal), differentCards: catalogue.cardNames.length, term, given };
    const counts = await runWithPauses(countAnswers(order, budget), partOf(work, index, scenarios.length));
    // A long span of copies is given up as soon as its pace shows that the budget will not do.
    const foreseen = ((seconds - budget.seconds) * scenarios.length) / (index + 1);
    if (!counts || foreseen > 2 * seconds) return undefined;
    for (const [place, scenario] of series.entries()) answers.set(scenario, counts[place]);
  }
  return answers;
}
