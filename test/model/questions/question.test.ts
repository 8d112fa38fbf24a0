import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/basics/errors.js";
import { exactAnswers } from "../../../src/features/odds/exact-answers.js";
import { type Experiment, experimentOf } from "../../../src/features/odds/experiment.js";
import { dealCount } from "../../../src/model/deal.js";
import { parseQuestion } from "../../../src/model/questions/question.js";
import { readsVerdict } from "../../../src/model/questions/term.js";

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

/** In these, "§" marks the place of the caret. */
test.each([
  [poker, "§7 >= 2", "write count(7) >= 2"],
  [poker, "A and §10", "write A and count(10)"],
  [poker, "h = 2 or §3", "write h = 2 or h = 3"],
  [poker, "§2", "the shell took it"],
  [poker, "§(A or K) >= 2", "write count(A or K) >= 2"],
  [poker, "count(§A and K)", "write A and K"],
  [poker, "count(§K..5)", "5..K"],
  [poker, "count(§rank > A)", "no card is"],
  [poker, "count(§A >= 2)", "count(A) >= ..."],
  [poker, "count(§1..5)", 'unknown rank "1"'],
  [poker, "count(A, §K)", 'join names with "or"'],
  [poker, "h = §2-4", "write 2 <= h <= 4"],
  [poker, "h = §2..4", "write 2 <= h <= 4"],
  [poker, "§J..A >= 2", "count(J..A)"],
  [poker, "§4A + 3*K", "write 4*A"],
  [poker, "§2 aces", "aces >= 2"],
  [poker, "§>=2 A", "write A >= 2"],
  [poker, "h §/ 2", "no division"],
  [poker, "h §=> 2", '">="'],
  [poker, "A §& K", '"and"'],
  [poker, "A >=§", 'after ">="'],
  [poker, "§=", "in quotes"],
  [poker, "count§(A", "never closed"],
  [poker, "A§)", 'no "("'],
  [poker, "§'A", "never closed"],
  [poker, "score > 1§,000", "without commas"],
  [poker, "§harts", 'did you mean "heart"?'],
  [poker, "§red aces", "count(red and aces)"],
  [poker, "§cuont(A)", 'did you mean "count"?'],
  [poker, "§rank > 5", "sum(rank)"],
  [poker, "sum(§suit)", "suit is text"],
  [poker, "max(§A)", "no property"],
  [poker, "§A in north >= 1", "count(A in north)"],
  [poker, "count(A in §nort)", 'did you mean "north"?'],
  [poker, "count(A in §north and south)", 'write "or" between piles'],
  [poker, "shape(suit) = §2-3", "write 3-2"],
  [poker, "shape(suit) = §32", "write 3-2"],
  [poker, "§shape(suit) > 3-2", "no order"],
  [poker, "§shape(suit) + 1", "no number"],
  [poker, "rule = §Flash", 'did you mean "Flush"?'],
  [poker, "rule >= §5", '"Flush"'],
  [poker, "A % §0", "dividing by 0"],
  [poker, "99999999 * §99999999 * A", "limit of 15 digits"],
  [poker, "A + K + Q + J + §10 >= 3", "write A + K + Q + J + count(10) >= 3"],
  [poker, "max(rank)+1 > §K", "write 13 for its value, or count(K)"],
  [poker, "max(rank) - §J >= 0", "write 11 for its value"],
  [poker, "max(rank) >= max(§J, Q)", "write 11 for its value"],
  [poker, "min(rank) >= §face", "write count(face)"],
  [poker, "§exactly 2 hearts", "write hearts = 2"],
  [poker, "§at most 2 hearts", "write hearts <= 2"],
  [poker, "h = 2 or h = 3 or §4 or 5", "write h = 2 or h = 3 or h = 4 or h = 5"],
  [poker, "A and not §7", "write A and not count(7)"],
  [poker, "§A K", "write A and K"],
  [poker, "§As Ks", "write As and Ks"],
  [poker, "§hearts in 2..4", "write 2 <= hearts <= 4"],
  [poker, "§flush", "write rule = Flush"],
  [poker, "§pair", "write rule = 'One pair'"],
  [poker, "§full house", "write rule = 'Full house'"],
  [poker, "rule = Flush or §Straight", "write rule = Flush or rule = Straight"],
  [plain, "§aces >= 1", 'the default game, boj2621, has no such cards: add game: "poker"'],
  [sided, "§Abrade", "left out"],
  [sided, "§Zebra", "known are Pokémon, N and Ñ"],
  [list, "§Land", 'fits both the name "Land", which is count(name = "Land") and the type "Land"'],
  [list, "§Blue-Eyes", 'put "Blue-Eyes" in quotes'],
  [list, "§Bolt", 'did you mean "Lightning Bolt"'],
  [list, "sum(§cost)", 'the cost of Blue-Eyes is "x"'],
  [list, "count(§2..4)", "no card of this list is named by a number"],
  [list, "count(type = §Instnat)", 'did you mean "Instant"?'],
])("fault %# has its hint and its place", (experiment, marked, hint) => {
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
  ["Ks >= 2", ["Ks is one card; for all cards of its rank, write K."]],
  ["7s > 1", ["7s is one card; for all cards of its rank, write count(7)."]],
  ["A + 10 >= 2", ["10 is a plain number here; for the cards of that rank, write A + count(10) >= 2."]],
  ["Ks >= 1", []],
  ["4*A + 3*K + 2*Q + J", []],
  ["hearts + 2 > spades", []],
  ["A + K + (10) >= 12", []],
  ["J <= max(rank) <= K and A + K", []],
  ["(max(rank) >= J) + A", []],
  ["sum(rank) + 10*A + count(rank > J + 2)", []],
])("%s has the notes %j", (text, notes) => expect(parseQuestion(text, poker.vocabulary).notes).toEqual(notes));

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
    if (faultOf(text, experiment)) return;
    const { term } = parseQuestion(text, experiment.vocabulary);
    if (readsVerdict([term])) return;
    const [[scenario]] = experiment.scenarios;
    const counts = (await exactAnswers(experiment, term, undefined, { seconds: 5 }, {}))!.get(scenario)!;
    expect([...counts.values()].reduce((a, b) => a + b)).toBe(dealCount(scenario.deal));
    expect([...counts.keys()].every((value) => typeof value === "string" || Number.isSafeInteger(value))).toBe(true);
    understood++;
  });
  await fc.assert(property, { seed: 14, numRuns: 8000 });
  expect(understood).toBeGreaterThan(200);
});
