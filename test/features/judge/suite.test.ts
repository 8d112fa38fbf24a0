import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/basics/errors.js";
import { handResult } from "../../../src/engine/scorer/hand-result.js";
import { suiteOf } from "../../../src/features/judge/cases.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { enumerate } from "../../../src/index.js";
import { assertHand, parseCards } from "../../../src/model/cards.js";
import type { GameSpec } from "../../../src/model/definition.js";
import { type Game, ruleName } from "../../../src/model/game.js";

describe("the default game's cases", () => {
  const { game, cases, coverage } = suiteOf(loadGame({}));
  const handsOf = (...groups: string[]) =>
    cases
      .filter(({ group }) => groups.includes(group))
      .map(({ input }) => ({ colours: input.replace(/[^A-Z]/g, ""), numbers: input.replace(/\D/g, "") }));
  const sorted = (text: string) => text.split("").sort().join("");

  it("start with the problem's sample and examples", () => {
    expect(cases[0].input).toBe("B 3\nB 7\nR 1\nB 2\nY 7\n");
    expect(cases.slice(0, 10).map(({ score }) => score)).toEqual([207, 906, 803, 757, 608, 509, 407, 354, 205, 108]);
    expect([...new Set(cases.map(({ group }) => group))].join(" ")).toBe(
      "sample example near-run class sorted-run flush near-flush",
    );
  });

  it("hold one hand of each of 1,278 rank multisets and 126 flushes", () => {
    const hands = handsOf("near-run", "class");
    const flushes = hands.filter(({ colours }) => new Set(colours).size === 1);
    const others = hands.filter((hand) => !flushes.includes(hand));
    const distinct = (list: typeof hands) => new Set(list.map(({ numbers }) => sorted(numbers))).size;
    expect([hands.length, distinct(others), distinct(flushes)]).toEqual([1404, 1278, 126]);
    expect(coverage).toEqual({ classes: 1404, scores: 153, rules: 9 });
    expect(new Set(flushes.map(({ colours }) => colours)).size).toBe(4);
    expect(handsOf("near-run").map(({ numbers }) => sorted(numbers))).toContain("11235");
  });

  it("have each run ascending and descending, with and without a flush", () => {
    const runs = ["12345", "23456", "34567", "45678", "56789", "54321", "65432", "76543", "87654", "98765"];
    const found = handsOf("sorted-run").map(({ colours, numbers }) => `${numbers} ${new Set(colours).size === 1}`);
    expect(found.sort()).toEqual(runs.flatMap((run) => [`${run} true`, `${run} false`]).sort());
  });

  it("have a flush in each colour, and four of each colour with the odd card in each place", () => {
    expect(new Set(handsOf("flush").map(({ colours }) => colours))).toEqual(
      new Set(["RRRRR", "BBBBB", "YYYYY", "GGGGG"]),
    );
    for (const colour of "RBYG") {
      for (let place = 0; place < 5; place++) {
        const shape = new RegExp(`^${colour}{${place}}[^${colour}]${colour}{${4 - place}}$`);
        expect(handsOf("near-flush").filter(({ colours }) => shape.test(colours))).toHaveLength(2);
      }
    }
  });

  it("never change, also for the same game from a file", () => {
    const text = cases.map(({ name, input, score }) => `${name}\n${input}${score}\n`).join("");
    expect(createHash("sha256").update(text).digest("hex").slice(0, 16)).toMatchInlineSnapshot(`"eef5f5e3a1ccf439"`);
    expect(suiteOf(loadGame({ game: structuredClone(game.definition) })).cases).toEqual(cases);
  });
});

describe("any scored game", () => {
  async function expectEveryOutcome(game: Game) {
    const { cases } = suiteOf(game);
    const reached = new Set<string>();
    for (const { input, score } of cases) {
      const cards = parseCards(game.deck, input);
      assertHand(game.deck, game.handSize, cards);
      reached.add(`${handResult(game, cards).rule} ${score}`);
    }
    const exact = await enumerate({ game: game.definition, threads: 1 });
    expect(reached).toEqual(new Set(exact.scores.map(({ rule, score }) => `${rule} ${score}`)));
    expect(new Set(cases.map(({ input }) => input)).size).toBe(cases.length);
  }

  it.each([
    ["handSize=5"],
    ["handSize=7", "deck.ranks=7"],
    ["deck.ranks=6", "deck.copies=2", "deck.jokers=2", "deck.aceLow=true"],
    ["deck.suits=1"],
    ["handSize=9", "deck.ranks=6", "deck.suits=2"],
  ])("reaches every outcome of the exact table with %s %s", (...set) => expectEveryOutcome(loadGame({ set })));

  it("reaches every outcome of random games", async () => {
    const rule = fc.record({
      pattern: fc.constantFrom("a", "aa", "ab", "a?", "abc", "aab", "a??", "aabb", "abcd"),
      run: fc.boolean(),
      suited: fc.boolean(),
      score: fc
        .tuple(fc.nat(30), fc.constantFrom("+ a", "- a", "+ 3*a", ""))
        .map(([base, term]) => `${base + 6}${term}`),
    });
    const specs = fc.record({
      deck: fc.record({
        suits: fc.integer({ min: 1, max: 4 }),
        ranks: fc.constant(5),
        copies: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 5, maxLength: 5 }),
        jokers: fc.nat(2),
        wild: fc.subarray([2]),
        aceLow: fc.boolean(),
      }),
      handSize: fc.integer({ min: 2, max: 6 }),
      rules: fc
        .array(rule, { minLength: 1, maxLength: 4 })
        .map((rules) => rules.map((rest, index) => ({ name: `Rule ${index}`, ...rest }))),
    });
    const playable = (spec: GameSpec) => {
      try {
        return loadGame({ game: spec });
      } catch (error) {
        fc.pre(!(error instanceof InputError));
        throw error;
      }
    };
    await fc.assert(
      fc.asyncProperty(specs, (spec) => expectEveryOutcome(playable(spec))),
      { seed: 2621, numRuns: 150 },
    );
  });

  it("tests a flush that a better rule hides", () => {
    const { game, cases } = suiteOf(loadGame({ handSize: 8, set: ["deck.ranks=6"] }));
    const hidden = cases.filter(
      ({ cards, input }) => handResult(game, cards).rule === ruleName(game, 1) && input.match(/R/g)?.length === 5,
    );
    expect(hidden).not.toEqual([]);
  });

  it("is refused when it is ranked or has too many classes", () => {
    expect(() => suiteOf(loadGame({ game: "poker" }))).toThrow("Poker is a ranked game");
    expect(() => suiteOf(loadGame({ handSize: 9, set: ["deck.ranks=16"] }))).toThrow("more than 20,000 classes");
  });
});
