import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bigChoose } from "../../../src/basics/combinatorics.js";
import { dealHands } from "../../../src/engine/plan/dealt-hands.js";
import { chooseMethod, exactHands } from "../../../src/engine/plan/hands.js";
import { planSampling } from "../../../src/engine/plan/sampling.js";
import { sourceOf } from "../../../src/engine/sample/source.js";
import { scorerOf } from "../../../src/engine/scorer/scorer-of.js";
import { addCount, entriesOf } from "../../../src/engine/tally.js";
import { overlapCounts } from "../../../src/features/frequencies/enumerate.js";
import { rankingRemarks } from "../../../src/features/frequencies/ranking.js";
import { sampleHands } from "../../../src/features/frequencies/simulate.js";
import { loadGame, loadSituation } from "../../../src/formats/game-file/load-game.js";
import { enumerate } from "../../../src/index.js";
import { dealCount } from "../../../src/model/deal.js";
import { richGames, smallGames, smallSituations } from "../../support/games.js";
import { naiveHands, naiveScorer } from "../../support/naive.js";
import { scaled } from "../../support/runs.js";

const C = (n: number, k: number) => Number(bigChoose(n, k));
const countsOf = async (options: object) => (await enumerate(options)).rules.map(({ count }) => count);

test.each(["visit", "count"] as const)("%s agrees with the default game's closed formulas", async (method) => {
  const { rules, scores, summary, total } = await enumerate({ method });
  const [runs, nonRuns, mixedSuits] = [5, C(9, 5) - 5, 4 ** 5 - 4];
  expect(rules.map(({ count }) => count)).toEqual([
    runs * 4,
    9 * 32,
    9 * C(4, 3) * 8 * C(4, 2),
    nonRuns * 4,
    runs * mixedSuits,
    9 * C(4, 3) * C(8, 2) * 4 ** 2,
    C(9, 2) * C(4, 2) ** 2 * 28,
    9 * C(4, 2) * C(8, 3) * 4 ** 3,
    nonRuns * mixedSuits,
  ]);
  expect(scores.reduce((sum, { score, count }) => sum + score * count, 0)).toBe(77_445_360);
  expect(summary).toMatchObject({ mean: 77_445_360 / total, min: 106, max: 909, distinct_scores: 153 });
});

test.each([
  ["poker", 2598960, 7462, [4, 36, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]],
  ["holdem", 133784560, 4824, [4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]],
  ["short-deck", 8347680, 762, [1860, 8700, 44640, 175560, 633024, 637560, 1139580, 3157056, 2316600, 233100]],
  ["three-card", 22100, 741, [48, 52, 720, 1096, 3744, 16440]],
  ["joker-poker", 2869685, 7475, [13, 24, 180, 3120, 6552, 7804, 20532, 137280, 123552, 1268088, 1302540]],
])("%s has its published counts", async (game, total, distinct, counts) => {
  const [counted, visited] = [await enumerate({ game, method: "count" }), await enumerate({ game, method: "visit" })];
  expect(counted.rules.map(({ count }) => count)).toEqual(counts);
  expect(counted).toMatchObject({ total, summary: { distinct_scores: distinct, mean: null, sd: null } });
  expect(JSON.stringify(visited) === JSON.stringify(counted)).toBe(true);
});

test.each([
  ["patterns alone", smallGames],
  ["conditions, choices and low ties", richGames],
])("on random games with %s, a naive matcher, visit and count agree score by score", async (_, games) => {
  await fc.assert(
    fc.asyncProperty(
      smallSituations(13, 6, games).filter((situation) => dealCount(situation) < 500),
      async (situation) => {
        const { game } = situation;
        const naive = naiveScorer(game.definition);
        const tally = [];
        const overlaps = Array(game.rules.length + 1).fill(0);
        for (const hand of naiveHands(situation)) {
          const scores = naive.ruleScores(hand);
          const best = naive.outcome(hand);
          addCount(tally, best.rule, best.score, 1);
          for (const [rule, score] of scores.entries()) overlaps[rule] += Number(score > -Infinity);
          overlaps[scores.length] += Number(Math.max(...scores) === -Infinity);
        }
        for (const method of ["visit", "count"] as const) {
          expect(entriesOf(await exactHands(situation, { method }))).toEqual(entriesOf(tally));
          expect(await overlapCounts(situation, { method })).toEqual(overlaps);
        }
      },
    ),
    { seed: 2, numRuns: scaled(110) },
  );
});

test("with conditions and choices too, visit and count agree on larger decks, and the sampler scores as they do", async () => {
  await fc.assert(
    fc.asyncProperty(
      smallSituations(20, 7, richGames).filter((situation) => dealCount(situation) < 30_000),
      async (situation) => {
        const visited = await exactHands(situation, { method: "visit" });
        expect(entriesOf(await exactHands(situation, { method: "count" }))).toEqual(entriesOf(visited));
        const { game } = situation;
        const [source, scorer, dealt] = [sourceOf({ seed: "rich" }, 300), scorerOf(game), []];
        for (const hand of [...dealHands(situation, source)].flat()) {
          const outcome = scorer.outcomeOf(hand);
          addCount(dealt, scorer.rules[outcome], scorer.scores[outcome], 1);
        }
        const { tally } = await sampleHands(situation, planSampling({ seed: "rich", hands: 300 }), {});
        expect(entriesOf(tally)).toEqual(entriesOf(dealt));
        expect(entriesOf(dealt).filter(({ rule, score }) => !visited[rule]?.has(score))).toEqual([]);
      },
    ),
    { seed: 8, numRuns: scaled(180) },
  );
});

test("visit and count agree on hands large enough for four suits to match at once", async () => {
  await fc.assert(
    fc.asyncProperty(smallSituations(22, 9), async (situation) => {
      const visited = await exactHands(situation, { method: "visit" });
      expect(entriesOf(await exactHands(situation, { method: "count" }))).toEqual(entriesOf(visited));
    }),
    { seed: 3, numRuns: scaled(220) },
  );
});

test("counts near 2^53 are exact", async () => {
  const rules = [{ name: "Suited pair", pattern: "aa", suited: true, score: "a" }];
  const game = { deck: { suits: 8, ranks: 4, copies: [8, 8, 8, 7] }, handSize: 9, rules };
  const counts = await countsOf({ game });
  // No suited pair: nine different kinds of card, of 24 with eight copies and 8 with seven.
  let none = 0n;
  for (let k = 0; k <= 8; k++) none += bigChoose(8, k) * 7n ** BigInt(k) * bigChoose(24, 9 - k) * 8n ** BigInt(9 - k);
  expect(counts.map(BigInt)).toEqual([bigChoose(248, 9) - none, none]);
});

test("known cards leave fewer hands", async () => {
  expect((await enumerate({ hold: "R5 Y5" })).total).toBe(5984);
  expect((await enumerate({ hold: "R5 Y5", dead: "B5 G5" })).total).toBe(C(32, 3));
  expect(await countsOf({ hold: "R1 R2 R3 R4 R5" })).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0]);
});

test("overlap counts each rule on its own", async () => {
  const { rules } = await enumerate({ overlap: true });
  expect(rules[3]).toMatchObject({ rule: "Flush", count: 504, at_least: null, min_score: null, mean_score: null });
  expect(await countsOf({ game: "poker", overlap: true })).toEqual(expect.arrayContaining([5148, 10_240, 2_598_960]));
});

test("rows of one score share their cumulative chance, and Nothing comes last", async () => {
  const rules = [
    { name: "Pair", pattern: "aa", score: 1 },
    { name: "Suited", pattern: "??", suited: true, score: 1 },
  ];
  const { scores } = await enumerate({ game: { deck: { suits: 2, ranks: 2 }, handSize: 2, rules } });
  expect(scores.map(({ rule, score, at_least }) => [rule, score, at_least])).toEqual([
    ["Pair", 1, 4 / 6],
    ["Suited", 1, 4 / 6],
    ["Nothing", 0, 1],
  ]);
});

describe("the choice of method", () => {
  test("visits the default game, and otherwise takes the faster", () => {
    expect([{}, { game: "holdem" }].map((options) => chooseMethod(loadSituation(options)))).toEqual(["visit", "count"]);
  });

  const pairs = [{ name: "Two of a suit", pattern: "ab", suited: true, score: "a + b" }];
  test.each([
    [{ game: "poker", handSize: 9, set: ["deck.copies=8"] }, /hands, more than the 2\^53 - 1.*simulate/],
    [
      { game: { deck: { suits: 8, ranks: 16 }, handSize: 9, rules: [...pairs] }, dead: "A1 B2 C3 D4 E5" },
      /hands, out of reach of both.*simulate/,
    ],
    [{ game: "poker", handSize: 9, set: ["deck.copies=3"], method: "visit" as const }, /use method: "count"/],
  ])("refuses what is out of reach: %#", async (options, message) => {
    await expect(enumerate(options)).rejects.toThrow(message);
  });
});

test.each([
  [{}, ["Flush (484) is rarer than Full house (1,728), which beats it."]],
  [{ game: "holdem" }, []],
  [
    { set: ["deck.suits=2"] },
    [
      expect.stringMatching(/^Straight .* than Flush/),
      "Four of a kind, Full house and Three of a kind can never come up.",
    ],
  ],
])("remarks on the ranking of %j", async (options, remarks) => {
  expect(rankingRemarks(loadGame(options), await enumerate(options))).toEqual(remarks);
});

test("an abort rejects", async () => {
  const controller = new AbortController();
  const options = {
    game: "holdem",
    method: "visit",
    signal: controller.signal,
    onProgress: () => controller.abort(),
  } as const;
  await expect(enumerate(options)).rejects.toMatchObject({ name: "AbortError" });
});
