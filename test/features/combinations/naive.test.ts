import fc from "fast-check";
import { expect, test } from "vitest";
import { subsets, sum } from "../../../src/basics/combinatorics.js";
import { exactTally } from "../../../src/engine/plan/exact-tally.js";
import type { QuestionTask } from "../../../src/engine/task.js";
import { experimentOf } from "../../../src/features/odds/experiment.js";
import { taskOf } from "../../../src/features/odds/tasks.js";
import { enumerate, type GameSpec, type OddsOptions, odds, score } from "../../../src/index.js";
import { parseQuestion } from "../../../src/model/questions/question.js";
import { deadwoodOf, longestRun, type PlainCard, runsOf, setsOf } from "../../support/combinations.js";
import { scaled } from "../../support/runs.js";

const decks = (mostRanks: number, mostSuits: number) =>
  fc
    .record({
      ranks: fc.integer({ min: 2, max: mostRanks }),
      suits: fc.integer({ min: 1, max: mostSuits }),
      copies: fc.constantFrom(1, 1, 2),
      jokers: fc.constantFrom(0, 0, 1, 3),
      hasWildRank: fc.constantFrom(false, false, true),
      aceLow: fc.boolean(),
      wrap: fc.boolean(),
    })
    .map(({ hasWildRank, ...plain }) => {
      const suits = ["x", "y", "z", "w"].slice(0, plain.suits);
      const once = suits.flatMap((suit) =>
        Array.from({ length: plain.ranks }, (_, rank) => ({
          name: `${suit}${rank + 1}`,
          rank,
          suit,
          isWild: hasWildRank && rank === 1,
        })),
      );
      const cards: PlainCard[] = [
        ...Array(plain.copies).fill(once).flat(),
        ...Array(plain.jokers).fill({ name: "joker", isWild: true }),
      ];
      return { plain, cards, spec: { ...plain, suits, wild: hasWildRank ? [2] : [] } };
    });
type Deck = ReturnType<typeof decks> extends fc.Arbitrary<infer Made> ? Made : never;

const valueOf = ({ rank = -1 }: PlainCard) => rank + 1;
const countSets = (hand: PlainCard[], meets: (set: PlainCard[]) => boolean) =>
  setsOf(hand).filter((set) => set.length > 0 && meets(set)).length;
const suitsIn = (set: PlainCard[]) => new Set(set.flatMap(({ suit }) => suit ?? [])).size;
const inX = (hand: PlainCard[]) => hand.filter(({ suit }) => suit === "x");

const QUESTIONS: Record<string, (hand: PlainCard[], deck: Deck["plain"]) => number> = {
  "deadwood()": (hand, deck) => deadwoodOf(deck, hand, () => 1),
  "deadwood(rank)": (hand, deck) => deadwoodOf(deck, hand, valueOf),
  "deadwood(rank, x)": (hand, deck) => deadwoodOf(deck, inX(hand), valueOf),
  "run(rank)": (hand, deck) => longestRun(deck, hand),
  "subsets(sum(rank) = 5)": (hand) => countSets(hand, (set) => sum(set.map(valueOf)) === 5),
  "subsets(2, distinct(suit) = 1)": (hand) => countSets(hand, (set) => set.length === 2 && suitsIn(set) === 1),
  "subsets(run(rank) = count(any), x)": (hand, deck) =>
    countSets(inX(hand), (set) => longestRun(deck, set) === set.length),
  "subsets(3, deadwood() = 0 and x)": (hand, deck) =>
    countSets(hand, (set) => set.length === 3 && inX(set).length > 0 && deadwoodOf(deck, set, () => 1) === 0),
};
const questions = fc.constantFrom(...Object.keys(QUESTIONS));

const gameOf = ({ spec }: Deck, handSize: number, question = "count(any)"): GameSpec => ({
  deck: spec,
  handSize,
  let: { asked: question },
  rules: [{ name: "Any", when: "asked >= 0", score: "asked" }],
});

function tallyOf(values: number[]) {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

test("a large hand's combinations are those that trying everything finds", () => {
  const hands = decks(9, 4)
    .filter(({ cards }) => cards.length >= 8)
    .chain((deck) => fc.tuple(fc.constant(deck), fc.shuffledSubarray(deck.cards, { minLength: 8, maxLength: 8 })));
  fc.assert(
    fc.property(hands, fc.oneof(questions, fc.constant("deadwood(rank)")), ([deck, hand], question) => {
      const names = hand.map(({ name }) => name);
      expect(score(names, { game: gameOf(deck, 8, question) }).score).toBe(QUESTIONS[question](hand, deck.plain));
    }),
    { seed: 1, numRuns: scaled(120) },
  );
});

test("the counter, a visit, classes, steps and rules all count what trying every hand does", async () => {
  const small = decks(6, 3).filter(({ cards }) => cards.length >= 6 && cards.length <= 11);
  await fc.assert(
    fc.asyncProperty(small, questions, fc.integer({ min: 3, max: 5 }), async (deck, question, size) => {
      const expected = tallyOf(subsets(deck.cards, size).map((hand) => QUESTIONS[question](hand, deck.plain)));
      const total = sum(expected.values());
      const game = gameOf(deck, size, question);
      for (const more of [{}, { steps: `draw ${size - 1} to aside; draw; move from aside to hand` }]) {
        const [{ rows }] = (await odds("asked", { game, ...more })).answers;
        const counts = rows.map((row) => [row.value, (Number(row.count) * total) / Number(row.total)] as const);
        expect(new Map(counts)).toEqual(expected);
      }
      const experiment = await experimentOf({ game });
      const asked = [parseQuestion(question, experiment.vocabulary)];
      const task = taskOf(experiment, experiment.scenarios[0][0], asked, undefined) as QuestionTask;
      for (const method of ["visit", "count"] as const) {
        expect((await exactTally(task, {}, method))[0]).toEqual(expected);
        const { scores } = await enumerate({ game, method });
        expect(new Map(scores.map((row) => [row.score, row.count]))).toEqual(expected);
      }
    }),
    { seed: 2, numRuns: scaled(40) },
  );
});

test("a pattern's run may wrap, and ranks by the card that it ends on", async () => {
  const small = decks(7, 2).filter(({ cards, plain }) => cards.length <= 12 && plain.ranks >= 4);
  await fc.assert(
    fc.asyncProperty(small, fc.constantFrom("abc", "abcd"), async ({ spec, plain, cards }, pattern) => {
      const scoreOf = (hand: PlainCard[]) => {
        const naturals = hand.filter(({ isWild }) => !isWild);
        const lacking = (run: number[]) => run.filter((rank) => !naturals.some((card) => card.rank === rank)).length;
        const runs = runsOf(plain, pattern.length).filter((run) => lacking(run) <= hand.length - naturals.length);
        return Math.max(0, ...runs.map((run) => run.at(-1)! + 1));
      };
      const rules = [
        { name: "Run", pattern, run: true, score: "a" },
        { name: "Other", pattern: "?", score: 0 },
      ];
      const { scores } = await enumerate({ game: { deck: spec, handSize: 4, rules } });
      expect(new Map(scores.map((row) => [row.score, row.count]))).toEqual(tallyOf(subsets(cards, 4).map(scoreOf)));
    }),
    { seed: 3, numRuns: scaled(30) },
  );
});

test("a list's melds go by its columns, its jokers fill in, and a card may be worth less than nothing", async () => {
  const cards = [1, 2, 3, 5].flatMap((rank) =>
    ["x", "y"].map((suit) => ({ name: suit + rank, rank, suit, isWild: false })),
  );
  const all: PlainCard[] = [...cards, { name: "Joker", isWild: true }];
  const worth = ({ rank = 9 }: PlainCard) => rank - 2;
  const lines = all.map((card) => [card.name, 1, card.rank, card.suit, worth(card)].join());
  const options: OddsOptions = { deck: ["name,count,rank,suit,worth", ...lines].join("\n"), draw: 5 };
  const [{ rows }] = (await odds("deadwood(worth)", options)).answers;
  const plain = { ranks: 6, aceLow: false, wrap: false };
  expect(new Map(rows.map(({ value, count }) => [value, Number(count)]))).toEqual(
    tallyOf(subsets(all, 5).map((hand) => deadwoodOf(plain, hand, worth))),
  );
});
