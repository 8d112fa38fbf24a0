import { dealCount } from "../../model/deal.js";
import type { Game } from "../../model/game.js";
import { compileTerm, type Hand, handOf, verdictOf } from "../../model/questions/evaluate.js";
import { constant, measuresOf, readsVerdict, type Term } from "../../model/questions/term.js";
import { type Situation, situationOf } from "../../model/situation.js";
import { handTask, type Task } from "../evaluators/evaluator.js";
import type { QuestionTask } from "../evaluators/questions.js";
import { type Counts, countAnswers } from "../question-counter/count-answers.js";
import { entriesOf } from "../tally.js";
import type { WorkOptions } from "../work/job.js";
import { runWithPauses } from "../work/pause.js";
import { costsOf, exactTally } from "./exact-tally.js";

export interface Walk {
  /** An estimate. */
  seconds: number;
  run: (work: WorkOptions) => Promise<Counts>;
}

/**
 * For one term that reads `score` or `rule`, and so needs whole hands. Where nothing else is asked, the game's exact
 * table has the answer.
 */
export function walkOf(task: QuestionTask, { hold, dead }: Pick<Situation, "hold" | "dead">): Walk {
  const {
    deal,
    given,
    terms: [term],
  } = task;
  const secondsFor = (walked: Task): number =>
    dealCount(walked.deal) > Number.MAX_SAFE_INTEGER ? Infinity : Math.min(...Object.values(costsOf(walked)));
  if (measuresOf([term, given]).length > 0) {
    const run = async (work: WorkOptions): Promise<Counts> => {
      const [counts = []] = await exactTally(task, work);
      return new Map(Array.from(counts, ([value, count]) => [value, BigInt(count)]));
    };
    return { seconds: secondsFor(task), run };
  }

  const hands = handTask(situationOf(task.game!, hold, dead));
  const run = async (work: WorkOptions): Promise<Counts> => {
    const [evaluate, isKept] = [term, given ?? constant(1)].map(compileTerm);
    // The ways in which one hand can be shared out among the piles.
    const arrangements = dealCount(deal) / dealCount(hands.deal);
    const counts: Counts = new Map();
    const hand: Hand = handOf(new Int32Array());
    for (const { rule, score, count } of entriesOf(await exactTally(hands, work))) {
      hand.verdict = (part) => verdictOf(hands.game, part, rule, score);
      const value = evaluate(hand);
      if (isKept(hand)) counts.set(value, (counts.get(value) ?? 0n) + BigInt(count) * arrangements);
    }
    return counts;
  };
  return { seconds: secondsFor(hands), run };
}

/** For any term about one hand's cards: by the question counter where that can do it, and otherwise by a walk. */
export function countingOf(situation: Situation, term: Term): Walk {
  const order = { differentCards: situation.game.deck.names.length, given: undefined };
  const walk = (game?: Game): Walk =>
    walkOf({ reads: "questions", deal: situation, ...order, terms: [term], game }, situation);
  if (readsVerdict([term])) return walk(situation.game);
  return {
    seconds: 0,
    async run(work) {
      const counts = await runWithPauses(countAnswers({ deals: [situation], ...order, term }, { seconds: 5 }), work);
      return counts?.[0] ?? walk().run(work);
    },
  };
}
