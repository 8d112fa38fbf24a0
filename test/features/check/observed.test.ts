import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { scorerOf } from "../../../src/engine/scorer/scorer-of.js";
import { binomialPValue } from "../../../src/engine/stats/binomial.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { checkerFor, fixture } from "./support.js";

const check = checkerFor({}, { observed: true });
const game = loadGame({});

function dealtTable(seed: number, hands: number, replaces: boolean) {
  const random = seedrandom.alea(`table ${seed}`);
  const scorer = scorerOf(game);
  const counts = game.rules.map(() => 0);
  for (let dealt = 0; dealt < hands; dealt++) {
    const hand: number[] = [];
    while (hand.length < 5) {
      const card = Math.floor(random() * 36);
      if (replaces || !hand.includes(card)) hand.push(card);
    }
    counts[scorer.rules[scorer.outcomeOf(hand)]]++;
  }
  return `Rule,Count\n${counts.map((count, rule) => `${rule + 1},${count}`).join("\n")}`;
}

async function failures(judge: typeof check, seeds: number, replaces: boolean) {
  let failed = 0;
  for (let seed = 0; seed < seeds; seed++)
    if ((await judge(dealtTable(seed, 1000, replaces))).status !== "right") failed++;
  return failed;
}

test("fair dealing fails at most about alpha of the time", async () => {
  expect(await failures(check, 600, false)).toBeLessThanOrEqual(10);
  const lenient = await failures(checkerFor({}, { observed: true, alpha: 0.2 }), 300, false);
  expect(lenient).toBeGreaterThan(10);
  expect(lenient).toBeLessThanOrEqual(66);
});

test("dealing with replacement is caught", async () => {
  expect(await failures(check, 100, true)).toBeGreaterThanOrEqual(98);
});

test("judges the sample tables", async () => {
  expect((await check(fixture("observed-fair.csv"))).status).toBe("right");
  expect((await check(fixture("observed-with-replacement.csv"))).errors.map(({ rule }) => rule)).toContain(
    "Three of a kind",
  );
  expect((await checkerFor()(fixture("observed-fair.csv"))).hints).toContain("--observed");
});

test("names impossible outcomes, small samples and wrong totals", async () => {
  expect((await check("Score,Count\n205,2\n100,1")).errors).toMatchObject([{ hint: "impossible in this game" }]);
  expect((await check("Rule,Count\nPair,3\nHigh card,2")).sample?.isTooSmall).toBe(true);
  expect((await check("Rule,Count\nPair,510\nTotal,1000")).status).toBe("right");
  expect((await check(`${fixture("observed-fair.csv").toString()}Total,1999`)).errors).toMatchObject([
    { expected: "2,000" },
  ]);
});

test("the binomial test agrees with sums done by hand, and with the normal curve for huge samples", () => {
  expect(binomialPValue(8, 10, 0.5)).toBeCloseTo((2 * 56) / 1024, 12);
  expect(binomialPValue(0, 100, 0.05)).toBeCloseTo(2 * 0.95 ** 100, 12);
  expect(binomialPValue(5e9 + 98_000, 1e10, 0.5)).toBeCloseTo(0.05, 4);
});
