// The games of a seed are frozen. See docs/sampler.md.

import { expect, test } from "vitest";
import { type OddsOptions, odds, type Progress } from "../../../src/index.js";
import { csvRows, outputOf } from "../../support/cli.js";
import { firstGames } from "../../support/steps/games-from-manual.js";
import { NaiveGame } from "../../support/steps/naive-game.js";
import { fixture } from "./support.js";

const countsOf = async (questions: string[], options: OddsOptions) => {
  const { answers } = await odds(questions, { hands: 1000, seed: 42, exact: false, threads: 1, ...options });
  return Object.fromEntries(answers[0].rows.map(({ value, count }) => [value, Number(count)]));
};

const NINE = Array.from({ length: 9 }, (_, index) => ({ name: String(index + 1), rank: index + 1 }));
const STEPS = "draw 4\nmove 2 to aside\nmove from aside to deck\ndraw 1 rank > 4";
const naive = new NaiveGame({ cards: NINE, steps: STEPS });

test("the manual's example", async () => {
  const [{ piles, drawn }] = firstGames(naive, "42", 1);
  const texts = [drawn, piles.hand, piles.deck].map((cards) => cards.map(({ name }) => name).join(" "));
  expect(texts).toEqual(["6 7 8 9 7", "8 9 7", "1 2 3 4 5 6"]);
  const questions = [1, 2, 3, 4, 5].map((position) => `sum(rank, position = ${position})`);
  const { answers } = await odds(questions, { deck: "1..9", steps: STEPS, hands: 1, seed: 42, exact: false });
  expect(answers.map(({ mean }) => mean).join(" ")).toBe(texts[0]);
});

test("a block has 2^14 games", async () => {
  const [whole, more] = await Promise.all(
    [0, 30].map((extra) => countsOf(["sum(rank)"], { deck: "1..9", steps: STEPS, hands: 2 ** 14 + extra })),
  );
  for (const value of firstGames(naive, "42", 30, 1).map(naive.asking("sum(rank)"))) whole[value]++;
  expect(more).toEqual(whole);
});

test.each<[string, OddsOptions, string]>([
  [
    "total",
    { game: "poker", hold: "6s", steps: fixture("dealer.steps") },
    "{17:181,18:102,19:97,20:104,21:97,22:70,23:86,24:80,25:77,26:106}",
  ],
  ["win", { deck: "1..6", replace: true, steps: fixture("craps.steps") }, "{0:496,1:504}"],
  ["good", { deck: fixture("starter.csv"), steps: fixture("dominion.steps") }, "{0:2,1:131,2:573,3:283,4:11}"],
  [
    "Land",
    { deck: "24 Land", deckSize: 60, mulligan: "london", keep: "2 <= Land <= 5", steps: "draw 2" },
    "{2:110,3:306,4:314,5:193,6:69,7:8}",
  ],
  [
    "Key",
    { deck: "2 Key", deckSize: 30, draw: 3, mulligan: "hearthstone", keep: "Key", rng: "alea" },
    "{0:643,1:331,2:26}",
  ],
  ["streak(suit)", { game: "poker", draw: "all" }, "{2:90,3:550,4:284,5:66,6:9,7:1}"],
])("the seed 42 keeps its results: %s", async (question, options, counts) => {
  expect(JSON.stringify(await countsOf([question], options)).replaceAll('"', "")).toBe(counts);
});

test.each([
  "count(Ac in aside)",
  "first(A)",
  "streak(suit)",
  "count(rank > previous(rank))",
  "score(hand)",
  "shape(suit, deck)",
])("the games do not depend on whether %s is asked too", async (other) => {
  const steps =
    "draw 5; move 2 red to aside; move all A from deck to top; move 1 from top to deck; draw (aside); draw to seen until deck < 40";
  const options = { game: "poker", hold: "Ks", steps: `${steps}; move 1 to out` };
  expect(await countsOf(["sum(rank)", other], options)).toEqual(await countsOf(["sum(rank)"], options));
});

test("the games are the same on any threads", () => {
  const args = ["odds", "-g", "poker", "--until", "A", "hand", "-n", "300k", "--seed", "1", "--no-exact", "-f", "csv"];
  const [one, three] = ["1", "3"].map((threads) => outputOf([...args, "--threads", threads]));
  expect(three).toBe(one);
  expect(csvRows(one)[0].total).toBe("300000");
});

test.each([
  ["draw 20", 1_000_000],
  ["draw 52", 400_000],
  ["draw 0..9", 200_000],
])("without a size, %s is played %i times", async (steps, games) => {
  const controller = new AbortController();
  let planned = 0;
  const onProgress = ({ total, preparing }: Progress) => {
    if (preparing !== undefined) return;
    planned = total;
    controller.abort();
  };
  await odds("A", { game: "poker", steps, exact: false, threads: 1, signal: controller.signal, onProgress });
  expect(planned).toBe(steps.includes("..") ? 10 * games : games);
});
