import { sum } from "../../basics/combinatorics.js";
import { at, InputError } from "../../basics/errors.js";
import { planSampling, type SamplingOptions } from "../../engine/sample/sampling.js";
import { type Progress, partOf } from "../../engine/work/job.js";
import { parseCondition, parseQuestion } from "../../model/questions/question.js";
import type { Term } from "../../model/questions/term.js";
import { exactOdds } from "./answers.js";
import { assertRoom, neverHolds } from "./asked.js";
import { type ExactAnswers, exactAnswers } from "./exact-answers.js";
import { type ExperimentOptions, experimentOf } from "./experiment.js";
import type { OddsResult } from "./odds-result.js";
import { simulateOdds } from "./simulate-odds.js";

export interface OddsSettings extends ExperimentOptions, SamplingOptions {
  /** Count only the deals that meet this condition, or all of these. */
  given?: string | readonly string[];
  /** `false` simulates without trying for exact values. */
  exact?: boolean;
}

/** In estimated seconds: for an exact answer, and for exact values that only stand beside a simulation. */
const REACH = 5;
const QUICK = 1;
/** Once it is certain that deals are simulated, the later questions share one REACH, but each has at least this. */
const LEAST = 0.1;
const MOST_QUESTIONS = 100;

/**
 * Exact where that is within reach and no sample is asked for. Once dealing has begun, an abort keeps what was dealt.
 * `spareSeed` serves if the settings have no seed, and does not ask for a sample.
 */
export async function odds(
  texts: readonly string[],
  settings: OddsSettings = {},
  spareSeed?: string,
): Promise<OddsResult> {
  const plan = planSampling({ ...settings, seed: settings.seed ?? spareSeed });
  if (texts.length === 0) throw new InputError('ask a question, such as "red >= 4"');
  if (texts.length > MOST_QUESTIONS) throw new InputError(`ask up to ${MOST_QUESTIONS} questions at a time`);
  const experiment = await experimentOf(settings);
  const questions = texts.map((text) => parseQuestion(text, experiment.vocabulary));
  const conditions = [settings.given ?? []]
    .flat()
    .map((text) => at("given", () => parseCondition(text, experiment.vocabulary)));
  const given: Term | undefined =
    conditions.length > 1 ? { op: "and", terms: conditions.map(({ term }) => term) } : conditions[0]?.term;
  const asked = { experiment, questions, conditions, given };

  const { hands, seed, precision, confidence, rng } = settings;
  const wantsSample =
    settings.exact === false || [hands, seed, precision, confidence, rng].some((setting) => setting !== undefined);
  const exact: ExactAnswers[] = [];
  let spare = REACH;
  for (const [index, { term }] of settings.exact === false ? [] : questions.entries()) {
    const onProgress = ({ done }: Progress): void =>
      settings.onProgress?.({ done: 0, total: plan.source.size, preparing: done, beforeSample: wantsSample });
    const work = partOf({ ...settings, onProgress }, index, questions.length);
    const allowed = Math.max(LEAST, Math.min(spare, wantsSample ? QUICK : REACH));
    const budget = { seconds: allowed };
    const answers = await exactAnswers(experiment, term, given, budget, work);
    if (wantsSample || exact.includes(undefined)) spare -= allowed - budget.seconds;
    if (answers && [...answers.values()].every(({ size }) => size === 0)) throw neverHolds(conditions, "never holds");
    exact.push(answers);
    assertRoom(sum(exact.flatMap((known) => Array.from(known?.values() ?? [], ({ size }) => size))));
  }
  if (!wantsSample && exact.every((answers) => answers !== undefined)) return exactOdds(asked, exact);

  return simulateOdds(asked, exact, plan, settings, !wantsSample);
}
