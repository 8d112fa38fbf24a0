import type { SamplingOptions } from "../../../engine/plan/sampling.js";
import { pauseIfDue } from "../../../engine/work/pause.js";
import type { OddsResult } from "../odds-result.js";
import type { ExactAnswers, ParsedQuestions } from "../parsed-questions.js";
import { exampleGame } from "./example-game.js";
import { workingOf } from "./working.js";

/** Of one question's span. */
const MOST_WORKED_SCENARIOS = 30;
/** An exact answer has no seed, and its example should not change from run to run. */
const EXAMPLE_SEED = "1";

/** Adds the workings or an example to a result. After an abort, a sample is kept without them. */
export async function explained(
  result: OddsResult,
  asked: ParsedQuestions,
  exact: readonly ExactAnswers[],
  settings: SamplingOptions,
): Promise<OddsResult> {
  try {
    if (result.steps) {
      const seed = result.method === "simulation" ? result.seed : EXAMPLE_SEED;
      result.steps.example = await exampleGame(asked, { seed, rng: settings.rng }, settings);
    } else await addWorkings(result, asked, exact, settings);
  } catch (error) {
    if (!settings.signal?.aborted || result.method === "exact") throw error;
  }
  return result;
}

async function addWorkings(
  { answers }: OddsResult,
  asked: ParsedQuestions,
  exact: readonly ExactAnswers[],
  settings: SamplingOptions,
): Promise<void> {
  const scenarios = asked.experiment.scenarios.flat();
  const each = answers.length / asked.questions.length;
  for (const [index, question] of asked.questions.entries()) {
    for (const answer of answers.slice(index * each, (index + 1) * each).slice(0, MOST_WORKED_SCENARIOS)) {
      settings.onProgress?.({ done: index / asked.questions.length, total: 1 });
      await pauseIfDue(settings);
      const scenario = scenarios.find(({ draw, copies }) => draw === answer.draw && copies === answer.copies)!;
      answer.working = workingOf(asked, question, scenario, exact[index]?.get(scenario));
    }
  }
}
