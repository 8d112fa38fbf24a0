import fc from "fast-check";
import { expect, test } from "vitest";
import { equity as equityOf } from "../../../src/features/equity/equity.js";
import { type Showdown } from "../../../src/features/equity/showdown.js";
import { equity } from "../../../src/index.js";
import { dealCount } from "../../../src/model/deal.js";
import { smallShowdowns } from "../../support/games.js";
import { combinations, naiveScorer } from "../../support/naive.js";

const game = "holdem";

test.each([
  [["AcAs", "KhKd"], {}, 1_712_304, 1_388_072, 6_538],
  [["AdAh", "AcAs"], {}, 1_712_304, 37_210, 1_637_884],
  [["Kd8d"], { opponents: 1, board: "2d 9s 4h Ks Jh" }, 990, 847, 6],
  [["AsAh"], { opponents: 1, exact: true }, 2_097_572_400, 1_781_508_418, 11_402_312],
])("%j %j has the known counts, and a simulation agrees", async (hands, options, total, wins, ties) => {
  const exact = await equity(hands, { game, ...options });
  expect(exact).toMatchObject({ kind: "exact", total });
  expect(exact.players[0]).toMatchObject({ wins, ties, equity: (wins + ties / 2) / total, ci_low: null, seed: null });

  const sample = await equity(hands, { game, ...options, exact: undefined, hands: 2e6, seed: 1, confidence: 0.999 });
  expect(sample).toMatchObject({ kind: "simulation", total: 2e6, complete: true });
  expect(sample.players[0].ci_low).toBeLessThan(exact.players[0].equity);
  expect(sample.players[0].ci_high).toBeGreaterThan(exact.players[0].equity);
});

function naiveEquity({ game: { definition }, piles, pool }: Showdown) {
  const [board, ...seats] = piles;
  const { outcome } = naiveScorer(definition);
  const players = seats.map(() => ({ wins: 0, ties: 0, losses: 0, shares: 0 }));
  const dealOn = (left: number[], groups: number[][]) => {
    if (groups.length <= seats.length) {
      for (const drawn of combinations(left, piles[groups.length].draws)) {
        dealOn(
          left.filter((place) => !drawn.includes(place)),
          [...groups, drawn.map((place) => pool[place])],
        );
      }
      return;
    }
    const scores = seats.map(
      ({ known }, seat) => outcome([...known, ...board.known, ...groups[0], ...groups[seat + 1]]).score,
    );
    const winners = players.filter((_, seat) => scores[seat] === Math.max(...scores));
    for (const player of players) player[!winners.includes(player) ? "losses" : winners.length > 1 ? "ties" : "wins"]++;
    for (const player of winners) player.shares += 1 / winners.length;
  };
  dealOn([...pool.keys()], []);
  return players;
}

test("on small random games it agrees with a naive count, and equities sum to 1", async () => {
  await fc.assert(
    fc.asyncProperty(
      smallShowdowns(12, 4).filter((showdown) => dealCount(showdown) < 1500),
      async (showdown) => {
        const { players, total } = await equityOf(showdown);
        expect(players).toMatchObject(
          naiveEquity(showdown).map(({ shares, ...counts }) => ({
            ...counts,
            equity: expect.closeTo(shares / total, 10),
          })),
        );
        expect(players.reduce((sum, player) => sum + player.equity, 0)).toBeCloseTo(1, 14);
        for (const { rules } of players) expect(rules.reduce((sum, { count }) => sum + count, 0)).toBe(total);
      },
    ),
    { seed: 5, numRuns: 120 },
  );
});

test("like seats get like equities, up to a table that takes the whole deck", async () => {
  for (const opponents of [3, 23]) {
    const { players } = await equity([], { game, opponents, hands: 200_000, seed: 2, confidence: 0.9999 });
    for (const { ci_low, ci_high } of players)
      expect([ci_low! < 1 / opponents, ci_high! > 1 / opponents]).toEqual([true, true]);
  }
});

test("an interval has width though every deal ends alike", async () => {
  const { players } = await equity(["2c2d", "3c3d"], { game, board: "AsKsQsJsTs", hands: 100, seed: 1 });
  expect(players[0]).toMatchObject({ ties: 100, equity: 0.5 });
  expect(players[0].ci_high! - players[0].ci_low!).toBeGreaterThan(0.01);
});

test("a precision stops at one place, whatever the threads", async () => {
  const options = { game, opponents: 2, seed: 4 };
  const result = await equity(["AsAh"], { ...options, precision: 0.0002, threads: 3 });
  expect(result).toEqual(await equity(["AsAh"], { ...options, hands: result.total, threads: 1 }));
  for (const { ci_low, ci_high } of result.players) expect((ci_high! - ci_low!) / 2).toBeLessThanOrEqual(0.0002);
});

test.each([
  [["AsAh", "AsKd"], {}, "As is repeated"],
  [["AsAh", "KsKd"], { dead: "Ks" }, "Ks is repeated"],
  [["AsAhAd", "KsKd"], {}, "player 1: too many cards"],
  [["AsAh", "KsKd"], { board: "2s3s4s5s6s7s" }, "too many cards on the board"],
  [["AsAh", "KsKd"], { game: "poker", board: "2s" }, "this game has no board"],
  [["AsAh"], {}, "two players or more"],
  [["AsAh"], { opponents: 23 }, "the deck is too small"],
  [["AsAh"], { opponents: 9, exact: true }, "2^53"],
  [["AsAh"], { opponents: 1, exact: true, hands: 5 }, "does not go with"],
])("%j %j is refused", async (hands, options, cause) => {
  await expect(equity(hands, { game, ...options })).rejects.toThrow(cause);
});
