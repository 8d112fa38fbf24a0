import { expect, test } from "vitest";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { kindName, kindOf } from "../../../src/model/ranges/kinds.js";
import { parseRange } from "../../../src/model/ranges/notation.js";

const { deck } = loadGame({ game: "holdem" });
const read = (text: string) => parseRange(deck, 2, text);

test.each([
  ["QQ", 6],
  ["AKs", 4],
  ["AKo", 12],
  ["AK", 16],
  ["AsKd", 1],
  ["QQ+,AK", 34],
  ["77+,A9s+,KTs+,AJo+", 116],
  ["AK,AKs,KA", 16],
  ["random,AA:0.5", 1326],
])("%s is %i hands", (text, hands) => expect(read(text).hands).toHaveLength(hands));

test.each([
  ["JJ+", "JJ QQ KK AA"],
  ["AJs+", "AJs AQs AKs"],
  ["KJ+", "KJs KJo KQs KQo"],
  ["T9s+", "T9s"],
  ["QQ-TT", "TT JJ QQ"],
  ["TT – QQ", "TT JJ QQ"],
  ["A6s-A8s", "A6s A7s A8s"],
  ["98o-76o", "76o 87o 98o"],
  ["J9s-97s", "97s T8s J9s"],
  ["1010 a10S; ＱＱ,", "TT ATs QQ"],
])("%s is %s", (text, kinds) => {
  expect([...new Set(read(text).hands.map(({ cards }) => kindName(deck, kindOf(deck, cards))))].join(" ")).toBe(kinds);
});

test("a hand named twice has its later weight", () => {
  const { hands, decimals } = read("AKs:0.5,AsKs:.25");
  expect([decimals, ...hands.map(({ weight }) => weight)]).toEqual([2, 25, 50, 50, 50]);
});

test("what may surprise is noted", () => {
  expect(read("T9s+,AKs+,AQs+").notes).toEqual([expect.stringContaining("write T9s-AKs")]);
  expect(read("AA:0.33333333").notes).toEqual(["Rounded to 6 decimals: 1 weight."]);
  expect(parseRange(deck, 2, "AA,KK:0", true).notes).toEqual(["Left out, for a weight of 0: 6 hands."]);
});

test.each([
  ["AAs", "neither suited nor offsuit"],
  ["AK-J9", "do not match"],
  ["AKs-AQo", "do not match"],
  ["AA-AK", "do not match"],
  ["QQ-", "unknown card"],
  ["15%", "tools rank hands differently"],
  ["AA:0", "a weight is"],
  ["AA:1.5", "a weight is"],
  ["AA:50%", "a weight is"],
  ["AA:", "a weight is"],
  ["AA:0.5:0.5", "a weight is"],
  ["AA,As", "is 1 card"],
  ["AA,AsAs", "repeated"],
  ["AA,AKx", 'unknown card "AKx"'],
  ["[50]AA", "no partner"],
  ["[150]AA[/150]", "at most 100"],
  [":0.5", "without a hand"],
  ["AA 0.5", "after a colon"],
  ["AA, where A >= 1", "takes the whole argument"],
  [",", "no hands"],
])("%s is refused", (text, cause) => expect(() => read(text)).toThrow(cause));

test("a decimal comma in an export is not taken for a hand", () => {
  for (const text of ["AA:0,75", "KK;AA: 0,25\nQQ"])
    expect(() => parseRange(deck, 2, text, true)).toThrow("write a weight with a point");
  for (const text of ["33:0,22:1", "33:0, 22"]) expect(parseRange(deck, 2, text, true).hands).toHaveLength(6);
});

test("the ranks are the deck's", () => {
  const short = loadGame({ game: "short-deck" }).deck;
  expect(parseRange(short, 2, "A6s+,66+").hands).toHaveLength(8 * 4 + 9 * 6);
  expect(() => parseRange(short, 2, "22+")).toThrow("unknown card");
  const numbers = loadGame({ set: ["deck.ranks=12"] }).deck;
  expect(() => parseRange(numbers, 2, "112")).toThrow("more than one pair of ranks");
});
