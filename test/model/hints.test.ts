// Every hint of the question language, of steps, of cards and of game files is followed here, and must lead to what was meant.
// The last test finds the hints in the source, and fails for one that no example above it has met.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseAst } from "vite";
import { describe, expect, test } from "vitest";
import { gameFileText } from "../../src/formats/game-file/game-file-text.js";
import { loadGame } from "../../src/formats/game-file/load-game.js";
import { enumerate, InputError, type OddsOptions, odds, score } from "../../src/index.js";
import { BUILT_IN_GAMES } from "../../src/model/built-in.js";
import { ROOT, scratch } from "../support/cli.js";

const followed: string[] = [];

/** The refusal, or else the one note or warning. */
async function hintOf(call: (onWarning: (warning: string) => void) => unknown) {
  const told: string[] = [];
  let offset = -1;
  try {
    const { notes = [] } = (await call((warning) => told.push(warning))) as { notes?: string[] };
    told.push(...notes.map((note) => note.replace(/\.$/, "")));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    told.push(error.message);
    offset = error.pointer?.offset ?? -1;
  }
  expect(told).toHaveLength(1);
  followed.push(told[0]);
  return { message: told[0], offset };
}

const adviceIn = (message: string) =>
  Array.from(message.matchAll(/\bwrite ((?:[^;]|; (?=draw|move))+)/g), ([, advice]) => advice);
const guessIn = (message: string) => /did you mean "(.+?)"/.exec(message)![1];
/** The option that a message ends with, as in `add handSize: 7`. */
const optionIn = (message: string) => JSON.parse(message.replace(/^.* (\w+): /, '{"$1": ') + "}");

describe("questions", () => {
  const poker = { game: "poker", draw: ["first=2", "second=2"] };
  const nearlyDealt = { game: "poker", hold: "2s 3s 4s" };
  const list = {
    deck: `name,count,type,cost\nLightning Bolt,4,Instant,1\nBlue-Eyes,2,Wolf;Dragon,X\nWolf,3,Elf,2\nHill,5,Land,0\nPlain,6,Land,0
"Sheoldred, the Apocalypse",2,Horror,4\nFire // Ice,1,Instant,2\nSearch and Destroy,1,Sorcery,3\n"Urza's Saga, Part 2",1,Saga,0`,
    draw: 5,
  };
  const answer = async (question: string, options: OddsOptions) => {
    const { answers, notes } = await odds(question, options);
    return { notes, counts: answers[0].rows.map(({ value, count }) => [value, count]) };
  };

  // What was typed; then for each piece of advice, another way to ask what it should mean.
  test.each<[OddsOptions, ...string[]]>([
    [poker, "two aces", "A = 2", "A > 1"],
    [poker, "at least two aces", "A > 1"],
    [poker, "2 or more aces", "A > 1"],
    [poker, "2+ aces", "A > 1"],
    [poker, "1+aces and 2+ hearts", "A and h > 1"],
    [poker, ">=2 A", "A > 1"],
    [poker, "no aces", "not A"],
    [poker, "zero aces", "not A"],
    [poker, "two aces or two kings", "A = 2 or K = 2", "A > 1 or K > 1"],
    [poker, "exactly 2 hearts", "h = 2"],
    [poker, "At most ONE face card", "count(J..K) < 2"],
    [poker, "more than 1 'red card' or fewer than 1 club", "h + d > 1 or not c"],
    [poker, "2 to 3 hearts", "1 < h < 4"],
    [poker, "2..3 hearts", "1 < h < 4"],
    [poker, "K and 2-3 hearts", "K and 1 < h < 4"],
    [poker, "between two and three hearts and no kings", "1 < h < 4 and not K"],
    [poker, "1 or 3 aces and K", "A % 2 and K"],
    [poker, "an ace and a king", "A and K"],
    [poker, "two red aces", "Ah and Ad", "Ah and Ad"],
    [poker, "at least two Ks", "kings > 1"],
    [poker, "no 7s", "not sevens"],
    [poker, "no aces in first", "not count(A and first)"],
    [poker, "hearts = 2 or more", "h > 1"],
    [poker, "hearts between 1 and 2", "0 < h < 3"],
    [poker, "aces >= two", "A > 1"],
    [poker, "two * aces", "A + A"],
    [poker, "sum = 20", "sum(rank) = 20"],
    [poker, "aces = zero", "not A"],
    [poker, "Ks >= 2", "kings > 1"],
    [poker, "7s > 1", "sevens > 1"],
    [poker, "7 >= 2", "sevens > 1"],
    [poker, "A and not 7", "A and not sevens"],
    [poker, "h = 0 or 2 or 4", "h % 2 = 0"],
    [poker, "h = 2-3", "1 < h < 4"],
    [poker, "h != 2..3", "h < 2 or h > 3"],
    [poker, "hearts in 2..3", "1 < h < 4"],
    [poker, "(A or K) >= 2", "A + K > 1"],
    [poker, "A or K >= 2", "A + K > 1"],
    [poker, "Q and 2 <= A or h <= 3", "Q and 1 < A + h - Ah < 4"],
    [poker, "J..A >= 2", "face + A > 1"],
    [poker, "count(K..5)", "count(not (A or 2..4))"],
    [poker, "count(A and K)", "A > 0 and K > 0", "A + K"],
    [poker, "count(A and K) >= 2", "A + K > 1"],
    [poker, "count(A >= 2)", "A > 1"],
    [poker, "count(A, K)", "A + K"],
    [poker, "count(A + K)", "A + K"],
    [poker, "4A + 3K", "A + A + A + A + K + K + K"],
    [poker, "A + 10", "A + tens"],
    [poker, "A + K + 10", "A + K + tens", "A + K + 5*2"],
    [poker, "max(rank) + 1 > K", "A or K", "max(rank) + 1 > count(kings)"],
    [poker, "A 10", "A and tens"],
    [poker, "red aces", "Ah + Ad"],
    [poker, "sum(rank, red aces)", "14 * (Ah + Ad)"],
    [poker, "h => 2", "h > 1"],
    [poker, "h =< 2", "h < 3"],
    [poker, "A&K | Q", "(A and K) or Q"],
    [poker, "K | Q", "K or Q"],
    [poker, "A, K", "min(A, K) > 0", "A + K > 0"],
    [poker, "500 * A > 1,000", "A > 2"],
    [poker, "A > 1,5", "A > 1"],
    [poker, "max(500 * A, 1,000)", "500 * max(A, 2)"],
    [poker, "A = 02", "A = 2"],
    [poker, "Ac in first and As in second", "count(Ac and first) * count(As and second) = 1"],
    [poker, "A or K in first >= 2", "count(not (2..Q or second)) = 2"],
    [poker, "A and K in second", "count(A and second) and count(K and second)"],
    [poker, "A in first and second", "count(A and first) and count(A and second)"],
    [poker, "aces >= 2 in first", "count(A and first) = 2"],
    [poker, "count(A in first and second)", "A"],
    [poker, "first > second", "max(rank, first) - max(rank, second) > 0"],
    [poker, "rank(second) > 10", "count(J..A and second) > 0"],
    [poker, "rank < 5", "count(2..4)", "sum(rank) <= 4"],
    [poker, "suit = h", "hearts"],
    [poker, "suit", "(s > 0) + (h > 0) + (d > 0) + (c > 0)"],
    [poker, "mean(aces)", "A"],
    [poker, "P(A >= 2)", "A > 1"],
    [poker, "shape(suit) = 1-3", "most(suit) = 3"],
    [poker, "shape(suit) = 13", "most(suit) = 3"],
    [nearlyDealt, "deadwood <= 10", "deadwood(pips) < 11"],
    [nearlyDealt, "flush", "rule > Straight and rule < Boat"],
    [nearlyDealt, "a pair or two pair", "most(rank) = 2"],
    [nearlyDealt, "rule = Flush or Straight", "Straight <= rule <= Flush"],
    [list, "2 <= Hill or Plain <= 4", "1 < Land < 5"],
    [list, "2 to 4 lands", "1 < Hill + Plain < 5"],
    [list, "2x Lightning Bolt", "'Lightning Bolt' = 2", "'Lightning Bolt' > 1"],
    [list, "Hill >= two", "Hill > 1"],
    [list, "Sheoldred, the Apocalypse >= 1", "Horror > 0"],
    [list, "count(sheoldred, the apocalypse)", "Horror"],
    [list, "no Urza’s Saga, Part 2", "not Saga"],
    [list, "Blue-Eyes and Fire // Ice", "Dragon and Instant > 'Lightning Bolt'"],
    [list, "Search and Destroy", "Sorcery"],
    [list, "Wolf > 1", "Elf > 1", "Dragon > 1"],
  ])("a corrected question: %#", async (options, typed, ...meanings) => {
    const { message } = await hintOf(() => odds(typed, options));
    const advised = await Promise.all(adviceIn(message).map((advice) => answer(advice, options)));
    const meant = await Promise.all(meanings.map((meaning) => answer(meaning, options)));
    expect(advised, message).toEqual(meant.map(({ counts }) => ({ counts, notes: [] })));
  });

  test.each<[OddsOptions, string, string, string]>([
    [poker, "harts > 1", "harts", "h > 1"],
    [poker, "cuont(A)", "cuont", "A"],
    [poker, "count(A in frst)", "frst", "count(A and first)"],
    [poker, "most(siut)", "siut", "max(s, h, d, c)"],
    [nearlyDealt, "rule = Flash", "Flash", "rule = Flush"],
    [list, "Bolt", "Bolt", "'Lightning Bolt'"],
    [list, "count(type = Instnat)", "Instnat", "Instant"],
  ])("a misspelt name: %#", async (options, typed, name, meaning) => {
    const { message, offset } = await hintOf(() => odds(typed, options));
    expect(offset).toBe(typed.indexOf(name));
    expect(await answer(typed.replace(name, guessIn(message)), options)).toEqual(await answer(meaning, options));
  });

  // Advice in words, followed as a reader would.
  test.each<[OddsOptions, string, string, string, string]>([
    [poker, "red > black / 2", "multiply the other side", "2 * red > black", "red > 1"],
    [poker, "A ^ 2 = 4", "multiply instead", "A * A = 4", "A = 2"],
    [poker, "A; K", "an argument of its own", "A", "aces"],
    [list, "sum(cost) = 0", "in a second argument", "sum(cost, not Dragon) = 0", "Land + Saga + Dragon = 5"],
  ])("advice in words: %#", async (options, typed, advice, corrected, meaning) => {
    expect((await hintOf(() => odds(typed, options))).message).toContain(advice);
    expect(await answer(corrected, options)).toEqual(await answer(meaning, options));
  });

  test.each([
    ["count(A in hand)", "hand", "A"],
    ["Ac in first", "first", "Ac"],
  ])("a pile that has no name: %s", async (typed, pile, meaning) => {
    const { message } = await hintOf(() => odds(typed, { game: "poker" }));
    expect(message).toContain(`unknown pile "${pile}"`);
    expect(await answer(`count(${meaning} in ${pile})`, { game: "poker", ...optionIn(message) })).toEqual(
      await answer(meaning, { game: "poker" }),
    );
  });
});

describe("steps", () => {
  /** They follow a draw of three cards, and a number `n` of 2. */
  const play = (steps: string, options: OddsOptions = {}) =>
    odds("100 * n + 10 * hand + A", { game: "poker", draw: 3, steps: ["set n = 2", steps], ...options });
  const rowsOf = async (steps: string, options?: OddsOptions) => (await play(steps, options)).answers[0].rows;

  // What was typed, with the part that the advice replaces in «»; then for each piece of advice, what it should mean.
  test.each([
    ["«draw two»", "draw; draw", "draw 1 rank = 2"],
    ["«draw two cards»", "draw; draw"],
    ["«draw n»", "draw; draw"],
    ["«draw (A or K)»", "draw 1 K..A"],
    ["«move (A or K)» to top", "move not 2..Q to top"],
    ["draw «2..1»", "draw 1..2"],
    ["«move 2»", "move 2 to top"],
    ["«move 2..4 to top»", "move rank < 5 to top"],
    ["«if A then draw»", "draw (1 * (A > 0))"],
    ["«if A, draw 2»", "draw (2 * (A > 0))"],
    ["«while hand < 5»\n  draw", "draw 2"],
    ["if A: stop\n«else K:» draw", "if K and not A: draw"],
    ["«stop if A»\ndraw", "if not A: draw"],
    ["«repeat three times:» draw", "draw 3"],
    ["draw «1-2»", "draw 1..2"],
    ["draw «7 - hand»", "draw 4"],
    ["move «3 - 2 * count(A)» to top", "move (3 + -2 * A) to top"],
    ["«draw 1, draw 2»", "draw 3"],
    ["«draw 1 and then move 2 to top»", "draw; move 2 to top"],
    ["«move hand to deck»", "move to deck"],
    ["draw 2 to top\n«move top to hand»", "draw 2"],
    ["«n += 1»", "set n = 3"],
    ["«n = 3»", "set n = 3"],
    ["«set n *= A + 1»", "set n = 2 * A + 2"],
    ["«set n to 3»", "set n = 3"],
  ])("a corrected step: %j", async (marked, ...meanings) => {
    const { message } = await hintOf(() => play(marked.replace(/[«»]/g, "")));
    const advised = await Promise.all(adviceIn(message).map((advice) => rowsOf(marked.replace(/«.*»/, advice))));
    expect(advised, message).toEqual(await Promise.all(meanings.map((meaning) => rowsOf(meaning))));
  });

  test.each([
    ["drw 2", "drw", "draw 2"],
    ["draw 2 from dek", "dek", "draw 2"],
    ["draw to side; move from sied to hand", "sied", "draw"],
  ])("a misspelt word: %s", async (typed, word, meaning) => {
    const { message, offset } = await hintOf(() => play(typed));
    expect(offset).toBe(typed.indexOf(word));
    expect(await rowsOf(typed.replace(word, guessIn(message)))).toEqual(await rowsOf(meaning));
  });

  // Advice in words, followed as a reader would.
  test.each([
    ["if A:\ndraw", "indent the lines below", "if A:\n  draw", "if A: draw"],
    ["draw to all", "choose another name", "draw to rest", "draw 0"],
    ["draw to kings", "choose another name", "draw to nobles", "draw 0"],
    ["set hand = 1", "choose another name", "set size = 1", "draw 0"],
    ["set rank = 13; draw 1 rank > 13", "another name", "set top = 13; draw 1 rank > top", "draw 1 A"],
    [
      "draw 1 rank > max(rank)",
      "a name with let",
      "let top = max(rank); draw 1 rank > top",
      "set top = max(rank); draw 1 rank > top",
    ],
    ["move until A = 0", "write move to discard until A = 0", "move to discard until A = 0", "move to out until not A"],
    [
      "move h until not A to out",
      "write move h to out until not A",
      "move h to out until not A",
      "move h to out until A = 0",
    ],
    ["discard 2", "as in move 2 to discard", "move 2 to discard", "move 2 to deck"],
    ["move to top; shuffle; draw", "as in move to deck", "move to deck; draw", "move 2 to top"],
  ])("advice in words: %j", async (typed, advice, corrected, meaning) => {
    expect((await hintOf(() => play(typed))).message).toContain(advice);
    expect(await rowsOf(corrected)).toEqual(await rowsOf(meaning));
  });

  test("a card's name that a step would split", async () => {
    const options = { deck: "2 Path to Exile, 3 Land" };
    const [advice] = adviceIn(
      (await hintOf(() => odds("deck", { ...options, steps: "draw 1 Path to Exile" }))).message,
    );
    expect((await odds("Path to Exile", { ...options, steps: `draw 1 ${advice}` })).answers[0].mean).toBe(1);
  });

  test("a card that is named like a pile", async () => {
    const options = { deck: "2 Deck, 3 Land", steps: "draw" };
    const [advice] = adviceIn((await hintOf(() => odds("deck", options))).message);
    expect((await odds(advice, options)).answers[0].mean).toBe(4);
  });

  test("a card that is named like a part of a mulligan", async () => {
    const play = (name: string) => odds("hand", { deck: `8 ${name}, 3 Land`, mulligan: "london", keep: "any" });
    expect((await hintOf(() => play("Bottom"))).message).toContain("rename those");
    expect((await play("Dud")).answers[0].mean).toBe(7);
  });

  test("a condition beside best", async () => {
    const [advice] = adviceIn((await hintOf(() => play("if A or K and best: draw", { aim: "hand" }))).message);
    expect(await rowsOf(`if ${advice}: draw`, { aim: "hand" })).toEqual(await rowsOf("if A or K: draw"));
  });

  test("a dealt pile that is named like the deck", async () => {
    expect((await hintOf(() => play("draw", { draw: "deck=3" }))).message).toContain("another name");
    expect(await rowsOf("draw", { draw: "hand=3" })).toEqual(await rowsOf("draw"));
  });
});

describe("cards", () => {
  test.each([
    ["As Ks Qs Js 9s", {}, "Flush"],
    ["As Ks Qs Js 9s Ts 2h", { game: "poker" }, "Royal flush"],
  ])("%s with %j", async (cards, options, rule) => {
    const { message } = await hintOf(() => score(cards, options));
    expect(score(cards, { ...options, ...optionIn(message) }).rule).toBe(rule);
  });

  test.each([
    ["2s-6s 7s 8s 9s", { game: "poker" }, "2s 6s 7s 8s 9s"],
    ["R111Y R2 R3 R4", { set: ["deck.ranks=13"] }, "R11 Y1 R2 R3 R4"],
  ])("%s needs spaces", async (cards, options, spaced) => {
    expect((await hintOf(() => score(cards, options))).message).toContain("put spaces between the cards");
    expect(score(spaced, options).hand).toBe(spaced);
  });
});

describe("game files", () => {
  const file = (rules: string, ranks = "[1, 2, 3, A]", rest = "") =>
    `deck: {suits: [s, h], ranks: ${ranks}}\nhandSize: 2\n${rest}rules:\n${rules.replace(/^/gm, "  - ")}\n`;
  const scoring = (formula: string, ranks?: string) => file(`{name: X, pattern: a, score: "${formula}"}`, ranks);
  const pathOf = (text: string) => join(scratch({ "game.yaml": text }), "game.yaml");
  /** How many hands have each score. */
  const tableOf = async (text: string) => {
    const onWarning = (warning: string) => expect.unreachable(warning);
    const { scores } = await enumerate({ game: pathOf(text), onWarning });
    return Object.fromEntries(scores.map(({ score, count }) => [score, count]));
  };
  const hintFor = async (text: string) =>
    (await hintOf((onWarning) => enumerate({ game: pathOf(text), onWarning }))).message;

  // Each of the 28 hands has its higher rank for a.
  test.each([
    ["3/2", { 1.5: 28 }],
    ["6 to 5", { 1.2: 28 }],
    ["1,5", { 1.5: 28 }],
    ["7%", { 0.07: 28 }],
    ["1:3", { 0.333333: 28 }],
    ["1.000", { 1000: 28 }],
    ["1,000 + a", { 1001: 1, 1002: 5, 1003: 9, 1004: 13 }],
    ["h + 1", { 1: 6, 2: 16, 3: 6 }],
  ])("the score %s", async (formula, table) => {
    const [advice] = adviceIn(await hintFor(scoring(formula)));
    expect(await tableOf(scoring(advice.replace(/,? or .*/, "")))).toEqual(table);
  });

  test("a pattern's letter in a condition", async () => {
    const withCondition = (when: string) => file(`{name: X, pattern: a, when: "${when}", score: 1}`);
    const advice = adviceIn(await hintFor(withCondition("a = 2")));
    expect(await Promise.all(advice.map((when) => tableOf(withCondition(when))))).toEqual([
      { 1: 1, 0: 27 },
      { 1: 5, 0: 23 },
    ]);
  });

  test("a condition that may be meant otherwise", async () => {
    const withCondition = (when: string) => file(`{name: X, when: "${when}", score: 1}`);
    const [advice] = adviceIn(await hintFor(withCondition("s or h >= 2")));
    expect(await tableOf(withCondition(advice.replace(/\.$/, "")))).toEqual({ 1: 28 });
  });

  const PAIR = "{name: Pair, pattern: aa, score: 1}";
  const PAIRS = { 1: 4, 0: 24 };
  // The file, words of the hint, the change that they ask for, and the table that was meant.
  test.each<[string, string, string | RegExp, string, object]>([
    [scoring("a/2"), "multiply by a decimal, as in 0.5 * a", "a/2", "0.5 * a", { 0.5: 1, 1: 5, 1.5: 9, 2: 13 }],
    [file("{name: X, pattern: aa, score: 1,000}"), "without commas", "1,000", "1000", { 1000: 4, 0: 24 }],
    [file("{name: X, when: max(s, h) = 2, score: 1}"), "in quotes", /max.*2/, '"$&"', { 1: 12, 0: 16 }],
    [file("name: X").concat("    pattern: ?\n    score: 1"), 'in quotes: "?"', "?", '"?"', { 1: 28 }],
    [`// Pairs\n${file(PAIR)}`, "starts with #", "//", "#", PAIRS],
    [file(PAIR).replace("handSize", "handsize"), 'mean "handSize"', "handsize", "handSize", PAIRS],
    [file(PAIR, "4", "copies: 2\n"), 'mean "deck.copies"', /}(\n.*\n)copies: 2\n/, ", copies: 2}$1", { 1: 24, 0: 96 }],
    [file(`${PAIR}\n{name: Y, pattern: a}`), "give one to every rule", "a}", "a, score: 0}", PAIRS],
    [file(`${PAIR}\n{name: Y, pattern: a, score: 0, partOf: Piar}`), 'mean "Pair"', "Piar", "Pair", PAIRS],
    [file(PAIR.replace("aa", "aaa")), "shorten the patterns", "aaa", "aa", PAIRS],
    [file(PAIR, "4, aliases: {T: 10}"), "delete the alias", "T: 10", "", PAIRS],
    [file(PAIR, "[1-3, A]"), "each rank: 1, 2, 3", "1-3", "1, 2, 3", PAIRS],
    [
      file("{name: X, pattern: aa, score: a}", "2", "tieBreak: low\n"),
      "negative weights",
      /tieBreak: low\n([^]*)a}/,
      "$1-a + 5}",
      { 4: 1, 3: 1, 0: 4 },
    ],
    [
      file('{name: X, pattern: aa, when: "h", score: 1}', "2, jokers: 1"),
      'use "wild" in it',
      '"h"',
      '"h or wild"',
      { 1: 6, 0: 4 },
    ],
  ])("advice in words: %#", async (text, advice, from, to, table) => {
    expect(await hintFor(text)).toContain(advice);
    expect(await tableOf(text.replace(from, to))).toEqual(table);
  });

  test("ranks that are no values", async () => {
    const [formula] = adviceIn(await hintFor(scoring("sum(rank)", "[-2, -1]")));
    const { scores } = await enumerate({ game: pathOf(scoring(formula, "[-2, -1]")) });
    expect(scores.map(({ score }) => score)).toEqual([-2, -3, -4]);
    expect(await hintFor(scoring("sum(rank)", "[0.5, 2.5]"))).toContain("whole numbers from 0, and convert");
    expect(await tableOf(scoring("0.5 * sum(rank)", "[1, 5]"))).toEqual({ 1: 1, 3: 4, 5: 1 });
  });

  test("a misspelt game or rule", async () => {
    const game = guessIn((await hintOf(() => enumerate({ game: "three-crd" }))).message);
    expect((await enumerate({ game })).total).toBe(22_100);
    const rule = guessIn((await hintOf(() => enumerate({ set: ["rules.Flsh.score=999"] }))).message);
    expect(score("R1 R2 R3 R4 R9", { set: [`rules.${rule}.score=999`] }).score).toBe(999);
  });

  test("a redraw that cannot be played", async () => {
    const game = pathOf(file("{name: Pair, pattern: aa}", "4", "redraw: 1\n"));
    const { message } = await hintOf(() => enumerate({ game }));
    expect((await enumerate({ game, ...optionIn(message) })).rules.map(({ count }) => count)).toEqual([4, 24]);
  });

  test("conditions that name ranks, after a change of ranks", async () => {
    const text = file('{name: Top, when: "max(rank) = 4", score: 1}', "4");
    const { message } = await hintOf((onWarning) =>
      enumerate({ game: pathOf(text), set: ["deck.ranks=5"], onWarning }),
    );
    expect(message).toContain("rewrite them in a game file");
    expect(await tableOf(text.replaceAll("4", "5"))).toEqual({ 1: 17, 0: 28 });
  });

  test.each([
    ["poker", 6],
    ["poker", 3],
    ["boj2621", 6],
    ["boj2621", 2],
  ])("%s's printed file takes %i for its suits, as its comment says", (game, count) => {
    const text = gameFileText(BUILT_IN_GAMES.get(game)!.definition).replace(/suits: \[.*/, `suits: ${count}`);
    expect(text).toContain("or just how many");
    expect(loadGame({ game: pathOf(text) }).definition).toEqual(
      loadGame({ game, set: [`deck.suits=${count}`] }).definition,
    );
  });

  test("short-deck's other ranking", () => {
    const { definition, conventions } = BUILT_IN_GAMES.get("short-deck")!;
    expect(conventions).toMatch(/straight to beat three of a kind.*swap those two rules/);
    followed.push(conventions);
    const text = gameFileText(definition).replace(
      /( {2}- name: Three of a kind[^]*?)( {2}- name: Straight\n[^]*?)(?= {2}- name)/,
      "$2$1",
    );
    const hand = "6s 6h 6d 7c 8s 9h Ts";
    expect([score(hand, { game: "short-deck" }).rule, score(hand, { game: pathOf(text) }).rule]).toEqual([
      "Three of a kind",
      "Straight",
    ]);
  });
});

describe("combinations", () => {
  const meanOf = async (question: string, options: OddsOptions) => (await odds(question, options)).answers[0].mean;

  test("a size that varies", async () => {
    const options = { deck: "1, 2, 3, 4", steps: "set n = 2; draw 4" };
    const { message } = await hintOf(() => odds("subsets(n, sum(rank) = 5)", options));
    expect(await meanOf(`subsets(sum(rank) = 5 and ${/put (.*) in the/.exec(message)![1]})`, options)).toBe(2);
  });

  test("a list without ranks", async () => {
    expect((await hintOf(() => odds("deadwood()", { deck: "3 Ace", draw: 3 }))).message).toMatch(/rank and suit/);
    expect(await meanOf("deadwood()", { deck: "name,count,rank,suit\nAce,3,1,s", draw: 3 })).toBe(0);
  });

  test("too many cards", async () => {
    const options = { game: "poker", draw: "all" };
    expect((await hintOf(() => odds("deadwood()", options))).message).toMatch(/up to 16 cards.* 52; choose fewer/);
    expect(await meanOf("deadwood(A or 2s)", options)).toBe(1);
  });
});

/** A clause that starts with an order. The type `Hint` makes every hint of a question have one. */
const ADVICE =
  /(?:^|[;:,] |\b(?:or|so) )(?:write|put|add|use|try|give|join|multiply|choose|shorten|rewrite|delete|remove|replace|change|swap|name (?:one|them)|did you mean)(?: \S| ?$)/;

/** The texts of a source file that give advice, with "…" for each part that is filled in. */
function hintsIn(path: string) {
  const source = readFileSync(path, "utf8");
  const hints: string[] = [];
  const visit = (node) => {
    if (typeof node !== "object" || node === null) return;
    const text = node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.cooked).join("…") : node.value;
    if (/^(?:Template)?Literal$/.test(node.type) && typeof text === "string" && text.includes(" ")) {
      if (source.slice(node.start, node.end).includes("${suggestion("))
        hints.push(text.replace(/…$/, "did you mean …"));
      else if (ADVICE.test(text)) hints.push(text);
    }
    Object.values(node).forEach(visit);
  };
  visit(parseAst(source, { lang: "ts" }));
  return hints;
}

test("every hint in the source has been followed above, and has words of its own", () => {
  const hints = ["src/model", "src/model/questions", "src/model/steps", "src/formats/game-file"]
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name)))
    .filter((path) => path.endsWith(".ts") && !path.endsWith("deck-list.ts"))
    .flatMap(hintsIn);
  const formOf = (hint: string) => new RegExp(hint.replace(/[.*+?()[\]^$|\\{}]/g, "\\$&").replaceAll("…", ".*"));
  expect(hints.length).toBeGreaterThan(60);
  expect(hints.filter((hint) => !followed.some((message) => formOf(hint).test(message)))).toEqual([]);
  expect(hints.filter((hint, index) => hints.indexOf(hint) < index)).toEqual([]);
});
