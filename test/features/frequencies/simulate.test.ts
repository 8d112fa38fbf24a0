import { describe, expect, test } from "vitest";
import { dealHands } from "../../../src/engine/plan/dealt-hands.js";
import { sourceOf } from "../../../src/engine/sample/source.js";
import { blockKey, blockSize } from "../../../src/engine/sample/stream.js";
import { scorerOf } from "../../../src/engine/scorer/scorer-of.js";
import { simulateRuns } from "../../../src/features/frequencies/runs.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { score, simulate } from "../../../src/index.js";
import { cardNames } from "../../../src/model/cards.js";

const BLOCK = blockSize(5);
const countsOf = ({ scores }: { scores: { count: number }[] }) => scores.map(({ count }) => count);

test.each([
  { hands: 100 },
  { hands: BLOCK + 1 },
  { hands: 3000, rng: "alea" as const },
  { hands: 3000, game: "holdem", hold: "As" },
])("the dealt hands, scored again, are the simulation: %j", async (options) => {
  const situation = loadSituation(options);
  const scorer = scorerOf(situation.game);
  const counts = new Map();
  for (const batch of dealHands(situation, sourceOf({ ...options, seed: 7 }, options.hands))) {
    for (const points of batch.map((hand) => scorer.scores[scorer.outcomeOf(hand)]))
      counts.set(points, (counts.get(points) ?? 0) + 1);
  }
  const { scores } = await simulate({ ...options, seed: "7" });
  expect(new Map(scores.filter(({ count }) => count > 0).map((row) => [row.score, row.count]))).toEqual(counts);
});

test("a short run is the start of a longer one", () => {
  const situation = loadSituation({});
  const [short, long] = [700, 2000].map((size) => [...dealHands(situation, sourceOf({ seed: 1 }, size))].flat());
  expect(long.slice(0, 700)).toEqual(short);
  expect(score(cardNames(situation.game.deck, short[0])).score).toBeGreaterThan(100);
});

test("1, 2 and 7 threads give one result", async () => {
  const [one, ...others] = [
    await simulate({ hands: 250_000_001, seed: 5, threads: 1 }),
    await simulate({ hands: 250_000_001, seed: 5, threads: 2 }),
    await simulate({ hands: 250_000_001, seed: 5, threads: 7 }),
  ];
  expect(others).toEqual([one, one]);
  expect(one.fit!.p_value).toBeGreaterThan(0.001);
});

test("seeds that collide in seedrandom differ here, and two forms of one text do not", async () => {
  const counts = async (seed: string) => countsOf(await simulate({ hands: 1000, seed }));
  expect(await counts("1")).not.toEqual(await counts("11"));
  expect(await counts("가")).not.toEqual(await counts("관"));
  expect(await counts("관".normalize("NFD"))).toEqual(await counts("관"));
  expect(blockKey("1", 1, 11)).not.toBe(blockKey("11", 1, 1));
});

test("a made-up seed repeats its run", async () => {
  const first = await simulate({ hands: 500 });
  expect(await simulate({ hands: 500, seed: first.seed })).toEqual(first);
});

test("95% intervals of the common rules cover about 95% over many seeds", async () => {
  const covered = [0, 0, 0, 0];
  const { rules: truth } = await simulate({ hands: 1 });
  for (let seed = 0; seed < 1000; seed++) {
    const { rules } = await simulate({ hands: 2000, seed, exact: false });
    for (const [i, row] of rules.slice(5).entries())
      covered[i] += Number(row.ci_low! <= truth[5 + i].exact! && truth[5 + i].exact! <= row.ci_high!);
  }
  // Three standard errors of 1,000 trials.
  for (const hits of covered) expect(Math.abs(hits - 950)).toBeLessThan(21);
});

describe("a precision", () => {
  const widest = ({ rules }) => Math.max(...rules.map((row) => (row.ci_high - row.ci_low) / 2));

  test.each([0.01, 0.0004, 0.00007])(
    "of %f stops at the first block that meets it, whatever the threads",
    async (precision) => {
      const result = await simulate({ precision, seed: 3, threads: 3 });
      expect(result).toEqual(await simulate({ hands: result.total, seed: 3, threads: 1 }));
      expect(result.total % BLOCK).toBe(0);
      expect(widest(result)).toBeLessThanOrEqual(precision);
      if (result.total > BLOCK)
        expect(widest(await simulate({ hands: result.total - BLOCK, seed: 3 }))).toBeGreaterThan(precision);
    },
  );

  test("is capped by a number of hands", async () => {
    expect(await simulate({ precision: 1e-6, hands: 300_000, seed: 3 })).toMatchObject({
      total: 300_000,
      complete: true,
    });
  });
});

test("an abort gives the first blocks, which that many hands repeat", async () => {
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 1e8 && controller.abort();
  const partial = await simulate({ hands: 1e12, seed: 9, signal: controller.signal, onProgress });
  expect(partial.complete).toBe(false);
  expect(await simulate({ hands: partial.total, seed: 9 })).toEqual({ ...partial, complete: true });
});

test("a game out of exact reach is simulated without the exact columns", async () => {
  const result = await simulate({ game: "poker", handSize: 9, set: ["deck.copies=8"], hands: 2000, seed: 1 });
  expect(result).toMatchObject({ total: 2000, fit: null });
  expect(result.rules[0]).toMatchObject({ exact: null, z: null });
});

test.each([
  { hands: 0 },
  { hands: 1.5 },
  { confidence: 95 },
  { precision: 0 },
  { precision: 1e-9 },
  { threads: 0 },
  { rng: "mt" },
])("%j is refused", (options) => expect(simulate(options as object)).rejects.toMatchObject({ name: "InputError" }));

describe("repeated runs", () => {
  test.each([100, BLOCK + 7])("of %i hands differ, and the first is the plain simulation", async (hands) => {
    const runs = [...(await simulateRuns(loadSituation({}), 5, { hands, seed: 1 })).scores()];
    expect(runs[0]).toEqual((await simulate({ hands, seed: 1 })).scores.map((row) => ({ ...row, run: 1 })));
    expect(new Set(runs.map((scores) => countsOf({ scores }).join())).size).toBe(5);
    for (const scores of runs) expect(scores[0].total).toBe(hands);
  });

  test("spread as theory says, and miss about one time in twenty", async () => {
    const { spread } = await simulateRuns(loadSituation({}), 10_000, { hands: 200, seed: 1 });
    for (const { sd, expected_sd, missed } of spread.slice(6)) {
      expect(sd / expected_sd!).toBeCloseTo(1, 1);
      expect(Math.abs(missed! - 500)).toBeLessThan(150);
    }
  });
});
