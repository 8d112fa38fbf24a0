import { sum } from "../../basics/combinatorics.js";
import { handTask, type Task } from "../../engine/evaluators/evaluator.js";
import { costsOf, exactTally } from "../../engine/exact/exact-tally.js";
import { type Counts, countAnswers } from "../../engine/question-counter/count-answers.js";
import { entriesOf } from "../../engine/tally.js";
import { partOf, type WorkOptions } from "../../engine/work/job.js";
import { type Deal, dealCount } from "../../model/deal.js";
import { compileTerm, type Hand, handOf, verdictOf } from "../../model/questions/evaluate.js";
import { constant, measuresOf, readsVerdict, type Term } from "../../model/questions/term.js";
import { situationOf } from "../../model/situation.js";
import { type Experiment, type Scenario, taskOf } from "./experiment.js";

/** Walking hands has a known cost, runs on threads and shows true progress, so it may take this much longer. */
const WALKING_ALLOWANCE = 6;

/** A question's counts in each scenario; undefined where they are out of reach. */
export type ExactAnswers = Map<Scenario, Counts> | undefined;

/** Gives up if they are estimated to take more than `seconds`. */
export async function exactAnswers(
  experiment: Experiment,
  term: Term,
  given: Term | undefined,
  seconds: number,
  work: WorkOptions,
): Promise<ExactAnswers> {
  const { scenarios, catalogue } = experiment;
  const answers = new Map<Scenario, Counts>();
  if (readsVerdict([term, given])) {
    const walks = scenarios.flat().map((scenario) => ({ scenario, ...walkOf(experiment, scenario.deal, term, given) }));
    if (sum(walks.map((walk) => walk.seconds)) > WALKING_ALLOWANCE * seconds) return undefined;
    for (const [index, { scenario, run }] of walks.entries())
      answers.set(scenario, await run(partOf(work, index, walks.length)));
    return answers;
  }

  const budget = { seconds };
  for (const [index, series] of scenarios.entries()) {
    const order = { deals: series.map(({ deal }) => deal), differentCards: catalogue.cardNames.length, term, given };
    const counts = await countAnswers(order, budget, partOf(work, index, scenarios.length));
    // A long span of copies is given up as soon as its pace shows that the budget will not do.
    const foreseen = ((seconds - budget.seconds) * scenarios.length) / (index + 1);
    if (!counts || foreseen > 2 * seconds) return undefined;
    for (const [place, scenario] of series.entries()) answers.set(scenario, counts[place]);
  }
  return answers;
}

/** `score` and `rule` need whole hands. Where nothing else is asked, the game's exact table has the answer. */
function walkOf(
  experiment: Experiment,
  deal: Deal,
  term: Term,
  given: Term | undefined,
): { seconds: number; run: (work: WorkOptions) => Promise<Counts> } {
  const task = taskOf(experiment, deal, [term], given);
  const secondsFor = (walked: Task): number =>
    dealCount(walked.deal) > Number.MAX_SAFE_INTEGER ? Infinity : Math.min(...Object.values(costsOf(walked)));
  if (measuresOf([term, given]).length > 0) {
    const run = async (work: WorkOptions): Promise<Counts> => {
      const [counts = []] = await exactTally(task, work);
      return new Map(Array.from(counts, ([value, count]) => [value, BigInt(count)]));
    };
    return { seconds: secondsFor(task), run };
  }

  const hands = handTask(situationOf(task.game!, experiment.hold, experiment.dead));
  const run = async (work: WorkOptions): Promise<Counts> => {
    const [evaluate, isKept] = [term, given ?? constant(1)].map(compileTerm);
    // The ways in which one hand can be shared out among the piles.
    const arrangements = dealCount(deal) / dealCount(hands.deal);
    const counts: Counts = new Map();
    for (const { rule, score, count } of entriesOf(await exactTally(hands, work))) {
      const hand: Hand = { ...handOf(new Int32Array()), verdict: (part) => verdictOf(hands.game, part, rule, score) };
      const value = evaluate(hand);
      if (isKept(hand)) counts.set(value, (counts.get(value) ?? 0n) + BigInt(count) * arrangements);
    }
    return counts;
  };
  return { seconds: secondsFor(hands), run };
}
