import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { oddsOutput } from "../../../src/features/odds/view.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { InputError, type OddsOptions, type OddsResult, odds } from "../../../src/index.js";
import { csvRows, outputOf } from "../../support/cli.js";
import { scaled } from "../../support/runs.js";
import SAMPLES from "./fixtures/questions.json" with { type: "json" };
import { callOf } from "./support.js";

type Fraction = [bigint, bigint];

/** Works a printed formula out, with none of the product's arithmetic. */
function evaluate(formula: string): Fraction {
  const tokens = formula.match(/C\(\d+,\d+\)|[\d.]+|\S/g)!;
  const factorial = (n: bigint): bigint => (n < 2n ? 1n : n * factorial(n - 1n));
  const skip = (token: string) => tokens[0] === token && tokens.shift();
  function atom(): Fraction {
    if (skip("(")) return [sum(), expect(tokens.shift()).toBe(")")][0]!;
    const token = tokens.shift()!;
    if (!token.startsWith("C"))
      return [BigInt(token.replace(".", "")), 10n ** BigInt(token.split(".")[1]?.length ?? 0)];
    const [n, k] = token.match(/\d+/g)!.map(BigInt);
    return [factorial(n) / factorial(k) / factorial(n - k), 1n];
  }
  function factor(): Fraction {
    const [a, b] = atom();
    return skip("!") ? [factorial(a), 1n] : skip("^") ? [a ** atom()[0], 1n] : [a, b];
  }
  function product(): Fraction {
    let [a, b] = factor();
    for (let sign; (sign = skip("×") || skip("/")); ) {
      const [c, d] = factor();
      [a, b] = sign === "×" ? [a * c, b * d] : [a * d, b * c];
    }
    return [a, b];
  }
  function sum(): Fraction {
    let [a, b] = tokens[0] === "−" ? [0n, 1n] : product();
    for (let sign; (sign = skip("+") || skip("−")); ) {
      const [c, d] = product();
      [a, b] = [a * d + (sign === "+" ? c : -c) * b, b * d];
    }
    return [a, b];
  }
  const value = sum();
  expect(tokens).toEqual([]);
  return value;
}

function expectEqual(formula: string, figure: string) {
  const [[a, b], [c, d]] = [evaluate(formula), evaluate(figure.replace("-", "−"))];
  expect(a * d, `${formula} = ${figure}`).toBe(c * b);
}

const textOf = (result: OddsResult, format: "table" | "markdown" = "markdown") =>
  [...renderChunks(oddsOutput(result), format)].join("");

/** Holds every formula to the answer's own counts, and tells whether there was a working. */
function expectRight(result: OddsResult): boolean {
  const printed = textOf(result);
  for (const { working, rows, total, mean_fraction } of result.answers) {
    const { numerator, denominator, formula, mean, why_not } = working!;
    if (mean) expectEqual(mean.formula, mean_fraction!);
    expect(why_not === null).toBe(numerator !== null);
    if (!numerator || !denominator) return false;
    for (const count of [numerator, denominator]) {
      expect(count.cases.length).toBeLessThanOrEqual(31);
      for (const part of [count, ...count.cases]) expectEqual(part.formula, part.count);
    }
    for (const { value, count } of rows) {
      const cases = numerator.cases.filter((found) => found.value === value).map((found) => found.formula);
      expectEqual(formula ?? `(${cases.join(" + ")}) / (${denominator.formula})`, `${count} / ${total}`);
    }
  }
  for (const { formula } of result.answers[0].working!.numerator!.cases) expect(printed).toContain(`| ${formula} |`);
  for (const [, formula, ...counts] of printed.matchAll(/Chance = (.*) = ([\d,]+) \/ ([\d,]+) =/g))
    expectEqual(formula, counts.join(" / ").replaceAll(",", ""));
  return true;
}

const poker = { game: "poker" };
const lands = { deck: "24 Land", deckSize: 60, draw: 7 };
const dice = { deck: "1..6", replace: true };
const explain = (question: string, options: OddsOptions) => odds(question, { ...options, explain: true });

test("the printed formulas of the sample questions come to their counts", async () => {
  const without: string[] = [];
  for (const { args } of SAMPLES) if (!expectRight(await callOf(args, { explain: true }))) without.push(args.at(-1)!);
  expect(without).toEqual([
    "4*A + 3*K + 2*Q + J",
    "shape(suit)",
    "distinct(rank) = 4 and distinct(suit) = 4",
    "run(rank) >= 4",
    "distinct(suit, A) = 4",
    "sum(rank)",
    "sum(rank) % 10",
  ]);
});

test.each<[string, OddsOptions, string, string[]]>([
  [
    "aces >= 2",
    poker,
    "(C(4,2) × C(48,3) + C(4,3) × C(48,2) + C(4,4) × C(48,1)) / C(52,5)",
    ["2 aces, 3 other cards", "3 aces, 2 other cards", "4 aces, 1 other card"],
  ],
  ["face >= 1", poker, "(C(52,5) − C(40,5)) / C(52,5)", ["all deals", "no face cards, 5 other cards"]],
  ["h = 2 and s = 3", poker, "C(13,2) × C(13,3) / C(52,5)", ["2 hearts, 3 spades"]],
  ["most(suit) = 5", poker, "C(4,1) × C(13,5) / C(52,5)", ["5 of one suit"]],
  ["rule = Flush", poker, "(C(13,5) − 10) × C(4,1) / C(52,5)", ["5 different ranks, not in a row, all of one suit"]],
  ["run(rank) = 5", poker, "10 × C(4,1)^5 / C(52,5)", ["5 ranks in a row"]],
  [
    "shape(rank) = 2-1-1-1",
    poker,
    "C(13,1) × C(4,2) × C(12,3) × C(4,1)^3 / C(52,5)",
    ["2 of one rank, 1 each of 3 other ranks"],
  ],
  ["sum(pips) = 21", { ...poker, draw: 3, hold: "Kh Qh" }, "C(4,1) / C(50,1)", ["1 ace"]],
  ["sum(pips) = 20", { ...poker, draw: 2 }, "C(16,2) / C(52,2)", ["2 cards with pips 10"]],
  ["max(rank) <= 9", { ...poker, draw: 13 }, "C(32,13) / C(52,13)", ["13 cards with rank 2 to 9"]],
  ["max(rank) = 4", { ...dice, draw: 2 }, "(1 + C(2,1) × 3) / 6^2", ["two 4s", "1 card with rank 1 to 3, one 4"]],
  ["distinct(suit) = 1 and As", { ...poker, draw: 2 }, "C(1,1) × C(12,1) / C(52,2)", ["1 As, 1 other spade"]],
  [
    "count(2..5) = 1 and red = 0",
    { ...poker, draw: 1 },
    "C(8,1) / C(52,1)",
    ["no red cards among the cards of (2..5), 1 other card of (2..5), no other red cards"],
  ],
  [
    "'Jace, Adept' = 1",
    { deck: 'name,count\n"Jace, Adept",2\nIsland,9', draw: 2 },
    "C(2,1) × C(9,1) / C(11,2)",
    ['1 "Jace, Adept", 1 other card'],
  ],
  ["A + K = 5", poker, "C(8,5) / C(52,5)", ["5 aces or kings"]],
  ["h = 5", { ...poker, hold: "Ah Kh 7h", dead: "2h 2c" }, "C(9,2) / C(47,2)", ["2 hearts"]],
  [
    "count(red in b) = 1",
    { ...poker, draw: ["a=1", "b=1"], given: "count(h in a)" },
    "C(13,1) × C(25,1) / (C(13,1) × C(51,1))",
    ["a: 1 heart; b: 1 red card"],
  ],
  ["Land = 3", { ...lands, replace: true }, "C(7,3) × 24^3 × 36^4 / 60^7", ["3 Land, 4 other cards"]],
  [
    "most(rank) > 1",
    { deck: "1..365", replace: true, draw: 50 },
    "(365^50 − C(365,50) × 50!) / 365^50",
    ["all deals", "1 each of 50 ranks"],
  ],
  [
    "X and Y",
    { deck: "3 X, 3 Y, 34 Z", draw: 5 },
    "(C(40,5) − C(37,5) − C(37,5) + C(34,5)) / C(40,5)",
    ["all deals", "no X, 5 other cards", "no Y, 5 other cards", "no X, no Y, 5 other cards"],
  ],
])("%s is worked out as in a textbook", async (question, options, formula, words) => {
  const result = await explain(question, options);
  const { working } = result.answers[0];
  expect(expectRight(result)).toBe(true);
  expect([working!.formula, working!.numerator!.cases.map((found) => found.words)]).toEqual([formula, words]);
  for (const line of textOf(result, "table").split("\n")) expect(line.length).toBeLessThanOrEqual(80);
});

test.each<[string, OddsOptions]>([
  ["rule", poker],
  ["rule >= Straight", {}],
  ["distinct(rank) = 3 and distinct(suit) = 1", { ...poker, draw: 3 }],
  ["shape(rank) = 2-2-1", { ...poker, hold: "As", dead: "Kd Qd" }],
  ["2 <= Land <= 4", { ...lands, deck: "22..24 Land", draw: "7..9" }],
  ["max(rank)", { ...dice, draw: 2 }],
  ["0.5*A - K", { ...poker, hold: "Kd" }],
])("%s has a working that is right", async (question, options) => {
  expect(expectRight(await explain(question, options))).toBe(true);
});

test("so has every random question about a small deck, whose cases are few", async () => {
  const number = fc.constantFrom(
    "A",
    "h",
    "count(K in x)",
    "count(s in y)",
    "most(rank)",
    "distinct(suit)",
    "max(rank) - 12",
    "run(rank)",
  );
  const comparison = fc.tuple(number, fc.constantFrom(">=", "=", "<"), fc.nat(2)).map((parts) => parts.join(" "));
  const condition = fc
    .tuple(fc.array(comparison, { minLength: 1, maxLength: 3 }), fc.constantFrom(" and ", " or "))
    .map(([parts, word]) => parts.join(word));
  const options = fc.record({
    given: fc.option(comparison, { nil: undefined, freq: 2 }),
    hold: fc.constantFrom("", "Ah"),
    dead: fc.constantFrom("", "Ks"),
    replace: fc.boolean(),
    draw: fc.constantFrom(["x=1", "y=1"], ["x=2", "y=1"]),
  });
  const deck = ["A", "K"].flatMap((rank) =>
    ["h", "s"].map((suit) => `${rank}${suit},2,${rank === "A" ? 14 : 13},${suit},${rank}`),
  );
  const list = ["name,count,rank,suit,tags", ...deck].join("\n");
  const property = fc.asyncProperty(fc.oneof(number, condition), options, async (question, more) => {
    const result = await explain(question, { deck: list, ...more }).catch((error) => {
      fc.pre(!(error instanceof InputError && /never holds/.test(error.message)));
      throw error;
    });
    expect(expectRight(result) || result.answers[0].working!.why_not).toSatisfy(
      (found) => found === true || found.startsWith("No card"),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: scaled(400) });
});

test("a mean of counts or sums is so many times that of one card, however many cases there are", async () => {
  const means = [await explain("Land", lands), await explain("4*A + 3*K + 2*Q + J", { ...poker, draw: 13 })];
  expect(means.map((result) => /^Mean = .*/m.exec(textOf(result))![0])).toEqual([
    "Mean = 7 × 24 / 60 = 14/5 = 2.8",
    "Mean = 13 × (4 × 4 + 3 × 4 + 2 × 4 + 1 × 4) / 52 = 10",
  ]);
});

test.each<[string, OddsOptions, RegExp]>([
  ["sum(rank) > 40", poker, /over 30 cases/],
  ["shape(suit)", { ...poker, draw: 13 }, /over 30 cases.*one value/],
  ["subsets(sum(pips) = 15)", { ...poker, draw: 3 }, /needs a look at each hand/],
  ["first(A) = 1", poker, /order of the cards/],
  ["rule = Flush", { ...poker, hold: "Ah" }, /scored by the game's rules/],
  ["A = 1", { ...poker, exact: false, hands: 10 }, /simulated, so it has no working/],
])("%s has a sentence in place of a working", async (question, options, sentence) => {
  expect(textOf(await explain(question, options))).toMatch(sentence);
});

describe("a game of steps", () => {
  test("is shown move by move: the first of the seed's sample", async () => {
    const options = { ...poker, steps: "draw 2; draw until A; set cards = hand; move A to aside" };
    const result = await explain("cards", { ...options, hands: 1, seed: 5, exact: false });
    const { moves, ending } = result.steps!.example!;
    const drawn = moves.flatMap(({ event }) => /^(.*) to hand/.exec(event)?.[1].split(" ") ?? []);
    expect(result.answers[0].rows).toMatchObject([{ value: drawn.length }]);
    expect(moves.slice(-2)).toEqual([
      { step: "set", event: `cards is now ${drawn.length}` },
      { step: "move A to aside", event: `${drawn.at(-1)} to aside` },
    ]);
    expect(ending).toEqual([
      `In the end, hand has ${drawn.slice(0, -1).join(" ")}, and aside has ${drawn.at(-1)}.`,
      `cards: ${drawn.length}`,
    ]);
  });

  test("meets the condition, and shows the player's choices", async () => {
    const options = { deck: "8 Land, 12 Spell", mulligan: "london", aim: "Land >= 4", given: "mulligans = 1" } as const;
    expect(textOf(await explain("first(Land)", options))).toMatch(
      /chooses: mulligan[^]*is now 1[^]*chooses: keep[^]*to bottom/,
    );
  });
});

test("the command explains a question without steps, and its CSV names the condition last", () => {
  const args = ["odds", "-g", "poker", "A >= 2", "--given", "A", "--given", "K < 5", "--explain"];
  expect(outputOf(args)).toContain("108,336 / 886,656");
  expect(Object.entries(csvRows(outputOf([...args, "-f", "csv"]))[0]).at(-1)).toEqual(["given", "A ≥ 1; and K < 5"]);
});
