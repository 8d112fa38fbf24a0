// Generated code must give the plain sampler's results, byte for byte.

import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { ModuleBuilder } from "../../../src/engine/codegen/module.js";
import { KERNEL_MINIMUM } from "../../../src/engine/costs.js";
import { blockKey } from "../../../src/engine/sample/stream.js";
import { StepSampler } from "../../../src/engine/steps/sampler.js";
import { type OddsOptions, odds } from "../../../src/index.js";
import { fixture } from "../../features/steps/support.js";
import { questionsAbout } from "../../support/questions.js";
import { scaled } from "../../support/runs.js";
import { described } from "../../support/steps/compare.js";
import { randomGame } from "../../support/steps/random-games.js";

const TRIAL = blockKey("", 0, 0);
const USUAL = { ...KERNEL_MINIMUM };
afterEach(() => void Object.assign(KERNEL_MINIMUM, USUAL));

/** The result, or the error, of both ways; and whether generated code did all the work of the second. */
async function bothWays(questions: string | string[], options: OddsOptions) {
  const run = (sampleDeals: number) => {
    Object.assign(KERNEL_MINIMUM, { sampleDeals });
    return odds(questions, { hands: 300, seed: 7, exact: false, threads: 1, ...options }).catch(String);
  };
  const plain = await run(Infinity);
  const [builds, plainBlocks] = [
    vi.spyOn(ModuleBuilder.prototype, "build"),
    vi.spyOn(StepSampler.prototype, "addBlock"),
  ];
  const generated = await run(0);
  const isBuilt = builds.mock.results.some(({ value }) => value);
  const isGenerated = isBuilt && plainBlocks.mock.calls.every(([key]) => key === TRIAL);
  vi.restoreAllMocks();
  return { plain, generated, isBuilt, isGenerated };
}

test("random games of steps", async () => {
  let played = 0;
  for (let seed = 0; seed < scaled(200); seed++) {
    const game = randomGame(seed);
    const { plain, generated, isGenerated } = await bothWays(game.asked.question, { ...game.options, hands: 60 });
    expect(generated, described(game)).toEqual(plain);
    played += Number(isGenerated);
  }
  expect(played).toBeGreaterThan(0.9 * scaled(200));
});

test("random questions, about decks with few ranks and with many", async () => {
  const cases = fc
    .record({
      ranks: fc.constantFrom(3, 25, 60),
      north: fc.integer({ min: 2, max: 6 }),
      south: fc.constantFrom(0, 3, 19),
      replace: fc.boolean(),
    })
    .filter(({ ranks, south, replace }) => replace || ranks > 3 || south < 19)
    .chain(({ ranks, north, south, replace }) => {
      const cards = Array.from({ length: 3 * ranks }, (_, card) => {
        const rank = 2 * Math.floor(card / 6) + Math.floor(card / 3) - 2;
        return { name: `Card ${card}`, rank, place: rank, suit: "pqr"[card % 3] };
      });
      const deck = `name,count,rank,suit\n${cards.map(({ name, rank, suit }) => [name, 1, rank, suit].join()).join("\n")}`;
      const { question, condition } = questionsAbout({ cards, isAceLow: false }, ["north", "south"]);
      const options = { deck, draw: [`north=${north}`, `south=${south}`], replace, hold: ["Card 4"] };
      return fc.record({ options: fc.constant(options), question, given: fc.option(condition, { freq: 2 }) });
    });
  const property = fc.asyncProperty(cases, async ({ options, question, given }) => {
    const { plain, generated, isGenerated } = await bothWays(question.text, { ...options, given: given?.text });
    expect(generated).toEqual(plain);
    expect(isGenerated).toBe(true);
  });
  await fc.assert(property, { seed: 3, numRuns: scaled(160) });
});

const SIX_DECKS = { game: "poker", set: ["deck.copies=6"] };
const MEASURES = ["most", "distinct", "run", "shape", "max", "min", "sum"].map((name) => `${name}(rank)`);

test.each<[string, string[], OddsOptions]>([
  ...[1, 8, 9, 16, 17, 52].map((draw): [string, string[], OddsOptions] => [
    `${draw} cards`,
    MEASURES,
    { game: "poker", draw },
  ]),
  ["runs that wrap", ["run(rank)", "run(rank, h)"], { game: "poker", set: ["deck.wrap=true"], draw: 20 }],
  ["a large pool", MEASURES, { ...SIX_DECKS, draw: 9 }],
  ["birthdays", MEASURES, { deck: "1..365", draw: 23, replace: true }],
  ["a very long deal", ["sum(rank)", "count(7)"], { deck: "1..2000", draw: 1500, hands: 30 }],
  ["scores", ["score", "rule", "rule = Flush and A"], { game: "holdem", hold: "As", hands: 20_000 }],
  ["many lots", MEASURES, { deck: "1..365", steps: "draw 30; move rank > 300 to out; draw 2 rank < 50" }],
  [
    "the cards that pass a test with a number",
    MEASURES.map((measure) => measure.replace(")", ", rank > bar)")),
    { game: "poker", steps: "draw 7; set bar = min(rank) + 3" },
  ],
  ["dice", [...MEASURES, "hand"], { deck: "1..6", replace: true, until: "distinct(rank) = 6" }],
  ["scores of piles", ["score(hand)", "rule(other)"], { game: "poker", steps: "draw 5; draw 5 to other" }],
  [
    "remainders",
    ["x % y", "x % 3", "y % -4"],
    { deck: "1..9", steps: "draw; set x = sum(rank) - 5; draw; set y = max(rank) - 7" },
  ],
  ["baccarat", ["banco - punto"], { ...SIX_DECKS, steps: fixture("baccarat.steps"), hands: 20_000 }],
  [
    "a condition",
    ["Good"],
    { deck: "18 Good, 35 Spell", deckSize: 60, steps: fixture("sources.steps"), given: "lands >= 3" },
  ],
])("%s", async (_, questions, options) => {
  const { plain, generated, isGenerated } = await bothWays(questions, options);
  expect(plain).toHaveProperty("answers");
  expect(generated).toEqual(plain);
  expect(isGenerated).toBe(true);
});

test.each([
  ["while hand: set x = x + 1", "may never end"],
  ["repeat 40: set x = x * 3 + 1", "15 digits"],
  ["set x = 9000000000000; repeat 12: set x = x + x", "15 digits"],
  ["set x = 1; repeat 7: set x = x * 0.5", "6 decimals"],
  ["set x = score", "a hand of this game"],
])("a fault in play is the plain sampler's: %s", async (steps, fault) => {
  // It must be rare, or else the trial meets it before any code is generated.
  const options = { game: "poker", steps: `draw 2; if Ah and Ad: ${steps}`, hands: 10_000 };
  const { plain, generated, isBuilt } = await bothWays("x", options);
  expect(isBuilt).toBe(true);
  expect(plain).toContain(fault);
  expect(generated).toBe(plain);
});

test("a pile that outgrows its room is left to the plain sampler", async () => {
  const { plain, generated, isGenerated } = await bothWays("sum(rank)", {
    deck: "1..6",
    replace: true,
    steps: "repeat 2: draw 9000",
    hands: 5,
  });
  expect(plain).toHaveProperty("answers");
  expect({ generated, isGenerated }).toEqual({ generated: plain, isGenerated: false });
});
