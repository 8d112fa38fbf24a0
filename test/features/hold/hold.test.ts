import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enumerate, equity, hold, odds, score, simulate } from "../../../src/index.js";
import { csvRows, outputOf, scratch } from "../../support/cli.js";

test.each([
  ["jacks-or-better", "Kh Qh Jh Th 9s", [["Kh Qh Jh 10h", 921 / 47]]],
  [
    "jacks-or-better",
    "4s 4h 5h 9h Kh",
    [
      ["4h 5h 9h Kh", 57 / 47],
      ["4s 4h", 13356 / 16215],
    ],
  ],
  [
    "jacks-or-better",
    "2c 4d 6h 8s Tc",
    [
      ["", 550392 / 1533939],
      ["10c", 58460 / 178365],
    ],
  ],
  [
    "double-double-bonus",
    "As Ah Ad Ac 9s",
    [
      ["As Ah Ad Ac", 10400 / 47],
      ["As Ah Ad Ac 9s", 160],
    ],
  ],
  [
    "deuces-wild",
    "2s 2h 2d 9c 9s",
    [
      ["2s 2h 2d", 16277 / 1081],
      ["2s 2h 2d 9c 9s", 15],
    ],
  ],
  [
    "boj2621",
    "R5 Y5 G7 B1 Y9",
    [
      ["R5 Y5", 1298221 / 4495],
      ["R5 Y5 Y9", 131891 / 465],
    ],
  ],
])("in %s, %s has its known best holds", async (game, cards, best) => {
  const { holds } = await hold(cards, { game });
  expect(holds).toHaveLength(32);
  expect(holds.slice(0, best.length).map((row) => [row.hold, row.mean])).toEqual(best);
});

const SMALL = { set: ["redraw=3", "deck.ranks=6"] };

test("a simulation fits the exact table, on any number of threads, and deal lists its hands", async () => {
  const result = await simulate({ ...SMALL, hands: 600_000, seed: 1, threads: 1 });
  expect(result.fit!.p_value).toBeGreaterThan(0.001);
  const { ci_low, ci_high, exact } = result.return!;
  expect([ci_low < exact!, exact! < ci_high]).toEqual([true, true]);

  const game = "--set redraw=3 --set deck.ranks=6 --seed 1";
  const rows = csvRows(outputOf(`deal ${game} -n 200 -f csv`));
  const { rules } = await simulate({ ...SMALL, hands: 200, seed: 1 });
  expect(rules.map(({ rule }) => rows.filter((row) => row.rule === rule).length)).toEqual(
    rules.map(({ count }) => count),
  );
  for (const row of rows.slice(0, 10)) expect((await hold(row.dealt, SMALL)).holds[0].hold).toBe(row.hold);

  const cwd = scratch();
  for (const part of [1, 2]) outputOf(`simulate ${game} -n 600k --shard ${part}/2 -o ${part}.json`, { cwd });
  expect(JSON.parse(outputOf("merge 1.json 2.json -f json", { cwd }))).toEqual(result);
});

test("the hand is dealt first and the replacements after it, as the manual says", () => {
  const [play] = csvRows(outputOf("deal --set redraw=3 --seed 7 -n 1 -f csv"));
  const eight = csvRows(outputOf("deal --hand-size 8 --seed 7 -n 1 -f csv"))[0].hand.split(" ");
  const spare = eight.splice(5);
  expect([play.dealt, play.hand]).toEqual([
    eight.join(" "),
    eight.map((card) => (play.hold.includes(card) ? card : spare.shift())).join(" "),
  ]);
});

test("runs tell how sittings end", () => {
  const command = "simulate --set redraw=2 --set deck.ranks=5 -n 10 --runs 40 --seed 2 --by score -f json";
  const { means, scores } = JSON.parse(outputOf(command));
  const totals = Array(40).fill(0);
  for (const row of scores) totals[row.run - 1] += row.score * row.count;
  expect(means).toMatchObject({ min: Math.min(...totals) / 10, max: Math.max(...totals) / 10, ahead: 1 });
});

test("an aim may be a condition or a number, with or without the game's verdict", async () => {
  const best = async (aim: string) => (await hold("2s 7s 9s Ks Kh", { game: "poker", aim, dead: "As" })).holds[0];
  expect(await best("rule = Flush")).toMatchObject({ hold: "2s 7s 9s Ks", fraction: "4/23" });
  expect(await best("spades = 5")).toMatchObject({ hold: "2s 7s 9s Ks", fraction: "4/23" });
  expect(await best("0 - 0.5 * K")).toMatchObject({ hold: "2s 7s 9s", fraction: "-1/23" });
});

test("held cards end the choice, and score and odds take no notice of a redraw", async () => {
  const game = "jacks-or-better";
  expect(await enumerate({ game, hold: "Kh Qh Jh Th", dead: "9s" })).toMatchObject({
    total: 47,
    summary: { mean: 921 / 47 },
  });
  expect((await enumerate({ game, set: ["redraw=0"] })).total).toBe(2_598_960);
  expect(score("Js Jh 2c 3d 9h", { game }).score).toBe(1);
  expect((await odds("score = 800", { game })).answers[0].rows[0].fraction).toBe("1/649740");
});

test.each([
  [() => enumerate({ game: "poker", set: ["redraw=3"] }), "only ranks its hands"],
  [() => simulate({ game: "jacks-or-better", handSize: 7 }), "out of reach"],
  [() => enumerate({ game: "jacks-or-better", overlap: true }), "weighs all the rules together"],
  [() => equity(["As", "Ks"], { game: "jacks-or-better" }), "does not play redraws"],
  [() => hold("2s 7s 9s Ks Kh", { game: "poker" }), "say what to play for"],
  [() => hold("2s 7s 9s Ks Kh", { game: "poker", aim: "shape(suit)" }), "expected a number or a condition"],
  [() => hold("R1 R2 R3 R4"), "too few cards"],
  [() => hold("R1 R2 R3 R4 R5", { dead: "R1" }), "R1 is repeated"],
])("what cannot be done is refused with the reason: %#", (run, reason) => expect(run()).rejects.toThrow(reason));

test("a report speaks of best play", () => {
  const cwd = scratch();
  outputOf("report --set redraw=2 --set deck.ranks=6 -n 10k --seed 1 out", { cwd });
  expect(readFileSync(join(cwd, "out", "index.html"), "utf8")).toContain("The player replaces up to 2 cards");
});

test("only a pay table's mean is called a return", () => {
  const command = "simulate --set redraw=1 --set deck.ranks=5 -n 100 --seed 1";
  expect(outputOf(command)).toMatch(/^Mean score: \d{3} \(95% interval \d{3} to \d{3}\); exactly \d{3}\.\d{4}\.$/m);
  expect(outputOf(`${command} --runs 3`)).toMatch(/under best play[^]*A run's mean score: mean \d{3}\.\d\d, /);
});

test("held cards without their discards get a note", () => {
  expect(outputOf("enumerate -g jacks-or-better --hold AsKs")).toContain("give them to --dead");
  expect(outputOf("enumerate -g jacks-or-better --hold AsKs --dead 2d3d4d")).not.toContain("--dead");
});
