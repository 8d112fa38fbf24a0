// The working of an exact answer. It is found apart from the answer, and is shown only if it comes to the same count.

import { sum } from "../../../basics/combinatorics.js";
import { counted, grouped, listed } from "../../../basics/words.js";
import type { Counts } from "../../../engine/question-counter/count-answers.js";
import { dealCount } from "../../../model/deal.js";
import type { Question } from "../../../model/questions/question.js";
import { allOf, readsOutcome, type Value } from "../../../model/questions/term.js";
import { lowestFirst, shownValue, totalOfCounts } from "../answers.js";
import type { Scenario } from "../experiment.js";
import type { WorkedCount, Working } from "../odds-result.js";
import type { ParsedQuestions } from "../parsed-questions.js";
import { taskOf } from "../tasks.js";
import { everyDeal, type Sum, sumOfCondition, sumOfValues, totalOf } from "./counts.js";
import { quotientText, sumText } from "./formula.js";
import { readsOnlyLots } from "./lot-cases.js";
import { meanByCards, meanByValues } from "./mean.js";
import { MOST_CASES, type Setting, settingOf } from "./setting.js";

const NONE = { setting: null, numerator: null, denominator: null, formula: null, mean: null };

const WHY_NOT = {
  simulated: "This answer is simulated, so it has no working.",
  order:
    "There is no working for a question about the order of the cards. A question about named piles, such as the first card and the second, has one.",
  certain: "No card that is drawn makes a difference, so there is nothing to work out.",
  rules: `There is no working of up to ${MOST_CASES} cases: each hand was scored by the game's rules. A question about the cards themselves may have one.`,
  hands: "There is no working for this question, since it needs a look at each hand.",
  cases: `The deals fall into over ${MOST_CASES} cases, which is too many to write out.`,
  values: `The deals fall into over ${MOST_CASES} cases, which is too many to write out. A question about one value may have fewer.`,
};

export function workingOf(
  { experiment, conditions, given }: ParsedQuestions,
  question: Question,
  scenario: Scenario,
  exact: Counts | undefined,
): Working {
  if (!exact) return { ...NONE, why_not: WHY_NOT.simulated };
  if (exact.size === 0) return { ...NONE, why_not: "No deal meets the condition." };
  const task = taskOf(experiment, scenario, [question], given);
  if (task.reads === "steps") return { ...NONE, why_not: WHY_NOT.order };
  const setting = settingOf(task, experiment.vocabulary, [question, ...conditions]);
  if (setting.piles.length === 0) return { ...NONE, why_not: WHY_NOT.certain };

  // The working leaves out the piles that do not matter, so it may have fewer deals.
  const [all, deals] = [everyDeal(setting), dealCount(task.deal)];
  const counts: Counts = new Map(Array.from(exact, ([value, count]) => [value, (count * all.value) / deals]));
  const terms = given ? [question.term, given.term] : [question.term];
  const isCondition = question.type === "condition";
  const above = isCondition
    ? sumOfCondition(setting, allOf(terms), counts.get(1) ?? 0n)
    : counts.size <= MOST_CASES && sumOfValues(setting, question.term, given?.term, counts);
  const below: Sum | undefined = given
    ? sumOfCondition(setting, given.term, totalOfCounts(counts))
    : { method: "cases", rows: [all] };
  const mean = question.type === "number" ? meanByCards(setting, question) : null;
  if (!above || !below) {
    const cause = readsOutcome(terms) ? "rules" : !readsOnlyLots(terms) ? "hands" : isCondition ? "cases" : "values";
    return { ...NONE, mean, why_not: WHY_NOT[cause] };
  }
  if (!isCondition) above.rows.sort((a, b) => lowestFirst(a.answer!, b.answer!));
  const numerator = workedCount(above, isCondition ? undefined : (value) => shownValue(experiment, question, value));
  const denominator = workedCount(below);
  return {
    setting: settingInWords(setting, above.lots),
    numerator,
    denominator,
    formula: isCondition ? quotientText(numerator.formula, denominator.formula) : null,
    mean: mean ?? (question.type === "number" ? meanByValues(above.rows, question) : null),
    why_not: null,
  };
}

function workedCount({ method, rows }: Sum, shown?: (value: Value) => Value): WorkedCount {
  const cases = rows.map(({ answer, words, text, value, isSubtracted }) => ({
    ...(shown && { value: shown(answer!) }),
    words,
    formula: text,
    count: String(value),
    subtracted: isSubtracted === true,
  }));
  return { method, cases, formula: sumText(rows), count: String(totalOf(rows)) };
}

function settingInWords({ task: { deal }, piles, vocabulary }: Setting, lots: string | undefined): string {
  const draws = sum(piles.map((pile) => pile.draws));
  const hasHeld = deal.piles.some(({ known }) => known.length > 0);
  const amounts = piles.map(
    ({ names, draws: size }) =>
      counted(size, hasHeld ? "more card" : "card") + (deal.piles.length > 1 ? ` (${listed(names)})` : ""),
  );
  const ignored = vocabulary.piles.filter(
    (name, pile) => deal.piles[pile].draws > 0 && !piles.some(({ names }) => names.includes(name)),
  );
  return [
    `${amounts.join(" and then ")} ${draws === 1 ? "is" : "are"} drawn from ${grouped(deal.pool.length)}${lots ? `: ${lots}` : ""}.`,
    ...(hasHeld ? ["The cases leave out the held cards."] : []),
    ...(ignored.length > 0 ? [`Nothing is asked of ${listed(ignored)}, whose cards change no chance.`] : []),
    ...(deal.replace ? ["Each card goes back before the next is drawn, and the order counts."] : []),
  ].join(" ");
}
