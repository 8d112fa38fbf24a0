import { describe, expect, test } from "vitest";
import { hold, type OddsOptions, odds } from "../../../src/index.js";
import { Fraction } from "../../support/steps/fraction.js";
import { NaiveGame } from "../../support/steps/naive-game.js";
import { walk } from "../../support/steps/walk.js";
import { fixture, fractionsOf } from "./support.js";

const meanOf = async (options: OddsOptions, question?: string) =>
  (await odds(question ?? [], { threads: 1, ...options })).answers[0].mean_fraction;
const colours = { deck: "3 Red, 3 Black" };

test.each<[string, string, number, OddsOptions?]>([
  ["Kh Qh Jh Th 9s", "score", 2],
  ["2s 2h 7d 8d 9d", "score", 2],
  ["As Kd 4c 5c 8h", "rule >= Straight", 2],
  ["As Ad 4c 5c 6c", "sum(rank, c) - 3 * most(rank)", 3],
  ["2s 9d 9c Tc Jc", "score", 2, { game: "deuces-wild" }],
])("one redraw of %s for %s is worth what hold says", async (cards, aim, most, { game = "jacks-or-better" } = {}) => {
  const { holds } = await hold(cards, { game, aim, set: [`redraw=${most}`] });
  const result = await odds([], {
    game,
    aim,
    hold: cards,
    steps: `move best 0..${most} to out; draw (out)`,
    threads: 1,
  });
  const [{ mean_fraction: mean, rows }] = result.answers;
  expect(mean ?? rows[0].fraction).toBe(holds[0].fraction);
});

describe("the player sees no card that is still to be drawn", () => {
  test.each([
    ["if best: set bet = 1\ndraw", "0"],
    ["draw\nif best: set bet = 1", "1/2"],
    // The card that is seen tells of the next.
    ["draw to seen\nif best: set bet = 1\ndraw", "1/10"],
    ["draw to seen; move from seen to deck\nif best: set bet = 1\ndraw", "0"],
  ])("%j", async (steps, mean) => {
    expect(await meanOf({ ...colours, steps, aim: "bet * (Red - Black)" })).toBe(mean);
  });

  test("nor in a sample", async () => {
    const options = { ...colours, steps: "if best: set guess = 1\ndraw", aim: "guess = Red" };
    const [row] = (await odds([], { ...options, hands: 4000, seed: 1 })).answers[0].rows;
    expect(Math.abs(row.probability! - 0.5)).toBeLessThan(0.03);
  });
});

describe("on a tie", () => {
  const tied = { deck: "2 Ant, 1 Bee, 1 Cat", draw: 4 };

  test.each<[string, string, string, unknown]>([
    ["if best: set x = 1", "Ant", "x", { 0: "1" }],
    ["if best: set x = 1\nelse if best: set x = 2\nelse: set x = 3", "x > 0", "x", { 3: "1" }],
    ["while hand and best: move 1 to out", "hand <= 2", "hand", { 2: "1" }],
    ["move best 1..3 to out", "hand + out", "out", { 1: "1" }],
    ["move best 0..4 to out", "Ant = 0", "out", { 2: "1" }],
    ["move best 2 to out", "hand", "Ant", { 0: "1/6", 1: "2/3", 2: "1/6" }],
    ["move best 2 to out", "Cat", "Ant", { 0: "1/3", 1: "2/3" }],
    ["move to deck; draw best 2", "hand", "count(Ant and position = 5)", { 0: "1/2", 1: "1/2" }],
    ["move to deck; draw best 2", "Bee + Cat", "count(Bee and position = 5)", { 0: "1/2", 1: "1/2" }],
  ])("the player declines, or takes any of the smallest sets: %j for %s", async (steps, aim, question, chances) => {
    expect(await fractionsOf(question, { ...tied, steps, aim })).toEqual(chances);
  });

  test("a gain that no double could hold is still taken", async () => {
    const options = {
      deck: "Heads, Tails",
      replace: true,
      steps: "if best: set x = 1\ndraw 80",
      aim: "1 + x * (Heads = 80)",
    };
    expect(await fractionsOf("x", options)).toEqual({ 1: "1" });
  });
});

test("the given condition takes no part in a decision", async () => {
  const options = {
    deck: "1 Red, 3 Black",
    steps: "if best: set bet = 1\ndraw",
    aim: "bet * (Red - Black)",
    given: "Red",
  };
  expect(await fractionsOf("bet", options)).toEqual({ 0: "1" });
  expect((await odds("bet", { ...options, hands: 100, seed: 1 })).answers[0].mean).toBe(0);
});

test("with replacement, a chosen card may be taken again", async () => {
  expect(
    await fractionsOf("sum(rank)", { deck: "1..6", replace: true, steps: "draw best 3", aim: "sum(rank)" }),
  ).toEqual({ 18: "1" });
});

test.each([
  ["london", "while m < 3 and best:\n  set m = m + 1\n  move to deck\n  draw 3\nmove best (m) to bottom"],
  ["commander", "while m < 4 and best:\n  set m = m + 1\n  move to deck\n  draw 3\nmove best (m - 1) to bottom"],
  ["paris", "while m < 3 and best:\n  set m = m + 1\n  move to deck\n  draw (3 - m)"],
  ["hearthstone", "move best 0..3 to aside\nset m = aside > 0\ndraw (aside)\nmove from aside to deck"],
] as const)("the best %s mulligan is that of a naive search", async (mulligan, steps) => {
  const cards = ["Land", "Land", "Land", "Key", "Dud", "Dud", "Dud", "Dud"].map((name) => ({ name }));
  const aim = "Land >= 2 and Key";
  const naive = new NaiveGame({ cards, draw: { hand: 3 }, steps: `${steps}\ndraw` });
  const expected = walk(naive, { question: `10 * m + (${aim})`, aim });
  const options = { deck: "3 Land, 1 Key, 4 Dud", draw: 3, mulligan, steps: "draw", aim };
  expect(await fractionsOf(`10 * mulligans + (${aim})`, options)).toEqual(
    Object.fromEntries(Array.from(expected, ([value, chance]) => [value, String(chance)])),
  );
});

test("when to stop drawing red and black cards follows its recurrence", async () => {
  const value = (red: number, black: number): Fraction => {
    const stopped = new Fraction(black - red);
    if (red === 0 || black === 0) return red === 0 ? stopped : new Fraction(0);
    const drawn = value(red - 1, black)
      .times(new Fraction(red, red + black))
      .plus(value(red, black - 1).times(new Fraction(black, red + black)));
    return drawn.minus(stopped).top > 0n ? drawn : stopped;
  };
  expect(await meanOf({ deck: "6 Red, 6 Black", steps: "while deck and best: draw", aim: "Red - Black" })).toBe(
    String(value(6, 6)),
  );
});

test.each<[string, OddsOptions, string]>([
  [
    "win",
    { game: "poker", hold: "Ts 2h", steps: ["draw 1 6d to dealer", fixture("hit-or-stand.steps")], aim: "win" },
    "561,49,390",
  ],
  [
    "most(rank)",
    {
      deck: "1..6",
      replace: true,
      steps: "draw 5; repeat 2: move best 0..5 to deck; draw (5 - hand)",
      aim: "most(rank) = 5",
    },
    "1,256,440,253,50",
  ],
])("the seed 42 keeps its results under best play: %s", async (question, options, counts) => {
  const { rows } = (await odds(question, { ...options, hands: 1000, seed: 42, threads: 1 })).answers[0];
  expect(rows.map(({ count }) => count).join()).toBe(counts);
  for (const { z } of rows) expect(Math.abs(z!)).toBeLessThan(3.5);
});
