import { expect, test } from "vitest";
import { chiSquaredTail, criticalZ } from "../../../src/engine/stats/distributions.js";
import { goodnessOfFit, poolThinCells } from "../../../src/engine/stats/fit.js";
import { reducedFraction } from "../../../src/engine/stats/fraction.js";
import { wilsonInterval } from "../../../src/engine/stats/interval.js";
import { summarize } from "../../../src/engine/stats/summary.js";

test("the normal and chi-squared values match tables", () => {
  expect(criticalZ(0.95)).toBeCloseTo(1.959963984540054, 13);
  expect(chiSquaredTail(15.507313055865453, 8)).toBeCloseTo(0.05, 12);
  expect(chiSquaredTail(3128.5366700128084, 3000)).toBeCloseTo(0.05, 10);
  expect(chiSquaredTail(3774.9953439875035, 3000) / 1e-20).toBeCloseTo(1, 9);
  expect([chiSquaredTail(1e6, 8), chiSquaredTail(1e-9, 3000), chiSquaredTail(0, 1)]).toEqual([0, 1, 1]);
});

test("the ends of a Wilson interval are where the score test is just passed", () => {
  const z = criticalZ(0.95);
  for (const end of Object.values(wilsonInterval(81, 263, z))) {
    expect(Math.abs(81 / 263 - end) / Math.sqrt((end * (1 - end)) / 263)).toBeCloseTo(z, 12);
  }
  expect(wilsonInterval(0, 20, z)).toEqual({ low: 0, high: expect.closeTo((z * z) / (20 + z * z), 14) });
  expect(wilsonInterval(20, 20, z).high).toBe(1);
});

test("Mendel's peas fit 9:3:3:1", () => {
  const cells = [315, 108, 101, 32].map((observed, i) => ({ observed, expected: (556 * [9, 3, 3, 1][i]) / 16 }));
  expect(goodnessOfFit(cells)).toEqual({
    chi_squared: expect.closeTo(0.47, 3),
    df: 3,
    p_value: expect.closeTo(0.9254, 4),
  });
});

test.each([
  [
    [0.1, 0.4, 8, 50],
    [8.5, 50],
  ],
  [
    [3, 3, 4, 50],
    [10, 50],
  ],
  [
    [0, 6, 50],
    [6, 50],
  ],
  [[1, 2], [3]],
])("cells that expect %j pool to %j", (expected, pooled) => {
  expect(
    poolThinCells(expected.map((value) => ({ observed: 0, expected: value }))).map((cell) => cell.expected),
  ).toEqual(pooled);
});

test("the deviation is the population's; median and mode are the lowest that qualify", () => {
  const entries = [9, 7, 3, 1].map((score) => ({ rule: 0, score, count: 2 }));
  expect(summarize(entries, false)).toEqual({
    mean: 5,
    sd: Math.sqrt(10),
    min: 1,
    max: 9,
    median: 3,
    mode: 1,
    distinct_scores: 4,
  });
});

test("a small spread around huge scores is not lost", () => {
  expect(
    summarize(
      [1e12 + 2, 1e12].map((score) => ({ rule: 0, score, count: 1e15 })),
      false,
    ).sd,
  ).toBe(1);
});

test("fractions are reduced", () => {
  expect([reducedFraction(20, 376_992), reducedFraction(0, 7), reducedFraction(7, 7)]).toEqual(["5/94248", "0", "1"]);
});
