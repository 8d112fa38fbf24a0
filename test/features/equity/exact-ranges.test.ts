import fc from "fast-check";
import { expect, test } from "vitest";
import { estimatesOf, exactTally } from "../../../src/engine/plan/exact-tally.js";
import { entriesOf } from "../../../src/engine/tally.js";
import { listedPilesOf, representativeHands } from "../../../src/engine/visit/listed-piles.js";
import { visitUnits } from "../../../src/engine/visit/visit.js";
import { equity as equityOf, showdownTask } from "../../../src/features/equity/equity.js";
import { parseShowdown, type Showdown } from "../../../src/features/equity/showdown.js";
import { groupedByKind } from "../../../src/features/equity/splits.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { equity } from "../../../src/index.js";
import { dealCount, withRanges } from "../../../src/model/deal.js";
import { combinations, naiveScorer } from "../../support/naive.js";
import { type Entry, type RangedTable, rangedTables, showdownAt } from "../../support/ranges.js";
import { scaled } from "../../support/runs.js";

const game = "holdem";

// From OMPEval, and the three-way ranges from PokerStove's published output.
test.each([
  [["AA", "KK"], "", 61_642_944, [50_371_344, 10_986_372]],
  [["AsAh", "random"], "", 2_097_572_400, [1_781_508_418, 304_661_670]],
  [["AsKs", "QQ+,AK"], "", 35_958_384, [8_133_909, 35_958_384 - 8_133_909 - 13_868_208]],
  [["AK", "random"], "2c 3c", 273_968_640, [159_167_583, 108_567_320]],
  [
    ["77+,A9s+,KTs+,AJo+", "44+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KJo+"],
    "",
    40_759_684_416,
    [22_730_772_132, 16_482_766_664],
  ],
  [["TT+,AQs+,AQo+", "QQ+,AKs,AKo", "TT"], "", 11_382_741_216, [3_213_892_992, 4_637_673_516, 2_923_177_728]],
])("%j on the board %j is exact, with the known counts", async (hands, board, total, wins) => {
  const result = await equity(hands, { game, board });
  expect(result).toMatchObject({ kind: "exact", total, players: wins.map((own) => ({ wins: own })) });
});

test("the chart has the known equities against a random hand", async () => {
  const { rows } = await equity(["22,AKs,AA", "random"], { game, by: "hand" });
  expect(rows!.map(({ hand, equity }) => `${hand} ${(100 * equity).toFixed(4)}`)).toEqual([
    "AA 85.2037",
    "AKs 67.0446",
    "22 50.3340",
  ]);
});

/** Every deal in turn, with weights in thousandths. A sum is named "seat rule ending", or "kind ending". */
function naiveSums({ players }: RangedTable, { game: { deck, definition }, piles, pool }: Showdown) {
  const { outcome } = naiveScorer(definition);
  const partsOf = (card: number) => ({ rank: Math.floor(card / deck.suitCount), suit: card % deck.suitCount });
  const isIn = ({ ranks, suits }: Entry, [a, b]: number[]) =>
    partsOf(a).rank === ranks[0] &&
    partsOf(b).rank === ranks[1] &&
    (typeof suits === "string"
      ? suits === "" || (suits === "s") === (partsOf(a).suit === partsOf(b).suit)
      : partsOf(a).suit === suits[0] && partsOf(b).suit === suits[1]);
  const sums = new Map<string, bigint>();
  const add = (key: string, weight: bigint) => sums.set(key, (sums.get(key) ?? 0n) + weight);

  const dealOn = (left: number[], hands: number[][], weight: bigint) => {
    const player = players[hands.length];
    const { known, draws } = piles[player ? hands.length + 1 : 0];
    for (const drawn of combinations(left, draws)) {
      const cards = [...known, ...drawn.map((place) => pool[place])];
      if (player) {
        const own =
          "known" in player
            ? 1000
            : player.entries.findLast((entry) => isIn(entry, cards) || isIn(entry, cards.toReversed()))?.weight;
        const rest = left.filter((place) => !drawn.includes(place));
        if (own) dealOn(rest, [...hands, cards], weight * BigInt(own));
        continue;
      }
      const outcomes = hands.map((hand) => outcome([...hand, ...cards]));
      const best = Math.max(...outcomes.map(({ score }) => score));
      const winners = outcomes.filter(({ score }) => score === best).length;
      for (const [seat, { rule, score }] of outcomes.entries()) {
        const ending = score < best ? "losses" : winners > 1 ? "ties" : "wins";
        add(`${seat} ${definition.rules[rule]?.name ?? "Nothing"} ${ending}`, weight);
        // 12 is a multiple of any number of winners.
        add(`${seat} twelfths`, score < best ? 0n : (weight * 12n) / BigInt(winners));
        if (seat > 0) continue;
        const [low, high] = hands[0].toSorted((a, b) => a - b).map(partsOf);
        const [first, second] = [high, low].map(({ rank }) => definition.deck.ranks[rank] ?? "joker");
        const suits = low.rank === high.rank ? "" : low.suit === high.suit ? "s" : "o";
        add(`${first === "joker" ? `joker ${second}` : first + second + suits} ${ending}`, weight);
      }
      add("total", weight);
    }
  };
  dealOn([...pool.keys()], [], 1n);
  return (key: string) => Number(`${sums.get(key) ?? 0}e-${3 * players.length}`);
}

const dealsOf = (showdown: Showdown) =>
  dealCount(withRanges(showdown, ({ range }) => range && { ...range, weights: range.weights.map(() => 1) }));
const ENDINGS = ["wins", "ties", "losses"] as const;

test.each([
  ["like hold'em", rangedTables(true), 35],
  ["of any sort", rangedTables(false), 35],
])("on small random games %s, with weighted ranges, a naive walk agrees", async (_, tables, numRuns) => {
  await fc.assert(
    fc.asyncProperty(
      tables.filter((table) => dealsOf(showdownAt(table)) < 1200),
      async (table) => {
        const showdown = showdownAt(table);
        const sum = naiveSums(table, showdown);
        const { players, rows, total } = await equityOf(showdown, { by: "hand", exact: true });
        expect(total).toBe(sum("total"));
        for (const [seat, player] of players.entries()) {
          expect(player.equity).toBeCloseTo(sum(`${seat} twelfths`) / 12 / total, 12);
          for (const row of player.rules)
            expect(ENDINGS.map((end) => row[end])).toEqual(ENDINGS.map((end) => sum(`${seat} ${row.rule} ${end}`)));
        }
        for (const row of rows!)
          expect(ENDINGS.map((end) => row[end])).toEqual(ENDINGS.map((end) => sum(`${row.hand} ${end}`)));
        expect(rows!.reduce((all, row) => all + row.total, 0) / total).toBeCloseTo(1, 12);
      },
    ),
    { seed: 6, numRuns: scaled(numRuns) },
  );
});

test("the class counter and the visitor give one tally", async () => {
  const tasks = rangedTables(true)
    .map(showdownAt)
    .filter((showdown) => dealsOf(showdown) < 50_000 && dealCount(showdown) < 2 ** 53)
    .chain((showdown) => fc.constantFrom(showdownTask(showdown), showdownTask(groupedByKind(showdown))))
    .filter((task) => estimatesOf(task).count < Infinity);
  await fc.assert(
    fc.asyncProperty(tasks, async (task) => {
      expect(entriesOf(await exactTally(task, {}, "count"))).toEqual(entriesOf(await exactTally(task, {}, "visit")));
    }),
    { seed: 2, numRuns: scaled(120) },
  );
});

test("a table that the class counter would take minutes to set up is left to a visit", () => {
  const showdown = parseShowdown(loadGame({ game }), Array(6).fill("22+"), { board: "2h 3d 9c Ts Kh" });
  expect(estimatesOf(showdownTask(showdown)).count).toBe(Infinity);
});

test("a visit with many seatings is cut into units of few, and misses none", async () => {
  const hands = ["AA:0.5", "QQ+:0.25,AKs", "AJs+,KK"];
  const task = showdownTask(groupedByKind(parseShowdown(loadGame({ game }), hands, { board: "2c 7d" })));
  expect(visitUnits(task)).toBe(representativeHands(task).length * 22);
  expect(entriesOf(await exactTally(task, {}, "visit"))).toEqual(entriesOf(await exactTally(task, {}, "count")));
});

test.each([
  ["poker", ["AsAhAd", "KsKhKd"], 6],
  ["poker", ["AsAhAdAc", "2s2h2d"], 6],
  ["holdem", ["AsAh", "KsKh"], 1],
  ["holdem", ["AA", "KK,AKs"], 24],
  ["holdem", ["AA", "KK,AhKh"], 6],
  ["holdem", ["AA", "KK,AhKh:0.5,AKs:0.25,AdKd"], 6],
])("a visit of %s %j takes one deal for up to %i", (name, hands, twins) => {
  const showdown = parseShowdown(loadGame({ game: name }), hands, {});
  expect(Math.max(1, listedPilesOf(showdownTask(showdown)).suitPermutations.length)).toBe(twins);
});

test("plain cards are counted in full where a visit skips their twins", async () => {
  const options = { game: "poker", set: ["deck.ranks=9,10,J,Q,K,A"] };
  const whole = await equity(["AsAhAd", "KsKhKd"], options);
  // This condition leaves no two suits alike, and is true of any five suited cards.
  const uneven = await equity(["AsAhAd", "KsKhKd"], {
    ...options,
    set: [...options.set, "rules.Straight flush.when=S + 2*H + 3*D != 14"],
  });
  expect(whole.total).toBe(153 * 120);
  expect(whole.players).toEqual(uneven.players);
});

test("weights too fine for a double's sums are still exact", async () => {
  const wins = async (hands: string[]) => BigInt((await equity(hands, { game })).players[0].wins);
  const [kings, queens] = [await wins(["AA", "KK"]), await wins(["AA", "QQ"])];
  const { players } = await equity(["AA:0.999999", "KK:0.333337,QQ:0.700001"], { game });
  expect(players[0].wins).toBe(Number(`${999_999n * (333_337n * kings + 700_001n * queens)}e-12`));
  expect(players[1]).toMatchObject({ range_hands: 12, range_weight: 6.200028 });
});

test("by the next card, each row is the showdown with that card on the board", async () => {
  const hands = ["AhKh", "QQ,JsTs:0.5"];
  const { rows } = await equity(hands, { game, board: "2h7h9c", by: "next" });
  expect(rows).toHaveLength(2 * 47);
  for (const card of ["Qh", "Js", "2c"]) {
    const { players } = await equity(hands, { game, board: `2h7h9c ${card}` });
    expect(players.map((player) => ({ card, ...player }))).toMatchObject(rows!.filter((row) => row.card === card));
  }
});

test("a card that a range cannot do without never comes next", async () => {
  const { rows } = await equity(["AhKh", "QsQd,QsJs"], { game, board: "2h7h9c8c", by: "next" });
  expect(new Set(rows!.map(({ card }) => card)).size).toBe(45);
});

test("a condition picks the own cards, in any game", async () => {
  const options = { game: "omaha-hilo", board: "2s 3d 8h Kc 9c", dead: "Ac" };
  const { kind, players } = await equity(["where A = 3", "QsQhJs4h"], options);
  const others = loadGame(options).deck.names.filter((name) => !/A|joker|2s|3d|8h|Kc|9c|Qs|Qh|Js|4h/.test(name));
  const each = await Promise.all(others.map((card) => equity([`AsAhAd ${card}`, "QsQhJs4h"], options)));
  expect({ kind, hands: players[0].range_hands }).toEqual({ kind: "exact", hands: 39 });
  expect(players[0].equity).toBeCloseTo(each.reduce((sum, one) => sum + one.players[0].equity, 0) / 39, 14);
});
