import { expect, test } from "vitest";
import { equity } from "../../../src/index.js";

const game = "holdem";

test.each([
  [["AA,KK", "KK,QQ", "QQ,AA"], {}],
  [["AA,KK", "KK,QQ", "QQ,AA"], { rng: "xor128" as const, hands: 100_000 }],
  [["AA,AKs:0.123,KK:0.5", "AK,KK:0.01", "random"], { board: "Kd 7d 2s" }],
  [["where A >= 2 and hearts", "KsKhQdJd"], { game: "omaha-hilo", board: "2h 3h Kc 9d", hands: 100_000 }],
  [["where rule >= Flush", "9s9h9d2c"], { game: "poker", set: ["deck.ranks=2,9,10,J,Q,A"], hands: 50_000 }],
])("a sample of %j is unbiased under card removal: %j", async (hands, options) => {
  const exact = await equity(hands, { game, ...options, hands: undefined, rng: undefined });
  const sample = await equity(hands, { game, hands: 2e6, seed: 1, confidence: 0.999, ...options });
  expect([exact.kind, sample.kind]).toEqual(["exact", "simulation"]);
  for (const [seat, { ci_low, ci_high }] of sample.players.entries()) {
    expect(ci_low).toBeLessThan(exact.players[seat].equity);
    expect(ci_high).toBeGreaterThan(exact.players[seat].equity);
  }
});

test("a condition among too many hands to list is counted exactly, and met by every deal", async () => {
  const options = { game: "stud", hands: 20_000, seed: 1 };
  const { players } = await equity(["where A >= 2", "where most(suit) >= 5"], options);
  expect(players.map(({ range_hands }) => range_hands)).toEqual([6 * 1_712_304 + 4 * 194_580 + 17_296, 4_089_228]);
  expect(players[0].rules.at(-1)).toMatchObject({ rule: "High card", count: 0 });
  expect(players[1].rules.slice(5).map(({ count }) => count)).toEqual([0, 0, 0, 0, 0]);
  await expect(equity(["where A >= 2", "random"], { game: "stud", exact: true })).rejects.toThrow("only be simulated");
  await expect(equity(["where A >= 2", "AsAhAd"], options)).rejects.toThrow("has no hand that the known cards leave");
});

test("random is an unknown hand", async () => {
  const options = { game, hands: 5000, seed: 3 };
  const { players } = await equity(["AsAh"], { ...options, opponents: 1 });
  expect((await equity(["AsAh", "random"], options)).players).toMatchObject([players[0], { wins: players[1].wins }]);
});

test("threads make no difference", async () => {
  const run = (threads: number) => equity(["TT+,AK", "22+:0.3", "random"], { game, hands: 1e7, seed: 5, threads });
  expect(await run(2)).toEqual(await run(1));
});

test.each([[["AA", "AA", "AA"]], [["AsKs,AsQs", "AsJs,AsTs"]], [Array(11).fill("TT+")]])(
  "%j can never be dealt",
  (hands) => expect(equity(hands, { game })).rejects.toThrow("can never be dealt together"),
);

test("five ranges that each need an ace are known never to fit", async () => {
  await expect(equity(Array(5).fill("A2+"), { game, exact: true })).rejects.toThrow("would always share a card");
  const { rows } = await equity(["AK,KK", ...Array(4).fill("A2+")], { game, by: "hand", hands: 100 });
  expect(rows!.map(({ hand }) => hand)).toEqual(["KK"]);
});

test("ranges that hardly ever fit are refused, with no advice that would be refused too", () =>
  expect(equity(Array(10).fill("TT+"), { game })).rejects.toThrow(/too seldom to simulate: .* widen them$/));

test("a kind of hand that is too seldom dealt is left out of the chart, with a note", async () => {
  const options = { game, by: "hand" as const, hands: 100 };
  const { rows, notes } = await equity(["AA,22", "AA,KK:0.000001", "AA,QQ:0.000001"], options);
  expect(rows!.map(({ hand }) => hand)).toEqual(["22"]);
  expect(notes).toEqual(["Left out, as too seldom dealt to simulate: AA."]);
});

test("ranges that seldom fit get a smaller sample, or a refusal that says what will do", async () => {
  const narrow = Array<string>(3).fill("AA,KK:0.0001");
  expect(await equity(narrow, { game })).toMatchObject({ kind: "exact" });
  await expect(equity(narrow, { game, hands: 1e6 })).rejects.toThrow(/once in [\d,]+ tries; use hands: \d+ or less/);
  const { total, notes } = await equity(narrow, { game, exact: false, seed: 1, threads: 1 });
  expect(notes![0]).toContain(`at most ${total.toLocaleString("en")} deals`);
});

test("a simulated split has a sample for each row", async () => {
  const { rows } = await equity(["KK+,AKs", "AsAh"], { game, by: "hand", hands: 3000, seed: 1 });
  expect(rows).toMatchObject(["AA", "AKs", "KK"].map((hand) => ({ player: 1, hand, total: 3000, seed: "1" })));
  expect(rows![0].equity).toBeCloseTo(0.5, 1);
});
