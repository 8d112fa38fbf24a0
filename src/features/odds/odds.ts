import { sum } from "../../basics/combinatorics.js";
import { InputError } from "../../basics/errors.js";
import { answerQuestions, type Series } from "../../engine/plan/questions.js";
import { planSampling, type SamplingOptions } from "../../engine/plan/sampling.js";
import type { Progress } from "../../engine/work/job.js";
import { parseQuestion, type Question } from "../../model/questions/question.js";
import { exactOdds } from "./answers.js";
import { type ExperimentOptions, experimentOf } from "./experiment.js";
import { missingCardQuestions, withMissingCardNotes } from "./missing-cards.js";
import type { OddsResult } from "./odds-result.js";
import { assertRowLimit, type ExactAnswers, neverHolds, parseGiven } from "./parsed-questions.js";
import { simulateOdds } from "./simulate-odds.js";
import { assertHasStrategy, strategyTable } from "./strategy.js";
import { taskOf } from "./tasks.js";

export interface OddsSettings extends ExperimentOptions, SamplingOptions {
  /** Count only the deals that meet this condition, or all of these. */
  given?: string | readonly string[];
  /** `false` simulates without trying for exact values. `true` never falls back to a simulation that was not asked for. */
  exact?: boolean;
  /** Also gives `strategy`: the decisions of best play. */
  strategy?: boolean;
  /** Also gives each answer's `working`; or with steps, `steps.example`, which is one game move by move. */
  explain?: boolean;
}

const MOST_QUESTIONS = 100;

/**
 * Exact where that is within reach and no sample is asked for. Once dealing has begun, an abort keeps what was dealt.
 * `spareSeed` serves if the settings have no seed, and does not ask for a sample.
 */
export async function odds(
  asks: readonly string[],
  settings: OddsSettings = {},
  spareSeed?: string,
): Promise<OddsResult> {
  const plan = planSampling({ ...settings, seed: settings.seed ?? spareSeed });
  const texts = asks.length === 0 && settings.aim !== undefined ? [settings.aim] : asks;
  if (texts.length === 0) throw new InputError('ask a question, such as "red >= 4"');
  if (texts.length > MOST_QUESTIONS) throw new InputError(`ask up to ${MOST_QUESTIONS} questions at a time`);
  const experiment = await experimentOf(settings);
  const typed = texts.map((text) => parseQuestion(text, experiment.vocabulary));
  const { conditions, given } = parseGiven(experiment, settings.given);
  if (settings.strategy) assertHasStrategy(experiment);
  const missing = missingCardQuestions([...typed, ...conditions]);
  const asked = { experiment, questions: [...typed, ...missing], conditions, given };

  const { hands, seed, precision, confidence, rng } = settings;
  const wantsSample =
    settings.exact === false || [hands, seed, precision, confidence, rng].some((setting) => setting !== undefined);
  const patience = wantsSample ? "beside-sample" : settings.exact ? "unlimited" : "usual";
  const exact: ExactAnswers[] = [];
  const onProgress = ({ done }: Progress): void =>
    settings.onProgress?.({ done: 0, total: plan.source.size, preparing: done, beforeSample: wantsSample });
  const seriesOf = (question: Question): Series[] =>
    experiment.scenarios.map(
      (series) => series.map((scenario) => taskOf(experiment, scenario, [question], given)) as Series,
    );
  const wanted = settings.exact === false ? [] : asked.questions;
  for await (const counts of answerQuestions(wanted, seriesOf, patience, { ...settings, onProgress })) {
    const answers = counts && new Map(experiment.scenarios.flat().map((scenario, index) => [scenario, counts[index]]));
    if (answers && [...answers.values()].every(({ size }) => size === 0)) throw neverHolds(conditions, "never holds");
    exact.push(answers);
    assertRowLimit(sum(exact.flatMap((known) => Array.from(known?.values() ?? [], ({ size }) => size))));
  }
  const result =
    !wantsSample && exact.every((answers) => answers !== undefined)
      ? exactOdds(asked, exact)
      : await simulateOdds(asked, exact, plan, settings, !wantsSample);
  const strategy =
    settings.strategy &&
    !settings.signal?.aborted &&
    (await strategyTable(experiment, patience === "unlimited", { ...settings, onProgress }));
  const answered = { ...withMissingCardNotes(result, typed.length, missing), ...strategy };
  if (!settings.explain || strategy) return answered;
  const { explained } = await import("./working/explain.js");
  return explained(answered, { ...asked, questions: typed }, exact, { ...settings, onProgress });
}
