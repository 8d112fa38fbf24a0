import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/basics/errors.js";
import { answerQuestion } from "../../../src/engine/plan/questions.js";
import { type Experiment, experimentOf } from "../../../src/features/odds/experiment.js";
import { taskOf } from "../../../src/features/odds/tasks.js";
import { dealCount } from "../../../src/model/deal.js";
import { parseQuestion } from "../../../src/model/questions/question.js";
import { readsOutcome } from "../../../src/model/questions/term.js";
import { scaled } from "../../support/runs.js";

const poker = await experimentOf({ game: "poker", draw: ["north=2", "south=3"] });
const list = await experimentOf({
  deck: "name,count,type,cost\nLightning Bolt,4,Instant,1\nBlue-Eyes,2,Land;Dragon,X\nLand,9,,\nWolf,1,Elf,2.5",
  draw: 3,
});

const plain = await experimentOf({});
const sided = await experimentOf({ deck: "4 Pokémon\n2 N\n1 Ñ\nSideboard\n2 Abrade", draw: 3 });

function faultOf(text: string, { vocabulary }: Experiment) {
  try {
    parseQuestion(text, vocabulary);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** In these, "§" marks the place of the caret. test/model/hints.test.ts has the faults that come with a hint. */
test.each([
  [poker, "A and §10", "plain number"],
  [poker, "§2", "the shell took it"],
  [poker, "count(§rank > A)", "no card is"],
  [poker, "count(§1..5)", 'unknown rank "1"'],
  [poker, "count(A, §K)", "one choice of cards"],
  [poker, "h = 1 and §two aces", "must be a comparison"],
  [poker, "h §/ 2", "no division"],
  [poker, "A >=§", 'after ">="'],
  [poker, "§=", "in quotes"],
  [poker, "count§(A", "never closed"],
  [poker, "A§)", 'no "("'],
  [poker, "§'A", "never closed"],
  [poker, "score > 1§,000", "thousands"],
  [poker, "sum(§suit)", "suit is text"],
  [poker, "max(§A)", "no property"],
  [poker, "§shape(suit) > 3-2", "no order"],
  [poker, "§shape(suit) + 1", "no number"],
  [poker, "rule >= §5", "known are Royal flush"],
  [poker, "A % §0", "dividing by 0"],
  [poker, "99999999 * §99999999 * A", "limit of 15 digits"],
  [poker, "max(rank)+1 > §K", "a value or a count"],
  [poker, "§two aces and Zebra", 'read as aces = 2 and Zebra, it has another fault: unknown name "Zebra"'],
  [poker, "§mean(aces) > 1", "an answer has each value's chance"],
  [plain, "§aces >= 1", 'the default game, boj2621, has no such cards: add game: "poker"'],
  [sided, "§Abrade", "left out"],
  [sided, "§Zebra", "known are Pokémon, N and Ñ"],
  [list, "sum(§cost)", 'the cost of Blue-Eyes is "x"'],
  [list, "count(§2..4)", "no card of this list is named by a number"],
])("fault %# has its cause and its place", (experiment, marked, hint) => {
  const text = marked.replace("§", "");
  const offset = marked.indexOf("§");
  expect(faultOf(text, experiment)).toMatchObject({
    message: expect.stringContaining(hint),
    pointer: { text, offset },
  });
});

test.each([
  ["Wolves + Elves + instants", ["Wolf", "Wolf", "Lightning Bolt"]],
  ["lightning  bolts and ‘Blue-Eyes’", ["Lightning Bolt", "Blue-Eyes"]],
  ["count(name = Land) + count(type = Lands)", ["Land", "Blue-Eyes"]],
])("%s finds its cards", (text, names) => {
  const { matches } = parseQuestion(text, list.vocabulary);
  expect([...matches.values()].flat().map((card) => list.catalogue.cardNames[card])).toEqual(names);
});

test.each([
  "Ks >= 1",
  "4*A + 3*K + 2*Q + J",
  "hearts + 2 > spades",
  "1 + aces",
  "A + K + (10) >= 12",
  "J <= max(rank) <= K and A + K",
  "(max(rank) >= J) + A",
  "sum(rank) + 10*A + count(rank > J + 2)",
  "two >= 1",
  "aces >= twos",
  "max(rank) >= ten",
  "A >= 2 or K",
  "A and K >= 2",
  "2 <= A or K >= 2",
  "A > K or Q > J",
])("%s gets no note", (text) => expect(parseQuestion(text, poker.vocabulary).notes).toEqual([]));

test("accents may be left off, unless they tell two cards apart", () => {
  const { matches } = parseQuestion("pokemon + n + ñ", sided.vocabulary);
  expect([...matches.values()]).toEqual([[0], [1], [2]]);
});

test("the limits hold, and what is within them is read", () => {
  const nested = (depth: number) => `${"(".repeat(depth)}A${")".repeat(depth)}`;
  const long = (length: number) => `A${"+K".repeat(999)}`.padEnd(length);
  expect([nested(50), long(2000)].map((text) => faultOf(text, poker))).toEqual([undefined, undefined]);
  for (const text of [nested(51), `${"-".repeat(1999)}A`, `${"not ".repeat(400)}A`])
    expect(faultOf(text, poker)?.message).toContain("50 levels");
  expect(faultOf(long(2001), poker)?.message).toContain("2,000 characters");
});

test("any text is either understood, and can then be counted, or refused as bad input", async () => {
  const pieces =
    `A K 7 10 2.5 0 h As face joker any rank suit name cost type Wolf 'Land' north rule score Flush count( sum( min( max(
    distinct( most( run( shape( ( ) ) ) , .. + - * % = != < >= not and or in " ' . / __proto__ constructor`.split(
      /\s+/,
    );
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 30 },
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const { expression } = fc.letrec<{ expression: string }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...pieces.slice(0, 22)),
      fc
        .tuple(tie("expression"), fc.constantFrom(...", .. + - * % = != < >= and or in".split(" ")), tie("expression"))
        .map((parts) => parts.join(" ")),
      fc
        .tuple(fc.constantFrom(...pieces.slice(22, 31), "not (", "-("), tie("expression"))
        .map(([start, inner]) => `${start}${inner})`),
    ),
  }));
  const texts = fc.oneof(
    expression,
    expression,
    fc.tuple(fc.array(piece, { maxLength: 9 }), fc.constantFrom("", " ")).map(([parts, gap]) => parts.join(gap)),
  );
  let understood = 0;
  const property = fc.asyncProperty(texts, fc.constantFrom(poker, list), async (text, experiment) => {
    const fault = faultOf(text, experiment);
    const [, advice] = fault?.message.match(/, (?:so )?write ([^;]*)$/) ?? [];
    if (advice) expect(faultOf(advice, experiment), `${text} leads to ${advice}`).toBeUndefined();
    if (fault) return;
    const { term } = parseQuestion(text, experiment.vocabulary);
    if (readsOutcome([term])) return;
    const [[scenario]] = experiment.scenarios;
    const [counts] = (await answerQuestion(
      [[taskOf(experiment, scenario, [{ term, text }], undefined)]],
      { seconds: 5, bytes: Infinity },
      {},
    ))!;
    expect([...counts.values()].reduce((a, b) => a + b)).toBe(dealCount(scenario.deal));
    expect([...counts.keys()].every((value) => typeof value === "string" || Number.isSafeInteger(value))).toBe(true);
    understood++;
  });
  await fc.assert(property, { seed: 14, numRuns: scaled(8000) });
  expect(understood).toBeGreaterThan(scaled(200));
});
