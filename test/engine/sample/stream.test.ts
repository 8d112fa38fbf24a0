// The stream is a promise. If a pinned value here fails, mend the code; never the value.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealerFor } from "../../../src/engine/plan/sample-jobs.js";
import { PlainDealer } from "../../../src/engine/sample/plain-dealer.js";
import { fillWords } from "../../../src/engine/sample/sfc32.js";
import { batchesOf } from "../../../src/engine/sample/source.js";
import { blockKey } from "../../../src/engine/sample/stream.js";
import { showdownTask } from "../../../src/features/equity/equity.js";
import { parseShowdown } from "../../../src/features/equity/showdown.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import {
  type EquityOptions,
  equity,
  type OddsOptions,
  odds,
  type SimulateOptions,
  simulate,
} from "../../../src/index.js";
import { csvRows, outputOf, ROOT } from "../../support/cli.js";
import { combinations } from "../../support/naive.js";
import { firstDeals, firstRangeDeals, firstShuffles, keyOf, numbersOf } from "../../support/stream-from-manual.js";

test("sfc32 gives its published outputs", () => {
  // From a = b = c = 0 and counter 1, after 12 steps. The sfc-prng crate, a port of PractRand, starts at the fourth.
  const expected = [0x514676c3, 0x08a809df, 0x30349d2b, 0xfb52c520, 0x38802be1, 0x948279e6, 0xec4bf1d9, 0x7cb0a909];
  const words = new Int32Array(4 * 20);
  fillWords(new Int32Array(16).fill(1, 12), words);
  expect(Array.from(words.subarray(4 * 12), (word) => word >>> 0)).toEqual(
    expected.flatMap((word) => Array(4).fill(word)),
  );
});

test.each([
  [36, 5],
  [52, 7],
  [66, 4],
  [300, 9],
  [52, 51],
])("the manual is enough to deal the same: %i cards, %i drawn", (cards, draws) => {
  const dealer = new PlainDealer(cards, draws);
  const dealt = [];
  for (const deals of batchesOf(dealer, blockKey("씨앗", 2, 3), 1200))
    dealt.push(...dealer.places.subarray(0, deals * draws));
  expect(dealt).toEqual(firstDeals(keyOf("씨앗", 2, 3), [...Array(cards).keys()], draws, 1200).flat());
});

test.each([
  [60, 16, false],
  [60, 17, false],
  [1000, 300, false],
  [6, 5, true],
])("the manual is enough to deal what odds does: %i cards, %i drawn, replaced: %s", async (cards, draws, replace) => {
  const pool = Array.from({ length: cards }, (_, place) => place + 1);
  const key = keyOf("7", 1, 0);
  const deals =
    replace || draws > 16 ? firstShuffles(key, pool, draws, 600, replace) : firstDeals(key, pool, draws, 600);
  const options = {
    deck: `1..${cards}`,
    draw: ["first=2", `rest=${draws - 2}`],
    replace,
    hands: 600,
    seed: 7,
    exact: false,
  };
  const [{ rows }] = (await odds("sum(rank) + 1000000 * sum(rank, first)", options)).answers;
  const values = deals.map((deal) => deal.reduce((a, b) => a + b) + 1e6 * (deal[0] + deal[1]));
  expect(rows.flatMap(({ value, count }) => Array(Number(count)).fill(value))).toEqual(values.sort((a, b) => a - b));
});

test("the manual is enough to deal ranges", () => {
  const showdown = parseShowdown(loadGame({ game: "holdem" }), ["AA,KK:0.999999", "random", "AsKs,2s2h:0.25,AhKs"], {});
  const pairs = (first: number, weight: number) =>
    Array.from(combinations([first, first + 1, first + 2, first + 3], 2), (hand): [number[], number] => [hand, weight]);
  const ranges: [number[], number][][] = [
    [...pairs(44, 999_999), ...pairs(48, 1_000_000)],
    [
      [[0, 1], 25],
      [[44, 48], 100],
      [[44, 49], 100],
    ],
  ];
  const dealer = dealerFor({ seed: "", rng: undefined, size: 1200 }, showdownTask(showdown));
  const dealt = [];
  for (const deals of batchesOf(dealer, blockKey("7", 1, 2), 1200))
    dealt.push(...dealer.places.subarray(0, deals * 11));
  expect(dealt).toEqual(firstRangeDeals(keyOf("7", 1, 2), 52, ranges, 11, 1200).flat());
});

test("the example in the manual is right", () => {
  const manual = readFileSync(join(ROOT, "docs/sampler.md"), "utf8");
  const numbers = numbersOf(keyOf("42", 1, 0));
  expect(manual).toContain(blockKey("42", 1, 0));
  expect(manual).toContain(Array.from({ length: 4 }, () => numbers.next().value).join(", "));
});

test.each([
  ["--seed 42", ["G8 Y4 Y9 B4 Y2", "R6 G5 R9 B6 G3"]],
  ["--seed 가 -g holdem", ["Qh 5h Ks 4c 10d 5c 7h", "5h Jh 4s 7s 9c 5s 3c"]],
  ["--seed 1 -g joker-poker --set deck.wild=2 --hold As", ["As Ac 10c 5d 6s", "As 4s Ad Ks Kc"]],
  ["--seed 42 --rng arc4", ["Y7 R8 B4 B1 Y8", "R8 Y5 Y2 R5 G4"]],
  ["--seed 42 --rng alea", ["B3 B6 G3 B1 B7", "B3 R8 R5 G8 Y3"]],
  ["--seed 42 --rng tychei", ["Y3 G7 R2 G3 Y4", "G7 B1 Y9 B5 B6"]],
  ["--seed 42 --rng xor128", ["R9 G8 B8 Y8 Y2", "G6 G4 Y8 B3 B5"]],
  ["--seed 42 --rng xor4096", ["B3 R6 R7 B1 G2", "G2 Y9 R3 Y4 G9"]],
  ["--seed 42 --rng xorshift7", ["G6 B6 Y4 B4 Y1", "B8 Y8 R9 G3 G7"]],
  ["--seed 42 --rng xorwow", ["R4 B3 Y4 R7 R1", "B9 G6 Y3 B6 B2"]],
])("the first hands of deal %s are pinned", (args, hands) => {
  expect(csvRows(outputOf(`deal -n 2 -f csv ${args}`)).map(({ hand }) => hand)).toEqual(hands);
});

test.each<[SimulateOptions, number[]]>([
  [{ seed: 42 }, [28, 220, 1411, 411, 3961, 12768, 29053, 153987, 98161]],
  [{ seed: "가", game: "holdem" }, [14, 87, 539, 7737, 9001, 13847, 14559, 70348, 131298, 52570]],
  [
    { seed: "", game: "joker-poker", hold: "As", dead: "Kd" },
    [1, 4, 5, 278, 607, 866, 1065, 13079, 13116, 132660, 138319],
  ],
  [
    { seed: 1, game: "poker", set: ["deck.copies=3", "deck.wild=2"] },
    [93, 286, 5980, 2164, 2201, 6803, 46641, 14309, 140911, 80612],
  ],
  [{ seed: 42, game: "omaha" }, [28, 237, 1402, 18778, 19954, 33721, 26502, 110674, 79552, 9152]],
  [{ seed: 42, game: "deuces-wild", hands: 20_000 }, [1, 2, 27, 60, 83, 1348, 452, 326, 1155, 5691, 10855]],
  [
    { seed: 42, set: ["redraw=2", "deck.jokers=1"], dead: "R5" },
    [321, 5540, 12045, 2391, 17670, 52574, 55741, 122967, 30751],
  ],
  [{ seed: 42, rng: "arc4" }, [15, 234, 1390, 408, 3984, 12784, 28893, 153857, 98435]],
  [{ seed: 42, rng: "xor128" }, [13, 234, 1421, 398, 4098, 12863, 28836, 153992, 98145]],
])("the tally of %j is pinned", async (options, counts) => {
  const { rules, sampler } = await simulate({ hands: 300_000, ...options, exact: false });
  expect(rules.map(({ count }) => count)).toEqual(counts);
  expect(sampler).toBe(options.rng ? `seedrandom-${options.rng}-v1` : "sfc32x4-v1");
});

// Each is longer than one block.
test.each<[string, OddsOptions, number[]]>([
  [
    "count(Land in prizes)",
    { deck: "24 Land, 36 Spell", draw: ["hand=7", "prizes=6"], hands: 300_000 },
    [11772, 54174, 97231, 86766, 40166, 9093, 798],
  ],
  [
    "count(A in turn) + count(h in flop)",
    { game: "poker", draw: ["hand=2", "flop=3", "turn=1"], hold: "As", dead: "Kh", hands: 300_000 },
    [121397, 129018, 43945, 5436, 204],
  ],
  ["most(rank)", { deck: "1..6", draw: 5, replace: true, hands: 300_000 }, [27585, 208278, 58039, 5866, 232]],
  [
    "count(A in west)",
    { game: "poker", draw: ["north=13", "east=13", "south=13", "west=13"], hands: 10_000 },
    [3053, 4422, 2093, 410, 22],
  ],
  ["Key", { deck: "4 Key", deckSize: 1000, draw: 500, hands: 10_000 }, [598, 2504, 3784, 2443, 671]],
])("the answers to %s with %j are pinned", async (question, options, counts) => {
  const [{ rows }] = (await odds(question, { ...options, seed: 42, exact: false })).answers;
  expect(rows.map(({ count }) => Number(count))).toEqual(counts);
});

test.each([
  [
    ["AsAh"],
    { game: "holdem", opponents: 1, seed: 42 },
    [
      [254932, 1571],
      [43497, 1571],
    ],
  ],
  [
    ["R5", ""],
    { opponents: 1, dead: "G9", seed: "가" },
    [
      [99802, 6531],
      [95388, 6749],
      [95197, 6758],
    ],
  ],
  [
    [],
    { game: "holdem", opponents: 6, seed: 1 },
    [
      [46067, 8023],
      [46834, 7932],
      [46164, 8078],
      [46371, 8074],
      [46579, 7969],
      [46432, 8046],
    ],
  ],
])("the wins and ties of %j %j are pinned", async (hands, options, counts) => {
  const { players } = await equity(hands, { ...options, hands: 300_000 });
  expect(players.map(({ wins, ties }) => [wins, ties])).toEqual(counts);
});

test.each<[string[], EquityOptions, number[]]>([
  [["77+,AJs+", "22+:0.5,KQ"], {}, [179431, 116648]],
  [["TT+", "AK", "random"], { rng: "alea" }, [155228, 97224, 44634]],
  [["where A >= 2", "random"], { game: "omaha" }, [195896, 102091]],
  [["where A >= 2", "random"], { game: "stud", hands: 20_000 }, [15093, 4906]],
])("the wins of the ranges %j %j are pinned", async (hands, options, wins) => {
  const { players } = await equity(hands, { game: "holdem", seed: 42, hands: 300_000, ...options });
  expect(players.map((player) => player.wins)).toEqual(wins);
});
