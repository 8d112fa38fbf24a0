import { expect, test } from "vitest";
import { enumerate, odds, score } from "../../../src/index.js";
import { cardstats, outputOf, refusalOf, scratch } from "../../support/cli.js";

test("held cards are own cards first, and then the board", async () => {
  expect((await enumerate({ game: "omaha", hold: "As Ks Qs Js Ts 2h 3d" })).rules[0].count).toBe(0);
  expect((await enumerate({ game: "omaha", hold: "As Ks 2h 3d Qs Js Ts" })).rules[0].probability).toBe(1);
});

test.each([
  ["omaha", "As Ks Qs Js Ts 2h 3d 7c 8c", "High card: A K 10 8 7"],
  ["omaha", "As 2d 7h 7c Ks Qs Js Ts 3d", "One pair: 7 K Q J"],
  ["razz", "As 2s 3s 4s 5s Kd Kh", "5 high: 5 4 3 2 A"],
  ["razz", "2s 2h 3s 3h 4s 4h Kd", "One pair: 2 K 4 3"],
  ["deuce-seven", "As 2h 3s 4s 5s", "A high: A 5 4 3 2"],
  ["deuce-seven", "7s 2s 3s 4s 5s", "Flush: 7 5 4 3 2"],
  ["badugi", "As 2s 3d Kc", "Three cards: K 3 A"],
])("in %s, %s is %s", (game, hand, label) => expect(score(hand, { game }).label).toBe(label));

test.each([
  ["razz", "deck.jokers=1", "As 2d 3h 4c joker Ks Kd", "5 high: 5 4 3 2 A"],
  ["razz", "deck.wild=K", "As 2d 3h 4c Ks 4s 4d", "5 high: 5 4 3 2 A"],
  ["deuce-seven", "deck.jokers=1", "2d 3d 4d 5d joker", "7 high: 7 5 4 3 2"],
  ["deuce-seven", "deck.jokers=1", "3d 4h 5c 6s joker", "8 high: 8 6 5 4 3"],
  ["deuce-seven", "handSize=7", "7s 5d 4c 3h 2s Ks Kd", "7 high: 7 5 4 3 2"],
  ["badugi", "deck.jokers=1", "As 2d 3h joker", "Badugi: 4 3 2 A"],
])("in %s with %s, %s is %s", (game, setting, hand, label) =>
  expect(score(hand, { game, set: [setting] }).label).toBe(label),
);

test("lows are counted alike by both methods, and whatever the high hand may use", async () => {
  for (const method of ["visit", "count"] as const) {
    // Five of eight ranks, in any suits.
    expect((await enumerate({ game: "poker", set: ["splitLow=8"], method })).low!.count).toBe(56 * 4 ** 5);
    const lows = async (...set: string[]) =>
      (await enumerate({ game: "holdem", set: ["splitLow=8", ...set], hold: "As 2d 9c Kd", method })).low!.count;
    expect(await lows("rules.High card.pattern=??", "rules.High card.use={own: 2}")).toBe(await lows());
  }
});

test("odds knows Omaha's piles, and refuses them the wrong way round", async () => {
  const options = { game: "omaha", hold: "As Ks Qs Js 2d 3s 7s" };
  const { rules } = await enumerate(options);
  expect((await odds("rule = Flush", options)).answers[0].rows[0].probability).toBe(rules[4].probability);
  await expect(odds("rule = Flush", { game: "omaha", draw: ["board=5", "own=4"] })).rejects.toThrow("first pile");
});

const TWENTY_ONE_PLUS_THREE = `
name: 21+3
deck: {suits: [s, h, d, c], ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A], copies: 6, aceLow: true}
handSize: 3
rules:
  - {name: Three of a kind, pattern: aaa, score: 9}
  - {name: Straight, pattern: abc, run: true, score: 9}
  - {name: Flush, pattern: "???", suited: true, score: 9}
  - {name: Loss, pattern: "?", score: -1}
`;

test("a pay table shows its published house edge, and each rule's part of it", () => {
  const cwd = scratch({ "bet.yaml": TWENTY_ONE_PLUS_THREE });
  const view = outputOf("enumerate -g bet.yaml", { cwd });
  expect(view).toMatch(/mean -0\.032385\d/);
  expect(view).toMatch(/Loss +-1 .* -0\.903238\d/);
  expect(view).not.toContain("rarer");
  expect(outputOf(["score", "-g", "bet.yaml", "T♥ J♥ 2♥"], { cwd })).toBe("9\n");
});

test("shards of a game with negative and decimal scores merge to the whole run", () => {
  const cwd = scratch({ "bet.yaml": TWENTY_ONE_PLUS_THREE.replace("score: 9", "score: 0.1") });
  const run = "simulate -g bet.yaml -n 1M --seed 3 -f json";
  for (const part of [1, 2]) outputOf(`${run} --shard ${part}/2 -o ${part}.json`, { cwd });
  expect(outputOf("merge 1.json 2.json -f json", { cwd })).toBe(outputOf(run, { cwd }));
});

test("decimal scores are exact", async () => {
  const rules = [{ name: "Any", pattern: "a", score: "0.1 * a + 0.2" }];
  const { scores, summary } = await enumerate({ game: { deck: { suits: 1, ranks: 3 }, handSize: 1, rules } });
  expect([scores.map((row) => row.score), summary.mean]).toEqual([[0.5, 0.4, 0.3], 0.4]);
});

test("an explanation names the chosen cards, the condition and the low", () => {
  const hiLo = outputOf(
    "score -g omaha-hilo --set board=4 --hand-size 8 --set deck.suits=2 --explain As2sKhKs3h4h8s9h",
  );
  expect(hiLo).toContain("Chosen: Kh Ks 4h 8s 9h");
  expect(hiLo).toContain("Low: 8 4 3 2 A, made by 8s 4h 3h 2s As");
  expect(outputOf("score -g badugi --explain As2s3dKc")).toMatch(/Chosen: As 3d Kc\n.*\nCondition: distinct\(suit/);
});

test("more ranks go in under an ace that the rules name", async () => {
  const { game, rules } = await enumerate({ game: "poker", set: ["deck.suits=6", "deck.ranks=15"] });
  expect([game.deck.ranks.slice(-4), rules[0].count]).toEqual([["K", "14", "15", "A"], 6]);
});

test("a changed game says what it has become, and -q drops notes", () => {
  expect(outputOf("enumerate -g three-card --set deck.ranks=9").replaceAll("\n", " ")).toMatch(
    /cards Changed by deck.ranks=9\. .* The 10 may also end a run/,
  );
  expect(outputOf("enumerate -g poker --set deck.suits=6 --fractions")).toMatch(
    /No room for "At least"[^]*Note: Flush/,
  );
  expect(outputOf("enumerate -g poker --set deck.suits=6 --fractions -q")).not.toMatch(/No room|Note/);
});

test.each([
  ["[2-10, J, Q, K, A]", '"2-10" is one rank, so the deck has 20 cards; for a span, write out each rank: 2, 3, 4'],
  [
    "[-2, -1, 0, 1, 2]",
    "are worth 1, 2, 3, 4 and 5, since values are whole and never negative; for the printed sum, write sum(rank) - 3 * count(any)",
  ],
])("ranks: %s keeps its meaning, with a warning", (ranks, warning) => {
  const cwd = scratch({
    "g.yaml": `deck: {suits: [x, y, z, w], ranks: ${ranks}}\nhandSize: 1\nrules: [{name: Any, pattern: a}]`,
  });
  const { status, stdout, stderr } = cardstats("enumerate -g g.yaml", { cwd });
  expect([status, stdout.includes("20 hands"), stderr]).toEqual([0, true, expect.stringContaining(warning)]);
});

test("a one-suit deck of words prints and reads the word alone, and a number takes a point before a digit", () => {
  const cwd = scratch({
    "g.yaml":
      "deck: {suits: 1, ranks: [Copper, Estate], copies: [7, 3]}\nhandSize: 2\nrules: [{name: 2 coins, when: Copper = 2}]",
  });
  expect(outputOf(["score", "-g", "g.yaml", "--explain", "copper ACopper"], { cwd })).toContain(
    "Hand: Copper Copper\nRule: 1. 2 coins",
  );
});

test("hold'em with four own cards runs, and points to Omaha", () => {
  const { status, stderr } = cardstats("equity -g holdem --hand-size 9 AsAhKsKh JdTd9c8c --board 2c3c4h");
  expect([status, stderr]).toEqual([0, expect.stringContaining("--game omaha")]);
});

test("judge and cases say why they cannot cover a game that tells suits apart", () => {
  const cwd = scratch({
    "g.yaml": "deck: {suits: [x, y], ranks: 4}\nhandSize: 2\nrules: [{name: Xs, when: x = 2, score: 1}]",
  });
  expect(refusalOf("cases -g g.yaml out", { cwd })).toContain("tell suits apart");
});
