import { expect, test } from "vitest";
import { listedRange } from "../../../src/model/ranges/range.js";
import { union } from "../../../src/model/ranges/union.js";

test("a union of many hands can be paused in each pass of its sort, and while it merges", () => {
  const { places } = listedRange(52, 4);
  const steps = union(
    [1, 2].map((weights) => ({ places, weights })),
    4,
    52,
    0.5,
  );
  let [step, pauses] = [steps.next(), 0];
  for (; !step.done; step = steps.next()) pauses++;
  expect(pauses).toBeGreaterThan(8);
  expect([step.value.weights.length, new Set(step.value.weights)]).toEqual([270_725, new Set([2])]);
});
