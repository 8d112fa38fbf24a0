// A list of the deals that meet a condition must not search for ever.

import { grouped } from "../../basics/words.js";
import { MOST_STATE_BYTES, REACH } from "../../engine/costs.js";
import { answerQuestion, type Series } from "../../engine/plan/questions.js";
import type { QuestionTask, StepsTask } from "../../engine/task.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { totalOfCounts } from "./answers.js";
import { countText } from "./figures.js";
import { neverHolds, type ParsedQuestions } from "./parsed-questions.js";
import { taskOf } from "./tasks.js";

const MOST_MISSES = 10_000_000;
/** Long deals are given up sooner. A card costs far more in a game of steps. */
const MOST_MISSED_CARDS = { questions: 100_000_000, steps: 5_000_000 };
const TRIAL = { deals: 10_000, cards: 200_000 };
const NO_LIMIT = { deals: Infinity, cards: Infinity };

/**
 * Counts the deals in a row that miss the condition. One that a short trial does not meet is counted exactly, if that
 * is quick. It is then refused at once or waited for without limit, and not given up by bad luck.
 */
export class Misses {
  private deals = 0;
  private cards = 0;
  private limit = TRIAL;
  private readonly usualLimit: typeof TRIAL;

  constructor(
    private readonly asked: ParsedQuestions,
    { reads }: QuestionTask | StepsTask,
  ) {
    this.usualLimit = { deals: MOST_MISSES, cards: MOST_MISSED_CARDS[reads] };
  }

  get isAtLimit(): boolean {
    return this.deals >= this.limit.deals || this.cards >= this.limit.cards;
  }

  add(cards: number): void {
    this.deals++;
    this.cards += cards;
  }

  /** After a deal that meets the condition. */
  reset(): void {
    this.deals = this.cards = 0;
    if (this.limit === TRIAL) this.limit = this.usualLimit;
  }

  /** Throws if the search should end. */
  async raiseLimit(work: WorkOptions): Promise<void> {
    const { experiment, conditions, given } = this.asked;
    if (this.limit !== TRIAL)
      throw neverHolds(conditions, `is too rare to list: it held in none of ${grouped(this.deals)} deals in a row`);
    const task = taskOf(experiment, experiment.scenarios[0][0], [given!], undefined);
    const budget = { seconds: REACH.questionBesideSample, bytes: MOST_STATE_BYTES };
    const [counts] = (await answerQuestion([[task] as Series], budget, work, "beside-sample")) ?? [];
    this.limit = counts ? NO_LIMIT : this.usualLimit;
    if (!counts) return;
    const hits = counts.get(1) ?? 0n;
    if (hits === 0n) throw neverHolds(conditions, "never holds");
    const oneIn = totalOfCounts(counts) / hits;
    if (oneIn <= MOST_MISSES) return;
    throw neverHolds(
      conditions,
      `is too rare to list: it holds in 1 of ${countText(String(oneIn))} deals, and the limit is 1 of ${grouped(MOST_MISSES)}`,
    );
  }
}
