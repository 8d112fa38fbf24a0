// Games whose answers were published, or counted by separate programs.

import { expect, test } from "vitest";
import { odds } from "../../../src/index.js";
import { Fraction } from "../../support/steps/fraction.js";
import CASES from "./fixtures/cases.json" with { type: "json" };
import { callOf } from "./support.js";

// The benchmark runs the slow ones, and checks their answers.
test.each(CASES.filter(({ seconds = 0, may_simulate }) => seconds <= 1 && !may_simulate))(
  "$name",
  async ({ args, chance, mean }) => {
    const { method, answers } = await odds(...callOf(args));
    expect(method).toBe("exact");
    expect(chance ? answers[0].rows[0].fraction : answers[0].mean_fraction).toBe(chance ?? mean);
  },
);

test.each(CASES.filter(({ may_simulate }) => may_simulate))("$name, sampled", async ({ args, chance, mean }) => {
  const [questions, options] = callOf(args);
  const hands = 8000;
  const [answer] = (await odds(questions, { ...options, hands, seed: 1, exact: false })).answers;
  const expected = new Fraction(...((chance ?? mean)!.split("/") as [string, string])).toNumber();
  const [found, deviation] = chance
    ? [answer.rows[0].probability!, Math.sqrt(expected * (1 - expected))]
    : [answer.mean!, answer.sd!];
  expect(Math.abs(found - expected)).toBeLessThan((3 * deviation) / Math.sqrt(hands));
});
