import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { fitsKernel, kernelFor } from "../../../src/engine/kernel/kernel.js";
import { RuleSet } from "../../../src/engine/scorer/matcher.js";
import { entriesOf, type Tally } from "../../../src/engine/tally.js";
import { handTask, type Task } from "../../../src/engine/task.js";
import { plainVisitor, positionOf } from "../../../src/engine/visit/visitor.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { dealCount } from "../../../src/model/deal.js";
import type { GameSpec } from "../../../src/model/definition.js";
import { smallGames } from "../../support/games.js";
import { scaled } from "../../support/runs.js";

function tallyOfAll(visitor: ReturnType<typeof plainVisitor>, { deal }: Task) {
  visitor.visit(positionOf(deal, 0), Number(dealCount(deal)));
  return entriesOf(visitor.take() as Tally);
}

const patternGames = fc
  .record({ game: smallGames(20), isLow: fc.boolean(), wraps: fc.boolean(), shift: fc.constantFrom("", " - 62.75") })
  .map(
    ({ game, isLow, wraps, shift }): GameSpec => ({
      ...game,
      deck: wraps ? { ...game.deck, aceLow: undefined, wrap: true } : game.deck,
      tieBreak: isLow && !game.rules[0].score ? "low" : undefined,
      rules: game.rules.map((rule) => (rule.score ? { ...rule, score: rule.score + shift } : rule)),
    }),
  );

test("listed matches give the matcher's results, with low ties, wrapping runs and negative scores", () => {
  fc.assert(
    fc.property(patternGames, (game) => {
      const task = handTask(loadSituation({ game }));
      fc.pre(fitsKernel(task, "visit"));
      expect(tallyOfAll(kernelFor(task, "visit")!, task)).toEqual(tallyOfAll(plainVisitor(task), task));
    }),
    { seed: 11, numRuns: scaled(800) },
  );
});

test("poker's hands are tallied without the matcher", () => {
  const task = handTask(loadSituation({ game: "poker", set: ["deck.ranks=11"] }));
  const best = vi.spyOn(RuleSet.prototype, "best");
  const fast = tallyOfAll(kernelFor(task, "visit")!, task);
  expect(best).not.toHaveBeenCalled();
  expect(fast).toEqual(tallyOfAll(plainVisitor(task), task));
});
