import { expect, test } from "vitest";
import { handResult } from "../../../src/engine/scorer/hand-result.js";
import { simulateRuns } from "../../../src/features/frequencies/runs.js";
import { simulate } from "../../../src/features/frequencies/simulate.js";
import { commandsOf } from "../../../src/features/report/command-line.js";
import { reportPage } from "../../../src/features/report/page.js";
import { makeReport } from "../../../src/features/report/report.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { assertHand } from "../../../src/model/cards.js";
import { gameNamed } from "./games.js";

const CASES: [string, Parameters<typeof loadSituation>[0], number][] = [
  ["one royal flush left", { game: "poker", dead: "As Kh Qd" }, 1],
  ["wild cards", { game: "joker-poker", set: ["deck.wild=[2]"], hold: "2s" }, 15],
  ["copies and eight suits", { set: ["deck.suits=8", "deck.copies=2"], dead: "R1 R1 B5" }, 100],
  ["a single possible hand", { hold: "R1 R2 R3 R4 R5" }, 3],
  ["64 rules and Nothing", { game: gameNamed(Array.from({ length: 64 }, (_, rule) => `Rule ${rule}`)) }, 1000],
];

test.each(CASES)("%s: each example has its rule, and the page has no broken figure", async (_, options, hands) => {
  const situation = loadSituation(options);
  const { game, hold, dead } = situation;
  const report = await makeReport(situation, { seed: 1, hands });
  for (const [place, { rule, count }] of report.exact.rules.entries()) {
    const example = report.examples[place];
    expect(example !== undefined).toBe(count > 0);
    if (!example) continue;
    const cards = example.cards.map(({ card }) => card);
    assertHand(game.deck, game.handSize + dead.length, [...cards, ...dead]);
    expect(cards).toEqual(expect.arrayContaining(hold));
    expect(handResult(game, cards)).toMatchObject({ rule, score: example.score });
  }
  const page = await reportPage(report, { version: "1", commands: commandsOf(report, {}), dataFiles: [] });
  expect(page).not.toMatch(/NaN|Infinity|undefined|null|(?:width|height)="-/);
});

test("the samples are those of simulate and its runs", async () => {
  const situation = loadSituation({});
  const { convergence, smallRuns } = await makeReport(situation, { seed: 5, hands: 2 ** 20 });
  expect(convergence.map(([{ total }]) => total).slice(-3)).toEqual([500_000, 1_000_000, 2 ** 20]);
  for (const rows of convergence) {
    expect(rows).toEqual((await simulate(situation, { seed: 5, hands: rows[0].total })).rules);
  }
  const runs = await simulateRuns(situation, smallRuns.runs, { seed: 5, hands: smallRuns.handsPerRun });
  expect([...smallRuns.rules()]).toEqual([...runs.rules()]);
});
