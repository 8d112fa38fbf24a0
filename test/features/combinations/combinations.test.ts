import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { handResult } from "../../../src/engine/scorer/hand-result.js";
import { explanationOf } from "../../../src/features/score/explanation.js";
import { explanationBlocks } from "../../../src/features/score/view.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { enumerate, type GameSpec, hold, type OddsOptions, odds, score } from "../../../src/index.js";
import { parseHand } from "../../../src/model/hand.js";
import { scratch } from "../../support/cli.js";

const fractionOf = async (question: string, options: OddsOptions) =>
  (await odds(question, options)).answers[0].rows[0].fraction;
const meanOf = async (question: string, options: OddsOptions) =>
  (await odds(question, options)).answers[0].mean_fraction;
const poker = { game: "poker" };

describe("questions", () => {
  test.each<[string, OddsOptions, string]>([
    ["subsets(2, distinct(rank) = 1) = 1", poker, "352/833"],
    // 52 sets and 48 runs, of 22,100 hands.
    ["deadwood() = 0", { ...poker, draw: 3 }, "1/221"],
    ["deadwood(mine) = 0", { ...poker, draw: ["left=30", "mine=3", "right=5"] }, "1/221"],
    ["deadwood(any) = 0", { ...poker, draw: ["left=1", "mine=1", "right=1"] }, "1/221"],
    ["deadwood(pips, position <= 3) = 0", { ...poker, draw: 3, set: ["deck.ranks=4"] }, "1/20"],
    ["subsets(sum(rank) = 7) > 0", { deck: "1, 2, 3, 4, 5, 6", draw: 2, replace: true }, "1/6"],
    ["subsets(2, distinct(name) = 1) = 0", { deck: "Heads, Tails", draw: 2, replace: true }, "1/2"],
    // The starter is no jack, and its suit's jack is among four of the other 51 cards.
    ["nobs = 1", { game: "cribbage" }, "16/221"],
  ])("%s with %j", async (question, options, fraction) => {
    expect(await fractionOf(question, options)).toBe(fraction);
  });

  test("a span of draws, with a condition", async () => {
    const options = { deck: "1, 2, 3, 4", draw: "2..3", given: "count(4)" };
    const { answers } = await odds("subsets(sum(rank) = 5) > 0", options);
    expect(answers.map(({ rows }) => rows[0].fraction)).toEqual(["1/3", "1"]);
  });

  test("in a set's condition, a let is about the set, and a number of set is as it was kept", async () => {
    const steps = "let total = sum(rank); draw 1 5; set wanted = total; draw 4 to table";
    const options = { deck: "1, 2, 3, 4, 5", steps };
    expect(await meanOf("subsets(total = wanted, table)", options)).toBe("2");
    expect(await meanOf("subsets(total = wanted, rank < wanted - 1 in table)", options)).toBe("1");
    const sampled = await odds("subsets(total = wanted, table)", { ...options, hands: 3000, seed: 1 });
    expect(sampled.answers[0].mean).toBe(2);
  });

  test.each([{ draw: 5 }, { steps: "draw 2" }])("a sample with %j lets runs wrap as the count does", async (more) => {
    const options = { ...poker, set: ["deck.wrap=true"], hold: "Ks As 2s", hands: 5000, seed: 1, ...more };
    for (const { rows } of (await odds(["run(rank)", "deadwood()"], options)).answers) {
      expect(rows).toHaveLength(3);
      for (const { z } of rows) expect(Math.abs(z!)).toBeLessThan(3);
    }
  });

  test("the names of steps beat the game's", async () => {
    expect(await meanOf("pairs + runs", { game: "cribbage", steps: "draw; draw 2 to runs; set pairs = 5" })).toBe("7");
  });

  test("a name for a condition is not compared with 0 in words", async () => {
    const { answers } = await odds("paired and A", { ...poker, let: "paired = most(rank) > 1" });
    expect(answers[0].understood).toBe("paired and A ≥ 1");
  });

  test("hold refuses what it cannot do, and says what will", async () => {
    await expect(hold("As 2d 4c 5h 7s Jd", { game: "cribbage" })).rejects.toThrow("move best 2 to crib");
    await expect(hold("As 2s 3s 4s 4h 4d 7c 8c 9c Kd", { game: "gin" })).rejects.toThrow("redraw=3");
  });

  test("hold aims at a game's let", () =>
    expect(
      hold("As 2s 3s 4s 4h 4d 7c 8c 9c Kd", { game: "gin", set: ["redraw=1"], aim: "deadwood = 0" }),
    ).resolves.toMatchObject({
      // The 4c, 6c or 10c.
      holds: expect.arrayContaining([expect.objectContaining({ discard: "Kd", fraction: "1/14" })]),
    }));

  test.each<[string, OddsOptions, RegExp]>([
    ["subsets(sum(pips) = 15)", { draw: 17 }, /up to 16 cards, since it tries up to 65,535 sets.* 17/],
    ["subsets(5, sum(pips) = 15)", { draw: 26 }, /up to 25 cards/],
    ["deadwood()", { steps: "draw 17" }, /up to 16 cards, and here there may be 17/],
    ["subsets(2)", {}, /needs a condition/],
    ["subsets(0, A)", {}, /whole number from 1 to 16/],
    ["subsets(score > 1)", {}, /of a whole hand/],
    ["subsets(subsets(A) > 1)", {}, /condition of another/],
    ["subsets(first(A) = 1)", {}, /no order/],
    ["deadwood(suit)", {}, /suit is text/],
    ["deadwood(pipz)", {}, /did you mean "pips"/],
  ])("%s with %j is refused", async (question, options, message) => {
    await expect(odds(question, { ...poker, ...options })).rejects.toThrow(message);
  });
});

describe("game files", () => {
  const gameWith = (lets: Record<string, string>): GameSpec => ({
    deck: { suits: ["x", "y"], ranks: 5 },
    handSize: 3,
    let: lets,
    rules: [{ name: "Pair", pattern: "aa", score: "a" }],
  });

  test.each<[Record<string, string>, RegExp]>([
    [{ one: "two + 1", two: "one" }, /let\.one: one is worked out from itself/],
    [{ a: "sum(rank)" }, /let\.a: .*letter of a pattern/],
    [{ x: "sum(rank)" }, /would hide the cards named x/],
    [{ ranks: "sum(rank)" }, /a property of the cards/],
    [{ score: "sum(rank)" }, /a word of the language/],
    [{ total: "1", Total: "2" }, /another let/],
    [{ "my total": "1" }, /one word/],
    [{ total: "score + 1" }, /cannot use score/],
    [{ top: "max(rank)", tops: "count(rank = top)" }, /let\.tops: top depends on the cards/],
  ])("the lets %j are refused", (lets, message) => {
    expect(() => score("x1 x2 y1", { game: gameWith(lets) })).toThrow(message);
  });

  test("a fault in a let names its line", () => {
    const game = join(scratch(), "lets.yaml");
    const scoreWith = (lets: string) => () => {
      writeFileSync(game, `deck: {suits: 1, ranks: 5}\nhandSize: 1\n${lets}\nrules: [{name: Any, pattern: a}]`);
      score("A1", { game });
    };
    expect(scoreWith("let:\n  fine: sum(rank)\n  faulty: sum(rnak)")).toThrow(/line 5: let\.faulty/);
    expect(scoreWith("let: {top: max(rank, any)}")).toThrow(/line 3: let\.top: YAML has cut this at a comma/);
  });

  test("a game that uses neither key has neither in its results", async () => {
    const { game } = await enumerate({ game: gameWith(undefined as never) });
    expect(["let" in game, "wrap" in game.deck]).toEqual([false, false]);
  });

  test("a run that wraps ranks by the card that it ends on", () => {
    const hands = ["Js Qh Kd Ac 2s", "Qs Kh Ad 2c 3s", "As 2h 3d 4c 5s", "2s 3h 4d 5c 6s"];
    const results = hands.map((hand) => score(hand, { ...poker, set: ["deck.wrap=true"] }));
    expect(results[1].label).toBe("Straight: 3 2 A K Q");
    expect(results.toSorted((a, b) => a.score - b.score)).toEqual(results);
    expect(results[2].score).toBe(score(hands[2], poker).score);
  });
});

describe("score --explain", () => {
  function explained(game: string, cards: string) {
    const loaded = loadGame({ game });
    const hand = parseHand(loaded, cards);
    return JSON.stringify(explanationBlocks(loaded, handResult(loaded, hand), explanationOf(loaded, hand, undefined)));
  }

  test.each([
    ["7h 8c 7d Ks 2d", "Count: fifteen two, fifteen four, and a pair is six"],
    ["7h 8c 7d Ks 2d", "fifteens = 4: 7h 8c, 8c 7d"],
    ["2h 3h 4h 5h 3s", "Count: fifteen two, a pair is four, a run is eight, a run is twelve, and a flush is sixteen"],
    ["5h 5c 5s Jd 5d", "a pair is twenty-eight, and a nob is twenty-nine"],
    ["2h 4c 6d 8s Kd", "runs = 0"],
  ])("counts the cribbage hand %s", (cards, text) => expect(explained("cribbage", cards)).toContain(text));

  test("shows a gin hand's melds", () => {
    expect(explained("gin", "As 2s 3s 4s 4h 4d 7c 8c 9c 2d")).toMatch(
      /deadwood = 2.*Melds: As 2s 3s, 4s 4h 4d, 7c 8c 9c.*Deadwood: 2d/,
    );
  });
});
