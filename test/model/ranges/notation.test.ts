import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { subsets } from "../../../src/basics/combinatorics.js";
import { unlessRefused } from "../../../src/basics/errors.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { rankOf, suitOf } from "../../../src/model/deck.js";
import type { Game } from "../../../src/model/game.js";
import { parseRange } from "../../../src/model/ranges/notation.js";
import { handOfRange } from "../../../src/model/ranges/range.js";
import { scaled } from "../../support/runs.js";

const [holdem, omaha, stud] = ["holdem", "omaha", "stud"].map((game) => loadGame({ game }));
const read = (text: string, game = holdem) => parseRange(game, text);
const sizeOf = (text: string, game = holdem) => read(text, game).hands.weights.length;

/** Each hand with its weight, as text, which is quick to compare. */
function meaning(text: string, game = holdem) {
  const { hands, decimals } = read(text, game);
  return `${hands.places.join()} ${hands.weights.join()} ${decimals}`;
}

function complaint(text: string, game = holdem) {
  try {
    return read(text, game).notes.join(" ");
  } catch (error) {
    return (error as Error).message;
  }
}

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
  ["100%", 1326],
  ["A*", 1326 - (48 * 47) / 2],
  ["Ah*", 51],
  ["*h*h", 78],
])("%s is %i hands", (text, hands) => expect(sizeOf(text)).toBe(hands));

test.each([
  ["AA**", 6961],
  ["AAxx", 6961],
  ["aaXX", 6961],
  ["AA**!AAA*", 6 * 1128],
  ["AKQJ", 256],
  ["AxAyKxKy", 6],
  ["*x*y*z*w", 13 ** 4],
  ["KK**+", 2 * 6961 - 36],
  ["AKQJ-QJT9", 3 * 256],
  ["random,AA**:0.5", 270_725],
  ["random!A***", 194_580],
])("in Omaha, %s is %i hands", (text, hands) => expect(sizeOf(text, omaha)).toBe(hands));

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
  ["{ TT+, AJs+ }", "TT+,AJs+"],
  ['["AA", "KK"]', "AA,KK"],
  ["(AsKs,AhKh [50]QQ[/50]", "AsKs,AhKh,QQ:0.5"],
  ["[As, Ks], (Ah)(Kh)", "AsKs,AhKh"],
  ["AQ,AQs:0", "AQo"],
  ["AQs:75%", "AQs:0.75"],
  ["AQs : 33.3 %", "AQs:0.333"],
  ["AA@50, KK @ 100", "AA:0.5,KK"],
  ["[25%]AKs[/25%]", "AKs:0.25"],
  ["AA,[25.0]AKs, AQs[/25],KK", "KK+,AQs+:0.25"],
  ["(AA,KK)@50,QQ", "KK+:0.5,QQ"],
  ["100: AA, 75: AQs", "AA,AQs:0.75"],
  ["100: AA, 75: 99, 50%: {KK QQ}", "AA,99:0.75,KK-QQ:0.5"],
  ["75:0.5", "75s:0.5,75o:0.5"],
  ["AhKh-AhTh", "AhKh AhQh AhJh AhTh"],
  ["K♥Q♠-J♥T♠", "KhQs QhJs JhTs"],
  ["AhJh+", "AhKh AhQh AhJh"],
  ["AxKx", "AKs"],
  ["AxKy", "AKo"],
  ["AxQx+", "AQs+"],
  ["AhKx", "AhKs AhKd AhKc"],
  ["Ax", "AA,A2+"],
  ["Axs", "A2s+"],
  ["A*o", "A2o+"],
  ["K*+", "A*,K*"],
  ["TT+!AA", "TT-KK"],
  ["TT+ ! AA ! QQ:0.5", "TT-JJ:0.5,KK:0.5"],
  ["AA,TT+!{AA,KK}", "AA,TT-QQ"],
  ["0.1%", "AA"],
  ["3%", "88+"],
  ["5%-15%", "15%!5%"],
  ["15%:50%", "{15%}@50"],
])("%s is %s", (text, same) => expect(meaning(text)).toBe(meaning(same)));

test("a pattern has the hands that some order of their cards matches", () => {
  const deck = { suits: ["s", "h", "d"], ranks: ["J", "Q", "K"], copies: [1, 2, 1], jokers: 1, wild: ["J"] };
  const rules = [{ name: "Pair", pattern: "aa" }];
  const game = loadGame({ game: { deck: { ...deck, rankFirst: true }, handSize: 4, rules } });
  const orders = (cards: number[]): number[][] =>
    cards.length === 0
      ? [[]]
      : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));
  const matches = (pattern: string[][], cards: number[]) => {
    const suits = cards.map((card) => (card === game.deck.joker ? "none" : deck.suits[suitOf(game.deck, card)]));
    return pattern.every(
      ([rank, suit], at) =>
        (rank === "*" || rank === deck.ranks[rankOf(game.deck, cards[at])]) &&
        (suit === "" ||
          (("xy".includes(suit) ? suits[at] !== "none" : suit === suits[at]) &&
            pattern.every(([, other], to) => other === "" || (other === suit) === (suits[to] === suits[at])))),
    );
  };
  const card = fc.tuple(fc.constantFrom("*", "*", "J", "Q", "K"), fc.constantFrom("", "", "s", "x", "x", "y"));
  const agrees = fc.property(fc.array(card, { minLength: 4, maxLength: 4 }), (cards) => {
    const pattern = cards.toSorted((a, b) => b[1].length - a[1].length);
    const expected = subsets([...game.deck.cards.keys()], 4).filter((places) =>
      orders(places.map((place) => game.deck.cards[place])).some((order) => matches(pattern, order)),
    );
    const hands = unlessRefused(() => read(pattern.flat().join(""), game).hands);
    expect(Array.from(hands?.weights ?? [], (_, hand) => [...handOfRange(hands!, hand)]).join(" ")).toBe(
      expected.join(" "),
    );
  });
  fc.assert(agrees, { seed: 3, numRuns: scaled(25) });
});

test("a hand named twice has its later weight, and a note says so", () => {
  const { hands, decimals } = read("AKs:0.5,AsKs:.25");
  expect([decimals, ...hands.weights]).toEqual([2, 25, 50, 50, 50]);
  for (const text of ["AA:0.5,QQ+", "AA:0.5,AA", "{AA:0.5,KK},AsAh", "QQ+,AA:0"])
    expect(complaint(text), text).toContain("the later entry wins");
  for (const text of ["AA,QQ+", "AA:1,QQ+", "[100]AA[/100],QQ+", "AA:0.5,QQ+@50"]) expect(complaint(text)).toBe("");
  expect(meaning("AA:0.5,QQ+,AA:0.5")).toBe(meaning("AA:0.5,QQ-KK"));
});

test("repeated entries are listed once", () => {
  expect(meaning("random,{22+,A2+},".repeat(3000))).toBe(meaning("random"));
});

test.each([
  ["AA:0.33333333", "Rounded to 6 decimals: 1 weight."],
  ["AA,KK:0", "Left out, for a weight of 0: 6 hands."],
  ["15%", "by equity against a random hand: 200 of 1,326, from AA down to A6s"],
  ["AA@0.5", "0.5 there is 0.5%"],
  ["75: AQs, AJs", "is for one entry"],
  ["AxKx", "AxKx is suited"],
])("%s has a note", (text, note) => expect(read(text).notes).toEqual([expect.stringContaining(note)]));

test.each([
  ["AK-J9", "do not match"],
  ["AKs-AQo", "do not match"],
  ["AA-AK", "do not match"],
  ["22-A2", "do not match"],
  ["AhKh-AhTs", "do not match"],
  ["QQ-", "unknown card"],
  ["150%", "at most 100"],
  ["0%", "has no hand"],
  ["AA:0", "no hands"],
  ["AA!QQ+", "no hands"],
  ["AA:-1", "a weight is"],
  ["AA:", "a weight is"],
  ["AA:KK", "a weight is"],
  ["AA:0.5:0.5", "more than one weight"],
  ["[50]AA:0.5[/50]", "more than one weight"],
  ["AA@150", "at most 100"],
  ["AA,AsAs", "repeated"],
  ["AA,AKz9", "3 cards"],
  ["[50]AA", "no partner"],
  ["{AA,KK", "brackets come in pairs"],
  ["[150]AA[/150]", "at most 100"],
  [`${"(".repeat(50)}AA${")".repeat(50)}`, "nested"],
  [":0.5", "without a hand"],
  ["QQ+,!AA", "between two entries"],
  ["AA 0.5", "after a colon"],
  ["AA, where A >= 1", "takes the whole argument"],
  [",", "no hands"],
])("%s is refused", (text, cause) => expect(() => read(text)).toThrow(cause));

describe("advice parses, and means what was typed", () => {
  test.each<[string, string[], Game?]>([
    ["AAs", ["AA"]],
    ["TTo+", ["TT+"]],
    ["QQs-TTs", ["TT,JJ,QQ"]],
    ["T9s+", ["T9s,JTs,QJs,KQs,AKs"]],
    ["QhJh+", ["QhJh,KhQh,AhKh"]],
    ["AA:50", ["AA:0.5"]],
    ["AA:0,25", ["AA:0.25", "25"]],
    ["AA: 0,5", ["AA:0.5"]],
    ["99:75", ["99:0.75", "75:0.99"]],
    ["A", ["AA,A2+"]],
    ["AKh", ["AhKh", "AsKh,AhKh,AdKh,AcKh"]],
    ["AA", ["AAxx"], omaha],
    ["AAs", ["AAxx"], omaha],
    ["KK+", ["KK**,AA**"], omaha],
    ["QQ-KK", ["KK**,QQ**"], omaha],
    ["AKs", ["AsKs**,AhKh**,AdKd**,AcKc**"], omaha],
    ["AxKx", ["AsKs**,AhKh**,AdKd**,AcKc**"], omaha],
    ["AKo", ["AxKyxx"], omaha],
    ["AhKh", ["KhAhxx"], omaha],
    ["AAKKs", ["KsAAK"], omaha],
    ["AA", [], stud],
  ])("%s", (typed, meant, game = holdem) => {
    const advice = /write (\S+?)(?: or (\S+))?\.?$/.exec(complaint(typed, game))?.slice(1) ?? [];
    expect(advice.filter(Boolean).map((text) => meaning(text, game))).toEqual(meant.map((text) => meaning(text, game)));
  });

  test.each(["AK-J9", "AA:KK", "AA 0.5", "!AA", "ZZ", "75:AQs,AJs"])("the examples for %s", (typed) => {
    const examples = /as in (.*?)\.?$/.exec(complaint(typed))![1].split(/, | or /);
    for (const example of examples) expect(sizeOf(example)).toBeGreaterThan(0);
  });
});

test("a decimal comma is not taken for a hand", () => {
  for (const text of ["AA:0,75", "KK;AA: 0,25\nQQ"]) expect(() => read(text)).toThrow("a weight has a point");
  for (const text of ["33:0,22:1", "33:0, 22"]) expect(sizeOf(text)).toBe(6);
});

test("the ranks and suits are the deck's", () => {
  const short = loadGame({ game: "short-deck" });
  expect(sizeOf("A6s+,66+", short)).toBe(8 * 4 + 9 * 6);
  expect(() => read("22+", short)).toThrow("unknown card");
  const numbers = loadGame({ set: ["deck.ranks=12", "board=3"] });
  expect(() => read("112", numbers)).toThrow("more than one set of ranks");
  const signs = loadGame({
    game: { deck: { suits: ["!", "@", "x"], ranks: 3 }, handSize: 2, rules: [{ name: "Pair", pattern: "aa" }] },
  });
  expect(sizeOf("!1@2 @3x3:0.5 x*x*", signs)).toBe(5);
});

test("what cannot be ranked or listed is refused", () => {
  expect(sizeOf("10%", loadGame({ game: "short-deck" }))).toBe(64);
  expect(() => read("15%", omaha)).toThrow("only holdem and short-deck");
  expect(() => read("15%", loadGame({ game: "holdem", set: ["deck.jokers=1"] }))).toThrow("needs a ranking");
  expect(() => read("AA*****", stud)).toThrow("more than 3,000,000 hands");
  expect(sizeOf("AAAAKK*", stud)).toBe(6 * 44 + 4);
});
