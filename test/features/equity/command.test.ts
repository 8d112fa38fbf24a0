import { expect, test } from "vitest";
import { readShowdown } from "../../../src/features/equity/showdown.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { equity } from "../../../src/index.js";
import { cardstats, csvRows, ENV, outputOf, refusalOf, scratch } from "../../support/cli.js";

const game = "holdem";
const river = { game, board: "2c 3d 4h 8s 9c" };

test.each([
  ["As,Ks", undefined],
  ["AsKs,AhKh", 2],
  ["AsKs AhKh", 2],
  ["AsKs:0.5", 1],
  ["random", 45 * 22],
  ["RANDOM", 45 * 22],
  ["where A >= 2", 6],
  ["99", 3],
  ["AhKh-AhTh", 4],
  ["[ AA, KK ]", 12],
  ["100%", 45 * 22],
  ["[]", undefined],
])("the argument %j is a range of %s hands", async (hand, hands) => {
  expect((await equity([hand, "7s7h"], river)).players[0].range_hands).toBe(hands);
});

test.each([
  [["AsAhKsKh", "QQ"], {}, "player 1: too many cards"],
  [["As Kx", "QQ"], {}, 'unknown card "Kx"'],
  [["QQ", "AA"], { dead: "As Ah Ad" }, 'player 2: "AA" has no hand that the known cards leave'],
  [["where rule >= Flush", "AA"], {}, "not a whole hand"],
  [["where", "AA"], {}, "player 1: "],
  [["QQ+", "AK"], { game: "boj2621" }, 'did you mean game: "holdem"?'],
  [["QQ+", "random"], { game: "omaha" }, "write QQ**+"],
  [["AA**", "KKxx"], {}, 'did you mean game: "omaha"?'],
  [["AA", "6d6hTcJc"], { game: "omaha" }, /write AA\*\*$/],
  [["AA", "6d6hTcJc"], { game: "omaha-hilo" }, /write AA\*\*$/],
  [["AsKs", " "], {}, /player 2: the hand is empty; write random for any hand$/],
  [[" , ", "AsKs"], {}, /player 1: the hand is empty; write random for any hand$/],
  [["random", "random"], { game: "omaha", by: "hand" as const }, "needs a game with two own cards"],
  [["AA", "KK"], { ...river, by: "next" as const }, "the board is full"],
  [["AA", "KK"], { by: "rule" as never }, 'cannot split by "rule"'],
  [["@no-such-file", "KK"], {}, "cannot read no-such-file"],
])("%j %j is refused", async (hands, options, cause) => {
  await expect(equity(hands, { game, ...options })).rejects.toThrow(cause);
});

test("a range is read from a file as solvers export it", async () => {
  const exports = {
    "plain.txt": "AA:1.0,AKs:0.25,72o:0.0\n",
    "lines.txt": "\ufeff# Under the gun\r\nAA # always\r\nAKs: 0.25\r\n\r\n",
    "wide.txt": Buffer.from("\ufeffAA;AsKs: 0.25, AhKh: 0.25, AdKd: 0.25, AcKc: 0.2500000119", "utf16le"),
    "tags.txt": "AA,[25]AKs[/25]",
    "stove.txt": "{ AA,\n  AKs@25 }",
    "in-front.txt": "100: AA\n25: AKs\n0: 22\n",
    "quoted.csv": '"AA","AKs:25%"\r\n',
  };
  const folder = scratch(exports);
  const [{ hand: _, ...expected }] = (await equity(["AA,AKs:0.25", "QQ"], river)).players;
  for (const name of Object.keys(exports))
    expect((await equity([`@${folder}/${name}`, "QQ"], river)).players[0], name).toMatchObject(expected);
});

test("a fault in a file has its line", async () => {
  const folder = scratch({ "range.txt": "# Button\r\n\r\nAA,\r\n{KK,\r\nQV}\r\n" });
  await expect(equity([`@${folder}/range.txt`, "QQ"], river)).rejects.toThrow('line 5: unknown card "QV"');
});

test("reading a slow range can be aborted", async () => {
  const controller = new AbortController();
  const work = { signal: controller.signal, onProgress: () => controller.abort() };
  const slow = `where ${Array(50).fill("run(rank)").join(" + ")} > 60`;
  await expect(readShowdown(loadGame({ game: "poker" }), [slow, "random"], {}, work)).rejects.toThrow("aborted");
});

test("the chart fits the page, and its CSV has a row for each kind", () => {
  const args = "equity -g holdem random QQ+ --board Kh7h2d9s --by hand";
  const lines = outputOf(args).split("\n");
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(lines.filter((line) => /^[2-9TJQKA]( +[\d.]+){13}$/.test(line))).toHaveLength(13);
  const rows = csvRows(outputOf(`${args} -f csv`));
  expect(Object.keys(rows[0]).join()).toBe("player,hand,wins,ties,losses,total,equity,ci_low,ci_high,seed");
  expect(new Set(rows.map(({ hand }) => hand)).size).toBe(169);
});

test("the outs are grouped by whom they put ahead", () => {
  const args = "equity -g holdem AhKh QsQd --board 2h7h9c --by next";
  expect(outputOf(args)).toMatch(/15 cards put player 1 ahead[^]+30 cards put player 2 ahead/);
  expect(csvRows(outputOf(`${args} -f csv`))[0]).toMatchObject({ card: "As", player: "1", hand: "Ah Kh", total: "44" });
});

test("fine weights are rounded on the page, and leave room for every column", () => {
  const page = outputOf("equity -g holdem AA:0.333333 KK:0.123457 --board 2c3d4h");
  // 36 pairs of hands and 990 boards, times the weights, are 1466.66769333084.
  expect(page).toContain("exact, 1,466.67 deals by weight");
  expect(page).toMatch(/Wins +Ties +Losses/);
});

test("a note reaches the reader of a CSV too", () => {
  expect(cardstats("equity -g holdem T9s+ AA --board 2c3d4h -f csv").stderr).toContain("T9s+ is T9s alone");
});

test("ranges need no WebAssembly", () => {
  const args = "equity -g holdem QQ+,AK:0.5 22+ --board Kh7h2d9s -f csv";
  expect(cardstats(args, { env: { ...ENV, NODE_OPTIONS: "--jitless" } }).stdout).toBe(outputOf(args));
});

test("the command refuses an empty hand, which the library takes for an unknown one", async () => {
  expect(refusalOf(["equity", "-g", game, "AsKs", ""])).toContain("player 2: the hand is empty");
  const options = { game, hands: 1000, seed: 1 };
  expect(await equity(["AsKs", ""], options)).toEqual(await equity(["AsKs", []], options));
});
