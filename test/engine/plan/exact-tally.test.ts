import { expect, test } from "vitest";
import { estimatesOf, fasterMethod } from "../../../src/engine/plan/exact-tally.js";
import { handTask, type Task } from "../../../src/engine/task.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";

test.each(["poker", "omaha", "badugi"])("no class counter takes a new evaluator's task in %s", (game) => {
  const known = handTask(loadSituation({ game }));
  const added = { ...known, reads: "suits" } as unknown as Task;
  expect(estimatesOf(known).count).toBeLessThan(Infinity);
  expect(estimatesOf(added).count).toBe(Infinity);
  expect(fasterMethod(added)).toBe("visit");
});
