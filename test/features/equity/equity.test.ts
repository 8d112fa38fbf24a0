import fc from "fast-check";
import { expect, test } from "vitest";
import { equity as equityOf } from "../../../src/features/equity/equity.js";
import { parseShowdown, type Showdown } from "../../../src/features/equity/showdown.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { equity } from "../../../src/index.js";
import { cardNames } from "../../../src/model/cards.js";
import { dealCount } from "../../../src/model/deal.js";
import { richGames, smallShowdowns } from "../../support/games.js";
import { combinations, naiveLow, naiveScorer } from "../../support/naive.js";
import { scaled } from "../../support/runs.js";

const game = "holdem";

test.each([
  [["AcAs", "KhKd"], {}, 1_712_304, 1_388_072, 6_538],
  [["AdAh", "AcAs"], {}, 1_712_304, 37_210, 1_637_884],
  [["Kd8d"], { opponents: 1, board: "2d 9s 4h Ks Jh" }, 990, 847, 6],
])("%j %j has the known counts, and a simulation agrees", async (hands, options, total, wins, ties) => {
  const exact = await equity(hands, { game, ...options });
  expect(exact).toMatchObject({ kind: "exact", total });
  expect(exact.players[0]).toMatchObject({ wins, ties, equity: (wins + ties / 2) / total, ci_low: null, seed: null });

  const sample = await equity(hands, { game, ...options, exact: undefined, hands: 2e6, seed: 1, confidence: 0.999 });
  expect(sample).toMatchObject({ kind: "simulation", total: 2e6, complete: true });
  expect(sample.players[0].ci_low).toBeLessThan(exact.players[0].equity);
  expect(sample.players[0].ci_high).toBeGreaterThan(exact.players[0].equity);
});

test("a quartered pot is exactly a quarter", async () => {
  const { players } = await equity(["As2sKdKc", "Ah2hQcJd"], { game: "omaha-hilo", board: "3c 4d 8s Ks 9h" });
  expect(players).toMatchObject([
    { ties: 1, equity: 0.75, high_equity: 0.5, low_ties: 1, low_equity: 0.25 },
    { ties: 1, equity: 0.25, high_equity: 0 },
  ]);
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
    const hands = seats.map(({ known }, seat) => [...known, ...groups[seat + 1], ...board.known, ...groups[0]]);
    const sharesOf = (scores: number[]) => {
      const best = Math.max(...scores);
      return scores.map((score) => (score === best ? 1 / scores.filter((other) => other === best).length : 0));
    };
    const high = sharesOf(hands.map((hand) => outcome(hand).score));
    const lows = hands.map((hand) => (definition.splitLow ? -naiveLow(definition, hand) : -Infinity));
    const low = Math.max(...lows) === -Infinity ? high : sharesOf(lows);
    for (const [seat, player] of players.entries()) {
      const share = (high[seat] + low[seat]) / 2;
      player[share === 0 ? "losses" : share < 1 ? "ties" : "wins"]++;
      player.shares += share;
    }
  };
  dealOn([...pool.keys()], []);
  return players;
}

/** Two or three players at Omaha hi-lo and its kin, late in a deal from a short deck, where pots are often quartered. */
const splitShowdowns = fc
  .constantFrom(["use={own: 2, board: 3}"], ["use=5"], ["use=null", "splitLow=6"], ["splitLow=7"])
  .map((set) =>
    loadGame({ game: "omaha-hilo", set: ["deck.ranks=2,3,4,5,6,7,8,9,A", "deck.suits=3", "handSize=8", ...set] }),
  )
  .chain((rules) =>
    fc.tuple(fc.shuffledSubarray(rules.deck.cards, { minLength: 27 }), fc.nat(1)).map(([order, more]) => {
      const take = (count: number) => cardNames(rules.deck, order.splice(0, count));
      return parseShowdown(
        rules,
        Array.from({ length: 2 + more }, () => take(3)),
        { board: take(3), dead: take(9) },
      );
    }),
  );

test.each([
  ["patterns alone", smallShowdowns(12, 4), 70],
  ["conditions and choices", smallShowdowns(12, 4, richGames), 70],
  ["split pots", splitShowdowns, 8],
])(
  "on small random games with %s it agrees with a naive count, and equities sum to 1",
  async (_, showdowns, numRuns) => {
    await fc.assert(
      fc.asyncProperty(
        showdowns.filter((showdown) => dealCount(showdown) < 1500),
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
      { seed: 5, numRuns: scaled(numRuns) },
    );
  },
);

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
  [["AsAhKsKh", "JdTd9c8c"], {}, 'did you mean game: "omaha"?'],
  [["AsKs", "QhQd"], { game: "boj2621" }, 'did you mean game: "holdem"?'],
  [["AsAh"], {}, "two players or more"],
  [["AsAh"], { opponents: 23 }, "the deck is too small"],
  [["AsAh"], { opponents: 9, exact: true }, "2^53"],
  [["AsAh"], { opponents: 1, exact: true, hands: 5 }, "does not go with"],
])("%j %j is refused", async (hands, options, cause) => {
  await expect(equity(hands, { game, ...options })).rejects.toThrow(cause);
});
