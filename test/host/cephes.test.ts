import cephes from "cephes";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chiSquaredTail, criticalZ } from "../../src/engine/stats/distributions.js";
import { cardstats, ENV, outputOf } from "../support/cli.js";

test("the translation has the very bits of Cephes, on which a seed's intervals and p-values depend", async () => {
  await cephes.compiled;
  const share = fc.integer({ min: 1, max: 1e9 - 1 }).map((parts) => parts / 1e9);
  const property = fc.property(share, fc.integer({ min: 1, max: 400 }), (part, df) => {
    expect(criticalZ(part)).toBe(-cephes.ndtri((1 - part) / 2));
    const value = df * (0.1 + 3 * part);
    expect(chiSquaredTail(value, df)).toBe(cephes.igamc(df / 2, value / 2));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect([criticalZ(0.99), chiSquaredTail(6.05, 6)]).toEqual([2.5758293035489004, 0.41761243724123287]);
});

test("a simulation needs no WebAssembly", () => {
  const args = "simulate -n 1000 --seed 1 -f json";
  expect(cardstats(args, { env: { ...ENV, NODE_OPTIONS: "--jitless" } }).stdout).toBe(outputOf(args));
});
