import { describe, expect, test } from "vitest";
import { bigChoose } from "../../../src/basics/combinatorics.js";
import { answerQuestion } from "../../../src/engine/plan/questions.js";
import { experimentOf } from "../../../src/features/odds/experiment.js";
import { taskOf } from "../../../src/features/odds/tasks.js";
import { oddsOutput } from "../../../src/features/odds/view.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { enumerate, type OddsOptions, odds, simulate } from "../../../src/index.js";
import { parseQuestion } from "../../../src/model/questions/question.js";
import { cardstats, csvRows, outputOf } from "../../support/cli.js";
import SAMPLES from "./fixtures/questions.json" with { type: "json" };
import { callOf } from "./support.js";

const poker = { game: "poker" };
const answerTo = async (question: string, options: OddsOptions = {}) => (await odds(question, options)).answers[0];
const countsOf = async (question: string, options: OddsOptions = {}) =>
  (await answerTo(question, options)).rows.map(({ value, count }) => [value, count]);

test.each(SAMPLES)("$question", async ({ args, value, count, total }) => {
  const { method, answers } = await callOf(args);
  expect([method, answers[0].rows.find((row) => String(row.value) === value)]).toMatchObject([
    "exact",
    { count, total },
  ]);
});

test.each([
  [
    "aces >= 1",
    "A",
    "ACE ≥ 1",
    "count(ace) != 0 && A",
    "!(A == 0)",
    "“ace”",
    "max(rank) >= A",
    "count(rank > K)",
    "Ａ ＞ ０",
  ],
  ["count(J..K)", "face", "faces", "'face cards'", "count(J or Q or kings)", "count(10 < rank < A)"],
  ["red > 0", "hearts + diamonds", "h or d", "♥ || ♦"],
  ["As", "sA", "'ace of spades'", "count(A and s)", "count(name = As)"],
  ["count(A..5)", "count(A or 2..5)", "count(not 6..K)"],
  ["7s", "count(7 and spades)"],
  ["sevens", "count(7)", "count(rank = 7)", "count(7..7)"],
  ["shape(suit) = 3-2", "shape(suit) = '3-2-0-0'", "3-2-0 = shape(suits)", "distinct(suit) = 2 and most(suit) = 3"],
  ["rule >= Flush", "rule > Straight", "Flushes <= rule", "not rule <= 'Straight'", "score >= 60000000000"],
  ["rule = Full house", "rule = Boat", "shape(rank) = 3-2"],
  ["0.1*A + 0.2*A = 0.3", "A = 1", "-A % 5 = 4"],
])("%s means the same as its other spellings", async (...spellings) => {
  const { type } = await answerTo(spellings[0], poker);
  const [first, ...others] = spellings.map((text) => (type === "condition" ? `not not (${text})` : text));
  for (const text of others) expect(await countsOf(text, poker), text).toEqual(await countsOf(first, poker));
});

test.each([
  ["A or K >= 2", "A ≥ 1, or K ≥ 2"],
  ["A and not K or 2<=h<=4", "A ≥ 1 and not (K ≥ 1), or 2 ≤ h ≤ 4"],
  ["(A||K)&&sum(rank)%2", "(A ≥ 1, or K ≥ 1) and sum(rank) % 2 ≠ 0"],
  ["count(A or K)*2 != max(h, s, (A and K))", "count(A or K) × 2 ≠ max(h, s, (A ≥ 1 and K ≥ 1))"],
  ["shape(suit)=3-2", "shape(suit) = 3-2"],
])("%s is repeated in full", async (question, understood) => {
  expect(await answerTo(question, poker)).toMatchObject({ understood });
});

describe("score and rule", () => {
  test("agree with the game's table, alone or beside a count, in one pile or two", async () => {
    const { scores, rules } = await enumerate();
    const byScore = scores.toReversed().map(({ score, count }) => [score, String(count)]);
    expect(await countsOf("score")).toEqual(byScore);
    expect(await countsOf("score + 0*red")).toEqual(byScore);
    expect(await countsOf("rule")).toEqual(rules.toReversed().map(({ rule, count }) => [rule, String(count)]));
    const draw = ["first=2", "second=3"];
    expect(await countsOf("rule >= Flush", { draw })).toEqual([[true, "25200"]]);
    expect(await countsOf("rule >= Flush and first", { draw })).toEqual([[true, "25200"]]);
  });

  test("follow the draw and the known cards", async () => {
    expect(await countsOf("rule = Flush", { ...poker, draw: 7 })).toEqual([[true, "4047644"]]);
    expect(await answerTo("rule >= Flush", { given: "red >= 4" })).toMatchObject({
      total: "3528",
      rows: [{ count: "126" }],
    });
    expect(await countsOf("rule = Flush and red", { hold: "R1 R2 R3 R5", dead: "R9" })).toEqual([[true, "3"]]);
  });
});

test("a wild card is what is printed on it, and a joker has no rank or suit", async () => {
  const options = { game: "joker-poker", set: ["deck.wild=2"], draw: 5, hold: "joker 2h 2s 3s 4s" };
  const { answers } = await odds(
    ["wild", "joker", "sum(rank)", "shape(suit)", "run(rank)", "count(not s)", "min(rank)"],
    options,
  );
  expect(answers.map(({ rows }) => rows[0].value)).toEqual([3, 1, 11, "3-1", 3, 2, 2]);
  expect(await countsOf("count(wild and h) + jokers", poker)).toEqual([[0, "2598960"]]);
});

test("known copies of a name come from its earliest entries", async () => {
  const deck = "name,count,set\nShock,1,M10\nShock,3,M19\nLand,6,M10";
  const { answers, notes } = await odds(["Shock", "M19"], { deck, draw: 2, hold: "2 Shock" });
  expect([answers.map(({ mean }) => mean), notes]).toEqual([[2, 1], [expect.stringContaining("the earliest")]]);
});

test("a third in a table can be compared", async () => {
  const deck = `name,count,rate\nA,2,${(1 / 3).toPrecision(15)}\nB,3,1.5E+00`;
  expect(await countsOf("count(rate < 1)", { deck, draw: 1 })).toEqual([
    [0, "3"],
    [1, "2"],
  ]);
});

test("a distribution has its mean, deviation and running totals", async () => {
  const { mean, sd, rows } = await answerTo("sum(rank) * 0.5", { deck: "1..6", draw: 2, replace: true });
  expect([mean, sd]).toEqual([3.5, Math.sqrt(35 / 24)]);
  expect(rows[9]).toMatchObject({ value: 5.5, fraction: "1/18", one_in: 18, at_least: 3 / 36, draw: 2, copies: null });
});

test("two spans give a row for each pair, and each row is the answer on its own", async () => {
  const options = { deckSize: 40, given: "Spell >= 2" };
  const { answers } = await odds("Land > Spell", {
    ...options,
    deck: "0..2 Land, 5 Spell",
    draw: ["hand=1..6", "extra=0"],
  });
  expect(answers).toHaveLength(18);
  expect(answers[0].rows).toMatchObject([{ draw: 1, copies: 0, total: "0", probability: null, fraction: null }]);
  const alone = await answerTo("Land > Spell", { ...options, deck: "2 Land, 5 Spell", draw: 6 });
  expect(answers.at(-1)!.rows).toEqual([{ ...alone.rows[0], copies: 2 }]);
});

test("figures are right where counts pass the range of a double", async () => {
  const half = await answerTo("Heads > Tails", { deck: "Heads, Tails", draw: 1501, replace: true });
  expect(half.rows[0]).toMatchObject({ total: String(2n ** 1501n), probability: 0.5, one_in: 2, fraction: "1/2" });
  const urn = await answerTo("Marked", { deck: "1 Marked", deckSize: 3000, draw: 1000 });
  expect([urn.total.length > 308, urn.mean, urn.rows[1].probability]).toEqual([true, 1 / 3, 1 / 3]);
  const rare = await odds("Heads = 2000", { deck: "Heads, Tails", draw: 2000, replace: true });
  expect([...renderChunks(oddsOutput(rare), "csv")].join("")).toContain(
    ",8.70980981621722e-603,1.14813069527425e+602,",
  );
  expect([...renderChunks(oddsOutput(rare), "table")].join("")).toContain("8.710e-601%, or 1 in 1.148e+602");
});

test("questions that look large stay exact", async () => {
  const birthday = await answerTo("most(rank) >= 2", { deck: "1..365", draw: 23, replace: true });
  expect(birthday.rows[0].probability).toBeCloseTo(0.5072972343239854, 15);
  const each = Array.from({ length: 40 }, (_, card) => `count(${card + 1})`).join(" and ");
  expect(await countsOf(each, { deck: "1..100", draw: 50 })).toEqual([[true, String(bigChoose(60, 10))]]);
  const players = ["north", "east", "south", "west"];
  const aceEach = players.map((player) => `count(A in ${player})`).join(" and ");
  expect((await answerTo(aceEach, { ...poker, draw: players.map((player) => `${player}=13`) })).rows).toMatchObject([
    { fraction: "2197/20825" },
  ]);
});

describe("simulation", () => {
  test("deals the hands of simulate", async () => {
    const { rules } = await simulate({ hands: 300_000, seed: 3 });
    expect(await countsOf("rule", { hands: 300_000, seed: 3 })).toEqual(
      rules.toReversed().map(({ rule, count }) => [rule, String(count)]),
    );
  });

  test("counts all deals in hands, and the kept ones in total", async () => {
    const { deals, total, rows } = await answerTo("A >= 2", { ...poker, given: "A", hands: 100_000, seed: 1 });
    expect([deals, Math.abs(Number(total) - 34_116) < 600]).toEqual(["100000", true]);
    expect(rows[0]).toMatchObject({ exact: 108_336 / 886_656, z: expect.closeTo(0, -0.8), seed: "1" });
  });

  test("stops at a precision of the kept deals, at one place whatever the threads", async () => {
    const options = { ...poker, given: "A", seed: 2 };
    const precise = await answerTo("A", { ...options, precision: 0.0002, threads: 3 });
    expect(precise).toEqual(await answerTo("A", { ...options, hands: Number(precise.deals), threads: 1 }));
    const widest = Math.max(...precise.rows.map((row) => ("z" in row ? (row.ci_high! - row.ci_low!) / 2 : 1)));
    expect(widest).toBeLessThanOrEqual(0.0002);
    expect(widest).toBeGreaterThan(0.000195);
  });

  test("stands in for an answer that is out of reach, and says so", async () => {
    const result = await odds("rule >= Flush and count(h in a) > 2", { ...poker, draw: ["a=3", "b=3", "c=3"] });
    expect(result).toMatchObject({ method: "simulation", out_of_reach: true, answers: [{ deals: "1000000" }] });
  });

  test("the counter gives up when its budget is spent", async () => {
    const experiment = await experimentOf({ deck: "1..500", draw: 100 });
    const { term } = parseQuestion("sum(rank)", experiment.vocabulary);
    const task = taskOf(experiment, experiment.scenarios[0][0], [{ term, text: "" }], undefined);
    expect(await answerQuestion([[task]], { seconds: 0.05, bytes: Infinity }, {})).toBeUndefined();
  });

  test("an abort keeps the deals so far, and rejects while counting", async () => {
    const aborting = () => {
      const controller = new AbortController();
      return { signal: controller.signal, onProgress: () => controller.abort() };
    };
    const partial = await odds("red", { hands: 1e12, seed: 1, exact: false, ...aborting() });
    expect(partial).toMatchObject({ complete: false });
    expect(partial.answers[0]).toEqual(
      await answerTo("red", { hands: Number(partial.answers[0].deals), seed: 1, exact: false }),
    );
    await expect(odds("sum(rank)", { deck: "1..500", draw: 100, ...aborting() })).rejects.toMatchObject({
      name: "AbortError",
    });
  });
});

test.each([
  [{ deck: "24 Land" }, "add draw: 7"],
  [{ deck: "24 Land", draw: 25 }, "25 cards to deal, and only 24 left"],
  [{ deck: "20..61 Land", deckSize: 60, draw: 7 }, "the list has up to 61 cards, more than deckSize: 60"],
  [{ deck: "1..2 Land, 1..2 Spell", draw: 1 }, "only one card's count may be a span"],
  [{ deck: "24 Land", game: "poker" }, "does not go with"],
  [{ deck: "10001 Land", draw: 1 }, "up to 10,000 cards"],
  [{ deck: "1..2001", draw: 1 }, "up to 2,000 different cards"],
  [{ deck: "2 Land", draw: 2, dead: "3 Land" }, 'dead: the list has too few copies of "Land"'],
  [{ deck: "0..2 A", deckSize: 10, draw: 3, hold: "A" }, 'too few copies of "A" at the start of its span'],
  [{ deck: "poker", draw: 2 }, 'use game: "poker"'],
  [{ deck: "d6", draw: 2 }, "read as one card; for a card of each number, write 1..6"],
  [{ deck: "burn", draw: 2 }, 'no file is named "burn"'],
  [{ deck: "4 Bolt", draw: 7 }, '"deckSize" fills a list up'],
  [{ deck: "0..200 A", deckSize: 1000, draw: "500..518", exact: false }, "1,943,871,000 cards; use shorter spans"],
  [{ deck: "9 Land", draw: 2, hold: "Lend" }, 'hold: the list has no card "Lend"; did you mean "Land"?'],
  [{ deck: "4 'Thalia, Guardian'", draw: 1, tag: "Elf = Thalia, Guardian" }, "quotes, as in 'Thalia, Guardian'"],
  [{ deckSize: 60 }, "goes with"],
  [{ draw: ["a=1..2", "b=1..2"] }, "only one pile's size"],
  [{ draw: [2, 3] }, "each pile needs a name"],
  [{ draw: ["a=1", "A=1"] }, "two piles are named"],
  [{ draw: "7-12" }, "7..12"],
  [{ draw: "12..7" }, "write 7..12"],
  [{ draw: "in=2" }, "a pile's name"],
  [{ draw: Array.from("abcdefghi", (name) => `${name}=1`) }, "up to 8 piles"],
  [{ draw: 1, hold: "R1 R2" }, "too many cards held"],
  [{ draw: 5, handSize: 5 }, "mean the same"],
  [{ given: "red > 1 given blue" }, 'goes into the option "given"'],
  [{ given: "red | blue" }, 'goes into the option "given"'],
  [{ given: "poker" }, 'write game: "poker"'],
  [{ tag: "Land" }, "as in Land = Forest, Island"],
  [{ given: "red > 5" }, "given: red > 5 never holds"],
  [{ given: "red > 5", hands: 10 }, "never holds"],
  [{ given: "score > 0", replace: true }, 'do not go with the option "replace"'],
  [{ given: "score > 0", draw: 13 }, "13 cards are drawn"],
  [{ given: "score > 0", deck: "9 Land", draw: 1 }, "a deck list has no rules"],
])("%j is refused", async (options, cause) => {
  await expect(odds("any", options)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(cause),
  });
});

describe("the command", () => {
  test.each([
    [[], "question,draw,copies,value,count,total,probability,one_in,at_least,fraction"],
    [["--seed", "1"], "question,draw,copies,value,count,total,probability,ci_low,ci_high,exact,z,at_least,seed"],
  ])("with %j has its CSV columns, and the same rows in JSON", (flags, header) => {
    const [csv, json] = ["csv", "json"].map((format) => outputOf(["odds", "red > 1", "blue", "-f", format, ...flags]));
    const rows = JSON.parse(json).answers.flatMap((answer) => answer.rows);
    expect(csv.split("\n")[0]).toBe(header);
    expect(csvRows(csv)).toEqual(
      rows.map((row) => Object.fromEntries(header.split(",").map((key) => [key, String(row[key] ?? "")]))),
    );
    expect(rows[0]).toMatchObject({ value: true, count: expect.any(String), total: expect.any(String) });
  });

  test("puts a caret under a fault", () => {
    const { status, stderr } = cardstats(["odds", "--deck", "4 가나, 4 Land", "--draw", "2", "가나 and Lnad"]);
    expect([status, stderr]).toEqual([
      2,
      'cardstats: unknown name "Lnad"; did you mean "Land"?\n  가나 and Lnad\n           ^\n',
    ]);
  });

  test("joins several deck lists, as the library does", async () => {
    const result = JSON.parse(
      outputOf(["odds", "--deck", "4 A, 6 B", "--deck", "10 Island", "--draw", "1", "Island", "-f", "json"]),
    );
    expect(result.answers[0]).toMatchObject({ deck_size: 20, mean: 0.5 });
    expect(await odds("Island", { deck: ["4 A, 6 B", "10 Island"], draw: 1 })).toEqual(result);
  });

  test("tells how to ask a question that starts with a minus", () => {
    expect(cardstats(["odds", "-red + 1"]).stderr).toContain('write "(-red + 1)"');
  });

  test("tells what it left out of a list, even where CSV has no place for that", () => {
    const { stderr } = cardstats("odds --deck - --draw 1 Bolt -f csv", { input: "4 Bolt\nSideboard\n2 Shock\n" });
    expect(stderr).toBe('Deck list: left out the 2 cards of "Sideboard".\n');
  });

  test.each([
    ["Land >= 4", { deck: "10..30 Land", deckSize: 60, draw: "1..40" }],
    ["Land", { deck: "40 Land", deckSize: 99, draw: "7..40" }],
    ["shape(suit)", { ...poker, draw: 13 }],
    ["4*A + 3*K + 2*Q + J", { ...poker, draw: 13, hands: 1e4, seed: 1 }],
    ["rule", { draw: "4..5" }],
    ["shape(name)", { deck: "1..2 A, 3 B", draw: "1..3", hands: 100, seed: 1 }],
    ["Heads", { deck: "Heads, Tails", draw: 1200, replace: true }],
  ])("%s with %j fits 80 columns", async (question, options) => {
    const lines = [...renderChunks(oddsOutput(await odds(question, options)), "table")].join("").split("\n");
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  });
});

test.each(["S", "ES", "es"])("a card named %s is not taken for an empty list of held cards", async (name) => {
  const { hold, dead, answers } = await odds(`${name} >= 1`, { deck: `4 ${name}, 56 F`, draw: 7 });
  expect([hold, dead, answers[0].rows[0].count]).toEqual([[], [], String(bigChoose(60, 7) - bigChoose(56, 7))]);
});

test.each([[5], ["4..5"]])("a repeated question is answered each time, with the draw %s", async (draw) => {
  const result = await odds(["A", "A", "K"], { ...poker, draw });
  const titles = oddsOutput(result)
    .view()
    .flatMap((block) => ("text" in block && /^[AK]$/.test(block.text) ? block.text : []));
  expect(titles).toEqual(["A", "A", "K"]);
  expect(result.answers).toHaveLength(draw === 5 ? 3 : 6);
});

test("in a game with a redraw, a note says that the cards are as dealt, unless the choice has been made", async () => {
  const notesWith = async (options: OddsOptions) => (await odds("A", { game: "jacks-or-better", ...options })).notes;
  expect((await odds("rule >= Flush", { game: "jacks-or-better" })).notes).toEqual([
    expect.stringContaining("before the redraw"),
  ]);
  expect(await notesWith({})).toHaveLength(1);
  expect(await notesWith({ hold: "As" })).toEqual([]);
  expect((await notesWith({ set: ["redraw=0"] })).join()).not.toContain("before the redraw");
});

test("a changed game says what it has become", async () => {
  const { notes } = await odds("A", { game: "poker", set: ["deck.ranks=2,3,4,A"] });
  expect(notes).toEqual([expect.stringMatching(/^Changed by deck.ranks=2,3,4,A\. .*bottom\.$/)]);
});
