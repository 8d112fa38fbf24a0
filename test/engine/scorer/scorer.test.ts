import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY, Multisets } from "../../../src/basics/multisets.js";
import { matchesOf } from "../../../src/engine/scorer/explain.js";
import { scorerOf } from "../../../src/engine/scorer/scorer-of.js";
import { explanationOf } from "../../../src/features/score/explanation.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { score } from "../../../src/index.js";
import { parseCards } from "../../../src/model/cards.js";
import { smallSituations } from "../../support/games.js";
import { combinations, contestScore, naiveScorer } from "../../support/naive.js";
import { scaled } from "../../support/runs.js";

test.each([
  ["Y4 Y3 Y2 Y5 Y6", "Straight flush", 906],
  ["B3 R3 B7 Y3 G3", "Four of a kind", 803],
  ["R5 Y5 G7 B5 Y7", "Full house", 757],
  ["Y3 Y4 Y8 Y6 Y7", "Flush", 608],
  ["R7 R8 G9 Y6 B5", "Straight", 509],
  ["R7 Y7 R2 G7 R5", "Three of a kind", 407],
  ["R5 Y5 Y4 G9 B4", "Two pair", 354],
  ["R5 Y2 B5 B3 G4", "One pair", 205],
  ["R1 R2 B4 B8 Y5", "High card", 108],
  ["B3 B7 R1 B2 Y7", "One pair", 207],
])("the problem's example %s is %s, %i", (hand, rule, points) => {
  expect(score(hand)).toMatchObject({ hand, rule, score: points });
});

test("every hand of the default game scores as a contestant's solution says", () => {
  const game = loadGame({});
  const scorer = scorerOf(game);
  let hands = 0;
  const wrong = [];
  for (const hand of combinations(game.deck.cards, 5)) {
    const expected = contestScore(
      hand.map((card) => card % 4),
      hand.map((card) => (card >> 2) + 1),
    );
    if (scorer.scores[scorer.outcomeOf(hands++ % 2 ? hand : hand.toReversed())] !== expected) wrong.push(hand);
  }
  expect({ hands, wrong }).toEqual({ hands: 376_992, wrong: [] });
});

test.each([
  ["poker", [], "As Ah Ad Kc Ks", "Full house: A K", 71413000000],
  ["poker", [], "As 2h 3d 4c 5s", "Straight: 5 4 3 2 A", 50504030201],
  ["holdem", [], "As Ah Kd Kc Qs Qh 2d", "Two pair: A K Q", 31413120000],
  ["short-deck", [], "As 6h 7d 8c 9s Kd Kh", "Straight: 9 8 7 6 A", 40908070605],
  ["holdem", ["deck.wild=2"], "5c 6h 7d 9c 4d 2s Tc", "Straight: 10 9 8 7 6", 51009080706],
  ["joker-poker", [], "joker As Ah Ad Ac", "Five of a kind: A", 111400000000],
  ["joker-poker", [], "joker As 9s 5s 3s", "Flush: A K 9 5 3", 61413090503],
  ["poker", ["deck.jokers=1"], "joker As 9s 5s 3s", "Flush: A A 9 5 3", 61414090503],
])("%s %j: %s is %s", (game, set, hand, label, points) => {
  expect(score(hand, { game, set })).toMatchObject({ label, score: points });
});

test("a score that several sets of ranks give is labelled by its rule alone", () => {
  const game = { deck: { suits: 1, ranks: 4 }, handSize: 2, rules: [{ name: "Sum", pattern: "ab", score: "a + b" }] };
  expect(["A1 A2", "A1 A4"].map((hand) => score(hand, { game }).label)).toEqual(["Sum: 2 1", "Sum"]);
});

test("an explanation says what a wild card stands for", () => {
  const game = loadGame({ game: "joker-poker" });
  expect(explanationOf(game, parseCards(game.deck, "2h joker As 4d 5c"), undefined).matches[0].cards).toEqual([
    "5c",
    "4d",
    "joker (as 3)",
    "2h",
    "As",
  ]);
});

test("an explanation lists the rules that a naive matcher finds, each with its cards", () => {
  fc.assert(
    fc.property(smallSituations(40), ({ game, hold, pool, draws }) => {
      const hand = [...hold, ...pool.slice(pool.length - draws)];
      const matches = matchesOf(game, hand);
      const found = game.rules.map((_, rule) => matches.find(({ number }) => number === rule + 1)?.score ?? -Infinity);
      expect(found).toEqual(naiveScorer(game.definition).ruleScores(hand));
      for (const { number, cards } of matches) expect(cards).toHaveLength(game.rules[number - 1].size);
    }),
    { seed: 1, numRuns: scaled(300) },
  );
});

test("a multiset has one number, whatever the order of its faces", () => {
  const multisets = new Multisets(17, 9);
  fc.assert(
    fc.property(fc.array(fc.nat(16), { maxLength: 9 }), (faces) => {
      const size = multisets.unpack(faces.reduce((set, face) => multisets.add(set, face), EMPTY));
      expect([...multisets.faces.subarray(0, size)]).toEqual(faces.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});
