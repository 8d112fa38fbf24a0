import { expect, test } from "vitest";
import { exactOutput } from "../../../src/features/frequencies/exact-view.js";
import { runMeansBlocks } from "../../../src/features/frequencies/returns.js";
import { simulationOutput } from "../../../src/features/frequencies/sample-view.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { enumerate, simulate } from "../../../src/index.js";

test.each([
  ["a bet", { aa: 3 }, true],
  ["a bet whose loss is a rule", { aa: 2, a: -1 }, true],
  ["points that nobody would pay for a bet of 1", { aa: 20 }, false],
  ["points that every hand has", { aa: 2, a: 1 }, false],
])("%s: %j is shown as a return: %s", async (_, scores, isBet) => {
  const rules = Object.entries(scores).map(([pattern, score]) => ({ name: pattern, pattern, score }));
  const game = { deck: { suits: 3, ranks: 5 }, handSize: 2, redraw: 1, rules };
  const [exact, sample] = [await enumerate({ game }), await simulate({ game, hands: 100, seed: 1 })];
  const { mean } = exact.summary;
  const texts = [
    [...renderChunks(exactOutput(loadGame({ game }), exact, { by: "rule" }), "table")].join(""),
    [...renderChunks(simulationOutput(sample, "rule"), "table")].join(""),
    JSON.stringify(runMeansBlocks(sample, { mean, sd: 0, min: mean, median: mean, max: mean, ahead: 0 })),
  ];
  expect(texts.map((text) => /return|bet of/i.test(text))).toEqual([isBet, isBet, isBet]);
});
