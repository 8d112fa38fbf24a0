import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gameFileText } from "../../../src/formats/game-file/game-file-text.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { BUILT_IN_GAMES } from "../../../src/model/built-in.js";
import { scratch } from "../../support/cli.js";

const FILE = `format: 1
name: Tiny
deck:
  suits: [R, B]
  ranks: [1, 2, 3]
handSize: 2
rules:
  - { name: Pair, pattern: aa, score: 10 + a }
  - { name: High, pattern: a, score: a }
`;

const fromFile = (content: string | Uint8Array, options = {}) =>
  loadGame({ game: join(scratch({ "game.yaml": content }), "game.yaml"), ...options });

test.each([...BUILT_IN_GAMES])("%s loads back from its printed file and from JSON", (_, { definition }) => {
  for (const text of [gameFileText(definition, "Notes."), JSON.stringify(definition, null, "\t")]) {
    expect(JSON.stringify(fromFile(text).definition)).toBe(JSON.stringify(definition));
  }
});

test.each([
  ["a BOM and CRLF", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${FILE}`, "utf16le")],
  ["big-endian UTF-16 without a BOM", Buffer.from(FILE, "utf16le").swap16()],
  ["ranks as text", FILE.replace("[1, 2, 3]", '["1", "2", 3]')],
  ["ranks as a count", FILE.replace("[1, 2, 3]", "3")],
  ["spaces pasted from a web page", FILE.replaceAll("  ", "\u00a0\u00a0")],
])("%s makes no difference", (_, content) => {
  expect(fromFile(content).definition).toEqual(fromFile(FILE).definition);
});

test.each([
  ["handSize", "handsize", 'line 6: handsize: unknown key; did you mean "handSize"?'],
  ["pattern: a,", "patern: a,", 'line 9: rules.2.patern: unknown key; did you mean "pattern"?'],
  ["handSize: 2\n", "", "handSize: this key is missing"],
  ["10 + a", "10 + b", 'line 8: rules.1.score: unknown letter "b"'],
  ["10 + a", "process.exit(1)", "line 8: rules.1.score: unexpected"],
  ["10 + a", "9999999999999", "expected numbers up to"],
  ["name: High", "name: pair", 'line 9: rules.2.name: "pair" is repeated'],
  [", score: a", "", 'line 9: rules.2.score: "High" has no score'],
  ["[R, B]", "[R, r]", 'line 4: deck.suits.2: "r" is repeated'],
  ["[R, B]", "[R, 1]", 'line 5: deck.ranks.1: "1" is ambiguous'],
  ["[R, B]\n  ranks: [1, 2, 3]", "[R, R1]\n  ranks: [1, 11]", "is ambiguous"],
  ["[R, B]", "[R, Dark blue]", "without spaces"],
  ["[1, 2, 3]", "[1, 2, 100]", "values lie in 0 to 99"],
  ["[1, 2, 3]", "17", "line 5: deck.ranks: expected a whole number from 1 to 16, not 17"],
  ["[1, 2, 3]", "3\n  copies: [1, 2]", "line 6: deck.copies: expected one number, or one for each of the 3 ranks"],
  ["[1, 2, 3]", "3\n  wild: [7]", "line 6: deck.wild.1: expected one of the deck's ranks"],
  ["handSize: 2", "handSize: 7", "line 6: handSize: a hand of 7 is larger than the deck of 6 cards"],
  ["handSize: 2", "handSize: 2\nhandSize: 3", 'line 7: the key "handSize" is repeated'],
  ["format: 1", "format: 2\nnovelty: 1", "line 1: format: format 2 needs a newer cardstats"],
  ["pattern: aa", "pattern: aaaaaaaa", "at most 7 cards"],
  ["pattern: aa", "pattern: aa, partOf: Hihg", 'did you mean "High"?'],
  ["pattern: aa", "pattern: aa, min: {b: 2}", "rules.1.min.b: expected a letter of the pattern"],
  ["pattern: aa", "pattern: aa, run: yes", 'rules.1.run: expected true or false, not "yes"'],
  [/pattern: a+/g, "pattern: aa, suited: true", "line 7: rules: no rule can come up"],
  ["name: High, pattern: a,", "name: Nothing, pattern: ab,", "already names the hands that match no rule"],
  [FILE, "", "the game is empty"],
  ["10 + a", "1,000", "without commas"],
  ["{ name: High, pattern: a, score: a }", "name: High\n    pattern: ?\n    score: 1", "in quotes"],
])("%s as %j is refused", (from, to, message) => {
  expect(() => fromFile(FILE.replace(from, to))).toThrow(
    new RegExp(`game\\.yaml: .*${message.replace(/[.?*+()]/g, "\\$&")}`),
  );
});

test("a huge file and exploding aliases are refused", () => {
  expect(() => fromFile(`${FILE}#${"x".repeat(300_000)}`)).toThrow("larger than the limit");
  const levels = Array.from({ length: 30 }, (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i},`.repeat(9)}]`);
  expect(() => fromFile(["k0: &k0 [x]", ...levels].join("\n"))).toThrow("aliases cannot be expanded");
});

test("a formula with a negative weight is fine if no hand takes it below 0", () => {
  expect(
    fromFile(FILE.replace("pattern: aa, score: 10 + a", "pattern: ab, score: a - b")).rules[0].letters[1].weight,
  ).toBe(-1);
});

test("a rank is worth its number, or one more than the rank before it", () => {
  expect(fromFile(FILE.replace("[1, 2, 3]", "[x, 9, 10, J, Q, K, A, 2]")).deck.values).toEqual([
    1, 9, 10, 11, 12, 13, 14, 15,
  ]);
});

test("names that look like numbers stay as they are written", () => {
  expect(fromFile(FILE.replace("[1, 2, 3]", "[01, 1.10, 1e1]")).definition.deck.ranks).toEqual(["01", "1.10", "1e1"]);
});

describe("--set", () => {
  test("shrinks the board only as far as the last hand size, and carries a new name to partOf", () => {
    expect(loadGame({ game: "holdem", set: ["handSize=3", "handSize=7"] }).definition.board).toBe(5);
    expect(fromFile(`${FILE}board: 2`, { handSize: 1 }).definition.board).toBe(1);
    expect(loadGame({ game: "poker", set: ["rules.2.name=SF"] }).definition.rules[0].partOf).toBe("SF");
  });

  const deckWith = (game: string, ...set: string[]) => loadGame({ game, set }).definition.deck;

  test("keeps the names that it can, and makes up the rest", () => {
    expect(deckWith("poker", "deck.suits=6").suits).toEqual(["s", "h", "d", "c", "x", "z"]);
    expect(deckWith("poker", "deck.suits=3").aliases).not.toHaveProperty("♣");
    expect(deckWith("boj2621", "deck.ranks=11").ranks.slice(8)).toEqual(["9", "10", "11"]);
    expect(deckWith("boj2621", "deck.ranks=6").ranks.join("")).toBe("123456");
    expect(deckWith("poker", "deck.ranks=8").ranks.join("")).toBe("78910JQKA");
  });

  test("takes lists, and rules by name or number", () => {
    for (const list of ["2,J", "[2, J]"]) expect(deckWith("poker", `deck.wild=${list}`).wild).toEqual(["2", "J"]);
    const { rules } = loadGame({ set: ["rules.flush.score=800 + a", "rules.1.min.a=9"] }).definition;
    expect([rules[3].score, rules[0].min]).toEqual(["800 + a", { a: "9" }]);
    expect(loadGame({}).definition.rules[3].score).toBe("600 + a");
  });

  test("can mend a file that does not stand alone", () => {
    expect(fromFile(FILE.replace("handSize: 2", "handSize: 7"), { set: ["deck.copies=2"] }).handSize).toBe(7);
  });

  test.each([
    ["deck.suit=6", 'set: ["deck.suit=6"]: deck.suit: unknown key; did you mean "suits"?'],
    ["suits=3", 'did you mean "deck.suits"?'],
    ["deck.suits=9", "from 1 to 8"],
    ["deck.suits", "expected KEY=VALUE"],
    ["rules.10.score=1", 'no rule "10"'],
    ["handSize.x=1", "handSize has no keys"],
    ["__proto__.x=1", "unknown key"],
    ["deck.constructor=1", "unknown key"],
  ])("refuses %s", (setting, message) => expect(() => loadGame({ set: [setting] })).toThrow(message));
});

test("an unknown name gets the nearest built-in game", () => {
  expect(() => loadGame({ game: "holdm" })).toThrow('did you mean "holdem"?');
});
