// Exact answers to questions. Those about cards alone go to the question counter, which spends a budget as it goes.
// Those that read `score` or `rule` need whole hands, and so an exact tally, whose cost is known beforehand. Those about
// a game of steps go to its own counter, with the same budget.

import { host } from "#host";
import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { type Deal, dealCount, dealOf } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { countedPiles } from "../../model/questions/lots.js";
import { type Measure, readsOutcome, type Term, type Value } from "../../model/questions/term.js";
import type { Situation } from "../../model/situation.js";
import { askedMeasures, ClassAnswers } from "../class-counter/class-counter.js";
import { COSTS, MOST_STATE_BYTES, REACH } from "../costs.js";
import { combinationCosts } from "../question-counter/combinations.js";
import { type Budget, type Counts, countAnswers } from "../question-counter/count-answers.js";
import { entriesOf, type Tally } from "../tally.js";
import type { GameTask, QuestionTask, StepsTask, Task } from "../task.js";
import { partOf, type WorkOptions } from "../work/job.js";
import { pauseIfDue, runWithPauses } from "../work/pause.js";
import { type Estimates, estimatesOf, exactTally, fewestSeconds } from "./exact-tally.js";
import { countSteps } from "./steps.js";

/** One question in deals that are alike but for the size of one pile. */
export type Series = readonly QuestionTask[] | readonly StepsTask[];

/** How long exact answers may take: as usual, only briefly since a sample was asked for, or while memory lasts. */
export type Patience = "usual" | "beside-sample" | "unlimited";

/** For each question in turn, its counts in every deal of every series; undefined where they are out of reach. */
export async function* answerQuestions<Question>(
  questions: readonly Question[],
  seriesOf: (question: Question) => Series[],
  patience: Patience,
  work: WorkOptions,
): AsyncGenerator<Counts[] | undefined> {
  let shared: number = REACH.question;
  let isSampled = patience === "beside-sample";
  for (const [index, question] of questions.entries()) {
    const usual = Math.max(
      REACH.laterQuestion,
      Math.min(shared, patience === "usual" ? REACH.question : REACH.questionBesideSample),
    );
    const budget =
      patience === "unlimited"
        ? { seconds: Infinity, bytes: host.spareBytes() }
        : { seconds: usual, bytes: MOST_STATE_BYTES };
    const counts = await answerQuestion(seriesOf(question), budget, partOf(work, index, questions.length), patience);
    if (!counts && patience === "unlimited")
      throw new InputError(
        (option) => `an exact answer needs more memory than there is; to simulate, leave out ${option("exact")}`,
      );
    if (isSampled) shared -= usual - budget.seconds;
    isSampled ||= !counts;
    yield counts;
  }
}

/** Gives up if it is estimated to take more than the budget, which it spends. */
export async function answerQuestion(
  allSeries: readonly Series[],
  budget: Budget,
  work: WorkOptions,
  patience: Patience = "usual",
): Promise<Counts[] | undefined> {
  const { seconds } = budget;
  const tasks = allSeries.flat();
  const [first] = tasks;
  if (first.reads === "questions" && (first.game || isBetterTallied(tasks[tasks.length - 1] as QuestionTask))) {
    const plans = await planEach(
      tasks as QuestionTask[],
      (task) => (task.game ? planScored(task, patience === "beside-sample") : planUnscored(task)),
      work,
    );
    const needed = sum(plans.map((plan) => plan.seconds)) / REACH.scoredQuestionFactor;
    if (needed === Infinity && patience === "unlimited")
      throw new InputError(
        (option) => `there are more than the 2^53 - 1 deals that can be scored; leave out ${option("exact")}`,
      );
    if (needed > seconds) return undefined;
    budget.seconds -= needed;
    return runPlans(plans, work);
  }
  // One pass of the question counter answers a whole series.
  const passes =
    first.reads === "steps"
      ? (tasks as StepsTask[]).map((task) => async (part: WorkOptions) => {
          const counts = await countSteps(task, budget, patience === "beside-sample", part);
          return counts && [counts];
        })
      : allSeries.map(
          (series) => (part: WorkOptions) => runWithPauses(countAnswers(series as QuestionTask[], budget), part),
        );
  const answers: Counts[] = [];
  for (const [index, pass] of passes.entries()) {
    const counts = await pass(partOf(work, index, passes.length));
    // A long span is given up as soon as its pace shows that the budget will not do.
    const foreseen = ((seconds - budget.seconds) * passes.length) / (index + 1);
    if (!counts || foreseen > 2 * seconds) return undefined;
    answers.push(...counts);
  }
  return answers;
}

/** The counts of a term in each of some hands of a game; undefined if that would take longer than `reach`. */
export async function answerInHands(
  situations: readonly Situation[],
  term: Term,
  work: WorkOptions,
  reach = Infinity,
): Promise<Counts[] | undefined> {
  const planOf = (deal: Situation): Plan => {
    const game = readsOutcome([term]) ? deal.game : undefined;
    const task: QuestionTask = {
      reads: "questions",
      deal,
      differentCards: deal.game.deck.names.length,
      terms: [term],
      given: undefined,
      game,
      deck: deal.game.deck,
    };
    if (game) return planScored(task, false);
    if (isBetterTallied(task)) return planUnscored(task);
    const run = async (part: WorkOptions): Promise<Counts> =>
      (await runWithPauses(countAnswers([task], { seconds: REACH.question, bytes: MOST_STATE_BYTES }), part))?.[0] ??
      countsOf(await exactTally(task, part));
    return { seconds: combinationCosts(task).seconds, run };
  };
  // Planning them all takes seconds, and the one with the most deals may show at once that it is in vain.
  const largest = situations.reduce((a, b) => (dealCount(b) > dealCount(a) ? b : a));
  if (planOf(largest).seconds > reach) return undefined;
  const plans = await planEach(situations, planOf, work);
  return sum(plans.map(({ seconds }) => seconds)) > reach ? undefined : runPlans(plans, work);
}

interface Plan {
  /** An estimate. */
  seconds: number;
  run(work: WorkOptions): Promise<Counts>;
}

/** There may be thousands, and each estimate takes up to a few milliseconds. */
async function planEach<Item>(
  items: readonly Item[],
  planOf: (item: Item) => Plan,
  work: WorkOptions,
): Promise<Plan[]> {
  const plans: Plan[] = [];
  for (const item of items) {
    plans.push(planOf(item));
    await pauseIfDue(work);
  }
  return plans;
}

async function runPlans(plans: readonly Plan[], work: WorkOptions): Promise<Counts[]> {
  const answers: Counts[] = [];
  for (const [index, plan] of plans.entries())
    answers.push(await plan.run(partOf(work, index, plans.length, plans.length)));
  return answers;
}

/** Whether a question has a combination whose hands are too many for the question counter, which would keep them all. */
function isBetterTallied(task: QuestionTask): boolean {
  const { seconds, bytes } = combinationCosts(task);
  if (seconds < COSTS.states.negligible || task.deal.replace) return false;
  return planUnscored(task).seconds < (bytes > MOST_STATE_BYTES ? Infinity : seconds);
}

function planUnscored(asked: QuestionTask): Plan {
  const { pool, piles } = asked.deal;
  // The first of the piles that are alike draws for them all, and one that nothing reads draws nothing.
  const counted = countedPiles(askedMeasures(asked), piles.length, asked.differentCards);
  const drawsOf = (pile: number): number =>
    sum(counted.find(([first]) => first === pile)?.map((alike) => piles[alike].draws) ?? []);
  const sized = piles.map(({ known }, pile) => ({ known, size: known.length + drawsOf(pile) }));
  const lastUsed = sized.findLastIndex(({ size }) => size > 0);
  const deal = dealOf(pool, sized.slice(0, Math.max(1, lastUsed + 1)));
  const task = { ...asked, deal };
  return {
    seconds: dealCount(deal) > Number.MAX_SAFE_INTEGER ? Infinity : fewestSeconds(estimatesOf(task)),
    run: async (work) => countsOf(await exactTally(task, work), dealCount(asked.deal) / dealCount(deal)),
  };
}

function planScored(asked: QuestionTask, isBesideSample: boolean): Plan {
  const game = asked.game!;
  const measures = askedMeasures(asked);
  const deal = withPilesJoined(asked, game, measures);
  // The ways in which one hand can be shared out among the piles that were joined.
  const arrangements = dealCount(asked.deal) / dealCount(deal);
  const secondsFor = (task: Task, pick: (estimates: Estimates) => number): number =>
    dealCount(task.deal) > Number.MAX_SAFE_INTEGER ? Infinity : pick(estimatesOf(task));

  if (measures.length > 0) {
    const task = { ...asked, deal };
    return {
      // A seed keeps its bytes, so what stands beside a sample goes by the cost of a visit, whatever is faster.
      seconds: isBesideSample ? secondsFor(asked, ({ visit }) => visit) : secondsFor(task, fewestSeconds),
      run: async (work) => countsOf(await exactTally(task, work), arrangements),
    };
  }
  // Nothing but the score and the rule is asked, so the game's table has the answer.
  const task: GameTask = { reads: "hand", game, deal };
  const run = async (work: WorkOptions): Promise<Counts> => {
    const answers = new ClassAnswers({ ...asked, game });
    for (const { rule, score, count } of entriesOf(await exactTally(task, work))) answers.add(rule, score, count);
    return countsOf(answers.take(), arrangements);
  };
  return { seconds: secondsFor(task, fewestSeconds), run };
}

/** The deal with one pile, where neither the game nor a measure tells its piles apart. */
function withPilesJoined({ deal, differentCards }: QuestionTask, game: Game, measures: readonly Measure[]): Deal {
  const [alike = deal.piles] = countedPiles(measures, deal.piles.length, differentCards);
  if (game.piles.length > 1 || alike.length < deal.piles.length) return deal;
  return dealOf(deal.pool, [{ known: deal.piles.flatMap(({ known }) => known), size: game.handSize }]);
}

function countsOf([counts]: Tally<Value>, factor = 1n): Counts {
  return new Map(Array.from(counts ?? [], ([value, count]) => [value, BigInt(count) * factor]));
}
