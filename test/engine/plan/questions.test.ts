import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { FACE_COUNTER } from "../../../src/engine/class-counter/face-counter.js";
import { estimatesOf, exactTally, fasterMethod } from "../../../src/engine/plan/exact-tally.js";
import { answerQuestions } from "../../../src/engine/plan/questions.js";
import * as counter from "../../../src/engine/question-counter/count-answers.js";
import type { QuestionTask } from "../../../src/engine/task.js";
import { experimentOf } from "../../../src/features/odds/experiment.js";
import { taskOf } from "../../../src/features/odds/tasks.js";
import { type OddsOptions, odds } from "../../../src/index.js";
import { parseQuestion } from "../../../src/model/questions/question.js";
import { scaled } from "../../support/runs.js";

async function taskFor(question: string, options: OddsOptions, given?: string) {
  const experiment = await experimentOf(options);
  const parsed = (text: string) => parseQuestion(text, experiment.vocabulary);
  return taskOf(
    experiment,
    experiment.scenarios[0][0],
    [parsed(question)],
    given ? parsed(given) : undefined,
  ) as QuestionTask;
}

const MEASURES = ["A", "sum(rank)", "most(rank)", "run(rank)", "wild", "h", "As", "red", "most(suit)", "max(rank, s)"];

test("a question that mixes the score with counts gets the same answer by classes as deal by deal", async () => {
  const cases = fc.record({
    set: fc.subarray(["deck.jokers=1", "deck.wild=[J]"]),
    measure: fc.constantFrom(...MEASURES),
    given: fc.option(fc.constantFrom(...MEASURES), { nil: undefined, freq: 2 }),
    draw: fc.constantFrom(5, 6, ["own=2", "rest=3"]),
    hold: fc.subarray(["Ks", "Qh"], { minLength: 1 }),
    dead: fc.subarray(["Ad", "Jc", "10h"]),
  });
  const byFaces = new Set<boolean>();
  const property = fc.asyncProperty(cases, async ({ set, measure, given, ...cards }) => {
    const options = { game: "poker", set: ["deck.ranks=[10,J,Q,K,A]", ...set], ...cards };
    const inFirstPile = Array.isArray(cards.draw) ? " + 7 * count(s in rest)" : "";
    const task = await taskFor(`100 * score + ${measure}${inFirstPile}`, options, given && `${given} != 1`);
    byFaces.add(FACE_COUNTER.takes({ ...task, game: task.game! }));
    expect(await exactTally(task, {}, "count")).toEqual(await exactTally(task, {}, "visit"));
  });
  await fc.assert(property, { seed: 21, numRuns: scaled(80) });
  expect(byFaces.size).toBe(2);
});

test("hold'em's flushes with an ace are counted by classes, however the cards are piled", async () => {
  const question = "rule = Flush and A >= 1";
  expect(fasterMethod(await taskFor(question, { game: "holdem" }))).toBe("count");
  const [whole, piled] = await Promise.all(
    [7, ["own=2", "board=5"]].map(async (draw) => (await odds(question, { game: "holdem", draw })).answers[0].rows[0]),
  );
  const all = (await odds("rule = Flush", { game: "holdem" })).answers[0].rows[0].count;
  const without = (await odds("rule = Flush", { game: "holdem", dead: "As Ah Ad Ac" })).answers[0].rows[0].count;
  expect([all, Number(whole.count), Number(piled.count)]).toEqual([
    "4047644",
    Number(all) - Number(without),
    21 * (Number(all) - Number(without)),
  ]);
});

test("a question about a list's cards has no class counter", async () => {
  expect(estimatesOf(await taskFor("Land", { deck: "9 Land, 9 Spell", draw: 3 })).count).toBe(Infinity);
});

test("questions that are out of reach share one budget, and an easy one after them is still answered", async () => {
  const [hard, easy] = [
    await taskFor("sum(rank)", { deck: "1..500", draw: 100 }),
    await taskFor("A", { game: "poker" }),
  ];
  // The counter spends all that it is given on a hard question, and gives up.
  const budgets: number[] = [];
  const count = counter.countAnswers;
  vi.spyOn(counter, "countAnswers").mockImplementation(function* (tasks, budget) {
    budgets.push(budget.seconds);
    if (tasks[0] === easy) return yield* count(tasks, budget);
    budget.seconds = 0;
  });
  const tasks = [hard, hard, hard, hard, easy];
  const answers = [];
  for await (const counts of answerQuestions(tasks, (task) => [[task]], "usual", {})) answers.push(counts?.[0].get(4));
  expect(budgets).toEqual([5, 5, 0.1, 0.1, 0.1]);
  expect(answers).toEqual([undefined, undefined, undefined, undefined, 48n]);
});
