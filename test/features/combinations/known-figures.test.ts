// Published figures for the games that score by combinations. They take seconds, so they run with the shipped tests.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { subsets } from "../../../src/basics/combinatorics.js";
import { scorerOf } from "../../../src/engine/scorer/scorer-of.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { enumerate, odds } from "../../../src/index.js";
import { cardstats, scratch } from "../../support/cli.js";

/** By score, from 0. */
const CRIBBAGE = [
  1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224, 388740, 51680, 317340, 19656,
  90100, 9168, 58248, 11196, 2708, 0, 8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4,
];

test("check passes cribbage's published table, and finds a slip in it", () => {
  const [right, wrong] = ["right.csv", "wrong.csv"].map((name) => join(scratch(), name));
  const table = ["Score,Number of hands", ...CRIBBAGE.map((count, points) => `${points},${count}`)].join("\n");
  writeFileSync(right, table);
  writeFileSync(wrong, table.replace("28,76", "28,67"));
  expect(cardstats(`check -g cribbage ${right}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("30 of 30"),
  });
  expect(cardstats(`check -g cribbage ${wrong}`)).toMatchObject({ status: 1, stdout: expect.stringContaining("76") });
});

test("joker wild has its published return", async () => {
  expect((await enumerate({ game: "joker-wild" })).return).toBeCloseTo(1.006463, 6);
});

test("seven cards are all melded in 4,100 ways", async () => {
  const { method, answers } = await odds("deadwood() = 0", { game: "gin", draw: 7 });
  expect([method, answers[0].rows[0].fraction]).toEqual(["exact", "205/6689228"]);
});

// The whole table takes minutes.
test("the 136,694 hands that melds can make are all gin", () => {
  const ranks = [...Array(13).keys()];
  const melds = [3, 4, 5].flatMap((size) => [
    ...ranks.flatMap((rank) => subsets([0, 1, 2, 3], size).map((suits) => suits.map((suit) => 4 * rank + suit))),
    ...[0, 1, 2, 3].flatMap((suit) =>
      ranks.slice(size - 1).map((top) => ranks.slice(0, size).map((step) => 4 * (top - step) + suit)),
    ),
  ]);
  const hands = new Map<number, number[]>();
  const extend = (hand: number[], first: number) => {
    if (hand.length === 10)
      hands.set(
        hand.reduce((mask, card) => mask + 2 ** card, 0),
        hand,
      );
    for (let meld = first; meld < melds.length && hand.length + melds[meld].length <= 10; meld++)
      if (!melds[meld].some((card) => hand.includes(card))) extend([...hand, ...melds[meld]], meld + 1);
  };
  extend([], 0);
  const scorer = scorerOf(loadGame({ game: "gin" }));
  expect([...hands.values()].filter((hand) => scorer.rules[scorer.outcomeOf(hand)] === 0)).toHaveLength(136_694);
});
