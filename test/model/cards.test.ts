import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.js";
import { loadGame } from "../../src/formats/game-file/load-game.js";
import { score } from "../../src/index.js";
import { cardNames, parseCards } from "../../src/model/cards.js";

const read = (text: string, options = {}) => {
  const { deck } = loadGame(options);
  return cardNames(deck, parseCards(deck, text)).join(" ");
};

test.each([
  "R5 y5",
  "R 5,Y 5",
  "5R5Y",
  "r5y5",
  " 5 R ,, Y5\r\n",
  "R5;5Y",
  "Ｒ５　Ｙ５",
  "red 5, yellow 5",
  "R\u00a05\tY5",
])("%j is R5 Y5", (text) => expect(read(text)).toBe("R5 Y5"));

test.each([
  ["AsKs", "As Ks"],
  ["10♠ Th", "10s 10h"],
  ["♥️A ♤k", "Ah Ks"],
  ["JOKERjs", "joker Js"],
])("%j is %s in poker", (text, cards) => expect(read(text, { game: "joker-poker" })).toBe(cards));

test.each([
  ["R1 R2 R3 R4 X5", 'unknown card "X5"'],
  ["R1 R2 R3 R4 R10", 'unknown card "R10"'],
  ["R1 R2 R3 R45 Y", 'unknown card "R45"'],
  ["R1 R2 R3 R4 R", 'unknown card "R"'],
  ["R1 R2 R3 R4 r1", "R1 is repeated"],
  ["R1 R2 R3 R4", "too few cards"],
  ["R1 R2 R3 R4 R5 R6", "too many cards"],
  ["R1 R2 R3 R4 joker", "no joker"],
])("%j is refused", (text, cause) => expect(() => score(text)).toThrow(cause));

test.each([
  "Ace of Spades, ten of hearts",
  "the ACE OF SPADES and the 10 of Hearts.",
  "spade ace; hearts ten",
  "ace_of_spades TenOfHearts",
  "A-S 10-H",
  "s-a-h-t",
  "As-Th",
  "As / 10h",
  "🂡🂺",
  "🂡\ufe0f 🂺",
  "['SA', 'H10']",
  '["As","Th"]',
  "[('A', '♠'), (10, 'Hearts')]",
  "[As][Th]",
])("%j is As 10h", (text) => expect(read(text, { game: "poker" })).toBe("As 10h"));

test("each of Unicode's cards is the card of its name", () => {
  const pictures = "🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮🂱🂾🃁🃍🃑🃛🃏";
  expect(read(pictures, { game: "joker-poker" })).toBe(
    "As 2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks Ah Kh Ad Qd Ac Jc joker",
  );
});

test("common spellings need no aliases, and give way to a deck's own", () => {
  expect(read("red five, One of Blue, ['Y-7']")).toBe("R5 B1 Y7");
  const rules = [{ name: "Any", pattern: "a" }];
  const deck = { suits: ["S", "H", "D", "C"], ranks: ["T", "Q", "K"], aliases: { queen: "K" } };
  expect(read("10♥ queen of clubs 🂭", { game: { deck, handSize: 1, rules } })).toBe("HT CK SQ");
});

test.each([
  ["aces", 'unknown card "aces"'],
  ["eights", 'unknown card "eights"'],
  ["ace of", 'unknown card "ace of"'],
  ["ace of spoons", 'unknown card "ace of spoons"'],
  ["spades of ace", "unknown card"],
  ["A-K", 'unknown card "A K"'],
  ["-", 'unknown card "-"'],
  ["🂬", "unknown card"],
  ["🃏", "no joker"],
  ["2s-6s", "may mean two cards or all from one to the other"],
])("%j is refused in poker", (text, cause) => expect(() => read(text, { game: "poker" })).toThrow(cause));

test("cards run together are refused where they can be cut in two ways", () => {
  expect(read("R11Y1", { set: ["deck.ranks=13"] })).toBe("R11 Y1");
  expect(() => read("R111Y", { set: ["deck.ranks=13"] })).toThrow("two ways");
});

test("a card may be used as often as the deck has it", () => {
  expect(score("R1 R1 R2 R2 R3", { set: ["deck.copies=2"] }).score).toBe(321);
  expect(() => score("R1 R1 R1 R2 R3", { set: ["deck.copies=2"] })).toThrow("used 3 times, and the deck has 2");
});

test("any text gives cards or a clear error", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom("R", "y", "5", "0", " ", ",", "joker", "\n", "é", "😀") }),
      (text) => {
        try {
          expect(read(text)).toMatch(/^([RY]5 ?)*$/);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
