// Whole tables of real games against published figures. Each takes seconds, so they run with the shipped tests.

import { expect, test } from "vitest";
import { enumerate, equity, odds, simulate } from "../src/index.js";
import { RANKINGS } from "../src/model/ranges/best-hands.js";
import { csvRows, outputOf } from "./support/cli.js";

const RAZZ = [
  781824, 3151360, 7426560, 13171200, 19174400, 23675904, 24837120, 21457920, 13939200, 5948800, 219648, 0, 624, 0,
];
const DEUCE_SEVEN = [
  4080, 14280, 34680, 70380, 127500, 213180, 335580, 503880, 1098240, 123552, 54912, 9180, 5112, 3744, 624, 36,
];

test.each([
  ["razz", RAZZ, 5083],
  ["deuce-seven", DEUCE_SEVEN, 7462],
  ["badugi", [17160, 154440, 96252, 2873], 1092],
])("%s has its known counts by both methods, and a sample fits them", async (game, counts, distinct) => {
  const counted = await enumerate({ game, method: "count" });
  expect(counted.rules.map(({ count }) => count)).toEqual(counts);
  expect(counted.summary.distinct_scores).toBe(distinct);
  expect(JSON.stringify(await enumerate({ game, method: "visit" })) === JSON.stringify(counted)).toBe(true);
  expect((await simulate({ game, hands: 300_000, seed: 1 })).fit!.p_value).toBeGreaterThan(0.001);
});

test("Omaha has its published counts, high and low, and a sample fits them", async () => {
  const { total, rules, low } = await enumerate({ game: "omaha-hilo" });
  const counts = [
    42807600, 368486160, 2225270496, 29424798576, 31216782384, 52289648688, 40712657408, 170775844104, 122655542152,
    13851662832,
  ];
  expect([total, low!.count, rules.map(({ count }) => count)]).toEqual([463_563_500_400, 161_374_983_168, counts]);
  const sample = await simulate({ game: "omaha", hands: 1e6, seed: 1, exact: false, confidence: 0.9999 });
  for (const [rule, { ci_low, ci_high }] of sample.rules.entries()) {
    expect([ci_low! < rules[rule].probability, rules[rule].probability < ci_high!]).toEqual([true, true]);
  }
});

const JACKS = [
  493512264, 2178883296, 47093167764, 229475482596, 219554786160, 223837565784, 1484003070324, 2576946164148,
  4277372890968, 10872274993896,
];
const BONUS = [
  488567700, 2184917880, 1227691500, 2854370052, 3460011120, 7662444216, 32494582452, 216474969996, 226412247120,
  254472741540, 1500277164324, 2453055008724, 4212339758244, 11019826042332,
];

test.each([
  ["jacks-or-better", JACKS, 0.995439043695, 19.514676],
  ["double-double-bonus", BONUS, 0.989807834869, 41.984981],
])("%s has its published table", async (game, counts, mean, variance) => {
  const result = await enumerate({ game });
  expect(result.rules.map(({ count }) => count)).toEqual(counts);
  expect(result).toMatchObject({
    total: 19_933_230_517_200,
    return: expect.closeTo(mean, 11),
    variance: expect.closeTo(variance, 6),
  });
  expect(result.rules.reduce((sum, row) => sum + row.return!, 0)).toBeCloseTo(mean, 11);
});

test("deuces wild has its published return, and the counts that no tie affects", async () => {
  const { rules } = await enumerate({ game: "deuces-wild" });
  const counts = [440202756, 4060462824, 35796957696, 63818309856, 1294427430576, 423165297240];
  expect([0, 1, 2, 3, 5, 6].map((rule) => rules[rule].count)).toEqual(counts);
  expect(rules.reduce((sum, { count, min_score }) => sum + count * min_score!, 0)).toBe(20_085_114_000_432);
});

test("the 8/5 table has its published return", () => {
  const args = [
    "enumerate",
    "-g",
    "jacks-or-better",
    "--set",
    "rules.Full house.score=8",
    "--set",
    "rules.Flush.score=5",
  ];
  expect(outputOf(args)).toContain("Return: 97.2984%");
});

test.each([
  [["AsAhKsKh", "JdTd9c8c"], "", [667_649, 86], [667_649, 418_273, 0.614813]],
  [["AsAh2s3h", "KdKcQdJc"], "", [661_068, 0], [661_068, 240_230, 0.693755]],
  [["As2s3h4h", "Ad2dKcKh"], "", [385_541, 24_884], [254_420, 392_465, 0.430131]],
  [["As2sKdKc", "Ah2h7c9d"], "3c 4d 8s", [602, 135], [0, 12, 0.624695]],
])("%j has the known counts at Omaha, high and hi-lo", async (hands, board, [wins, ties], [first, second, share]) => {
  expect((await equity(hands, { game: "omaha", board })).players[0]).toMatchObject({ wins, ties });
  const { players } = await equity(hands, { game: "omaha-hilo", board });
  expect(players).toMatchObject([{ wins: first, equity: expect.closeTo(share, 6) }, { wins: second }]);
  expect(players[0]).toMatchObject({ high_wins: wins, high_ties: ties });
  expect(players[0].high_equity! + players[0].low_equity!).toBeCloseTo(players[0].equity, 14);
});

test.each(Object.keys(RANKINGS))("the ranking of %s is the engine's, without a tie", { timeout: 60_000 }, (game) => {
  const rows = csvRows(outputOf(`equity -g ${game} random random --by hand --exact -f csv`));
  const ranked = rows.toSorted((a, b) => Number(b.equity) - Number(a.equity)).map(({ hand }) => hand);
  expect(RANKINGS[game].trim().split(/\s+/).join(" ")).toBe(ranked.join(" "));
  expect(new Set(rows.map(({ equity }) => equity)).size).toBe(rows.length);
});

test("the people that it takes to share a birthday are counted exactly, by symmetry", async () => {
  const { method, answers } = await odds("hand", { deck: "1..365", replace: true, until: "most(rank) = 2" });
  expect(method).toBe("exact");
  // One more than Ramanujan's Q(365).
  expect(answers[0].mean).toBeCloseTo(24.61659, 5);
});
