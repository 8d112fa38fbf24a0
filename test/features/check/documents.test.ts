import fc from "fast-check";
import { expect, test } from "vitest";
import { Checker } from "../../../src/features/check/checker.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { scaled } from "../../support/runs.js";
import { workbook } from "../../support/workbook.js";
import { checkerFor } from "./support.js";

const poker = checkerFor({ game: "poker" });
const pokerWith = (options: Parameters<typeof checkerFor>[1]) => checkerFor({ game: "poker" }, options);
const table = (...rows: string[]) => ["Hand|Count", "---|---", ...rows, ""].join("\n");
const FIVE = table("Flush|5108", "Straight|10200");
const SLIP = table("Flush|5108", "Straight|10201");
const SEVEN = table("Flush|4047644", "Straight|6180020");

test("each table is judged apart", async () => {
  const result = await poker(`${FIVE}\nAnd again:\n\n${SLIP}`);
  expect(result).toMatchObject({ status: "wrong", cells: 4, errors: [{ line: 11 }] });
  expect(result.tables.map(({ label, rowsRight }) => [label, rowsRight])).toEqual([
    ["table 1 (lines 1 to 4)", 2],
    ["table 2 (lines 8 to 11)", 1],
  ]);
});

test("another game's table is left out only beside one that passes, and only if it wholly fits", async () => {
  const passed = await poker(`${FIVE}\n${SEVEN}`);
  expect(passed.status).toBe("right");
  expect(passed.remarks.join()).toMatch(/table 2 .* passes with --hand-size 7.* --table 2/);
  expect((await poker(`${SLIP}\n${SEVEN}`)).errors).toHaveLength(3);
  expect((await poker(`${SEVEN}\n${SEVEN}`)).status).toBe("wrong");
  expect((await poker(`${FIVE}\n${SEVEN.replace("644", "645")}`)).status).toBe("wrong");
});

test("a table that is right by chance lets no other be left out", async () => {
  expect((await poker(`HIGH_CARD = 0\nPAIR = 1\n\n${SEVEN}`)).status).toBe("wrong");
});

test("--table picks one", async () => {
  expect(await pokerWith({ table: 1 })(`${FIVE}\n${SLIP}`)).toMatchObject({
    status: "right",
    leftOut: ["table 2 (lines 6 to 9)"],
  });
  expect((await pokerWith({ table: 2 })(`${FIVE}\n${SEVEN}`)).status).toBe("wrong");
  expect((await pokerWith({ table: 3 })(`${FIVE}\n${SLIP}`)).problems.join()).toContain("it has 2 tables");
});

test("every sheet of a workbook is judged", async () => {
  const sheet = (count: number) => [
    ["Hand", "Count"],
    ["Flush", count],
  ];
  const { errors, tables } = await poker(workbook({ Cover: [["Odds"]], Mine: sheet(5108), Yours: sheet(5109) }));
  expect(errors).toMatchObject([{ printed: "5109" }]);
  expect(tables[1].label).toContain('sheet "Yours"');
});

test.each([
  ["Hand,Count\nRoyal flush,4\n\nStraight flush,36\n\n\nTotal,40", 3],
  ["Hand,Count\nFlush,5108\n\nHand,Count\nStraight,10200", 2],
  ["Hand      Count\n\nFlush      5108\nStraight  10200\n\nTotal     15308", 3],
  ["Rare hands\nQuads: 624\n\nCommon hands\nPair: 1098240", 2],
])("empty lines and repeated headers do not part %j", async (text, cells) => {
  expect(await poker(text)).toMatchObject({ status: "right", cells, tablesFound: 1 });
});

test.each([
  "Flush: 5108\n\nStrait: 10201\n\nQuads: 624",
  "Flush: 5108\nBig hand: 10201\nQuads: 624",
  "Flush: 5108\nQuads: 624\nJacks or better: 1",
  "Hand,Count\nFlush,5108\n\nBig hand,10201",
  "Hand,Count\nFlush,5108\nStrait,0",
])("a row with an unknown name is no prose in %j", async (text) => {
  expect((await poker(text)).problems.join()).toContain("--name");
});

test.each([
  ["Hand,Count,Probability\nFlush,5108,6%\nStraight,10200,4%\nQuads,624,9%", 3],
  ["Hand,Anzahl,Probability\nFlush,1,0.197%\nStraight,7,0.392%\nQuads,3,0.024%", 3],
  ["Hand,Count,Theory\nFlush,5108,6%\nStraight,10200,4%\nQuads,624,9%", 3],
  ["Hand,Count,Mine\nFlush,5108,0.197%\nStraight,10200,4%\nQuads,624,0.0240%", 1],
  ["Hand,Count,Actual\nFlush,5108,0.197%\nStraight,10200,0.393%\nQuads,624,0.0240%", 1],
  ["Hand,Expected,Observed\nFlush,5108,5108\nStraight,10200,10240\nQuads,624,624", 1],
  ["Flush 5108 0.3%", 1],
])("leaving out is no way for %j to pass", async (text, errors) => {
  expect((await poker(text)).errors).toHaveLength(errors);
});

test.each([
  ["Mine", ["6%", "4%", "9%"], "--column Mine"],
  ["Mine", ["0.199%", "0.390%", "2.11%"], "--observed --column Mine --total N"],
  ["Simulated probability", ["0.199%", "0.392%", "2.11%"], "--observed"],
  ["Expected count", ["19.7", "39.2", "211.3"], "--column 'Expected count'"],
])("the column %s of %j is left out, with the flag that would judge it", async (heading, cells, flag) => {
  const text = `Hand,Chance,${heading}\nFlush,0.197%,${cells[0]}\nStraight,0.392%,${cells[1]}\nTrips,2.11%,${cells[2]}`;
  const result = await poker(text);
  expect(result).toMatchObject({ status: "right", cells: 3, leftOut: [`the column "${heading}"`] });
  expect(result.remarks.join()).toContain(flag);
  expect(await pokerWith({ column: [heading.toUpperCase()] })(text)).toMatchObject({ status: "wrong", cells: 3 });
});

test("--column takes a number too, and names the choices if it fits none", async () => {
  const text = "Hand,Count,Chance\nFlush,5108,9%";
  expect(await pokerWith({ column: ["2"] })(text)).toMatchObject({ status: "right", leftOut: ['the column "Chance"'] });
  expect((await pokerWith({ column: ["Ways"] })(text)).problems.join()).toContain("--column Count or --column Chance");
});

test("--name gives a row its rule, or leaves it out", async () => {
  const text = "Hand,Count\nBoot,3744\nColore,5108\nJacks or better,337920\nTutto,2598960";
  const name = Object.entries({ boot: "full house", Colore: "5", "Jacks or better": "", Tutto: "Total" }).map(
    ([text, rule]) => ({ text, rule }),
  );
  expect(await pokerWith({ name })(text)).toMatchObject({ status: "right", cells: 3, leftOut: ["the row on line 4"] });
  expect(() => pokerWith({ name: [{ text: "Boot", rule: "Ful hous" }] })).toThrow('did you mean "Full house"');
});

test.each([
  "Hand,Count\nFour aces,48\nFour of a kind,576",
  "Hand,Count\nPair (jacks or better),337920\nNothing,2062860\nTwo pair,123552",
  "Hand,Count\nFlush,5108\nStrait,10200\nTotal,15308",
  "Hand,Cumulative count\nQuads,624\nFull hose,4368\nFlush,9476",
])("an unread row makes no other wrong in %j", async (text) => {
  expect(await poker(text)).toMatchObject({
    status: "unread",
    errors: [],
    problems: [expect.stringContaining("--name")],
  });
});

test("an unread row excuses no slip elsewhere, and a far name gets no hint", async () => {
  const { errors, problems } = await poker("Hand,Count\nEen paar kaarten,1098240\nFlush,5109");
  expect(errors).toMatchObject([{ rule: "Flush" }]);
  expect(problems.join()).not.toContain("did you mean");
});

test("a straight flush without a row for the royal may count it or not, but not both", async () => {
  expect((await poker("Hand,Count\nStraight flush,36")).hints).toContain("missing rows: Royal flush");
  expect((await poker("Hand,Count,Chance\nStraight flush,36,0.00154%")).status).toBe("wrong");
  expect((await poker("Hand,Count\nRoyal flush,4\nStraight flush,40")).status).toBe("wrong");
});

test.each([
  ["Hand,Count\nFlush (0.3%),5108", "the figure in the name"],
  ["Hand,Count\nQuads,13 × 47 = 624", "the formulas"],
  [`A flush comes up 3% of the time.\n\n${FIVE}`, "the text on line 1"],
])("names the figure that it does not judge in %j", async (text, named) => {
  expect((await poker(text)).leftOut.join()).toContain(named);
});

test.each([
  ["1 in 2⅓", "right"],
  ["1 in 2 1/2", "right"],
  ["1 in 2 2/3", "wrong"],
  ["1 in 2 1/8", "wrong"],
])("a mixed number is rounded to its fraction: %s", async (cell, status) => {
  expect((await poker(`Hand,Odds\nPair,${cell}`)).status).toBe(status);
});

test("a line among the rows that starts with a missing rule is no prose", async () => {
  const { problems } = await poker("Flush: 5108\nQuads: six hundred and 24ish\nPair: 1098240");
  expect(problems.join()).toContain("line 2: cannot read");
});

test("a draw is not the hand that it draws to", async () => {
  const text = "Flush draw with one to come 19.6%\nStraight draw with one to come 17.4%\nPair of jacks on the flop 5%";
  expect(await poker(text)).toMatchObject({ status: "unread", errors: [] });
});

test("a subheading starts another table under the same header", async () => {
  const { tables, status } = await poker("Hand,Count\nFlush,5108\nQuads,624\nAgain\nFlush,1\nQuads,2");
  expect([status, tables[1].findings[0].column]).toEqual(["wrong", "Count"]);
});

test("in any document that passes, a wrong row is among the lines left out", async () => {
  const lines = [
    "",
    "",
    "```",
    "---|---",
    "Hand,Count",
    "Hand  Pays",
    "Hand|Count",
    "Quads,624",
    "Quads  624",
    "Quads|624",
    "Trips: 54912",
    "Total,624",
    "# Title",
    "// Note 3",
    "Some words, and then 12 more of them.",
    '"',
    "<table><tr><td>Pair<td>1098240</table>",
  ];
  const around = fc.array(fc.constantFrom(...lines), { maxLength: 5 });
  const row = fc.constantFrom(",", "  ", "|", ": ", "\t", " ").map((separator) => `Flush${separator}9999`);
  let passes = 0;
  const property = fc.asyncProperty(around, row, around, async (before, wrong, after) => {
    const { status, leftOut } = await poker([...before, wrong, ...after].join("\n"));
    if (status !== "right") return;
    passes++;
    const places = leftOut.flatMap((text) => /lines? .*/.exec(text) ?? []).join();
    const ranges = [...places.matchAll(/(\d+)(?: to (\d+))?/g)].map(([, from, to = from]) => [
      Number(from),
      Number(to),
    ]);
    const isNamed = ranges.some(([from, to]) => from <= before.length + 1 && before.length + 1 <= to);
    expect(isNamed || leftOut.some((text) => text.includes("column")), leftOut.join()).toBe(true);
  });
  await fc.assert(property, { seed: 13, numRuns: scaled(200) });
  expect(passes).toBeGreaterThan(scaled(20));
});

test("a description may follow a name in its cell, but such a row is not accused", async () => {
  const page = (count: number) => `<table><tr><td>Flush<br>five of one suit<td>${count}<tr><td>Quads<td>624</table>`;
  expect(await poker(page(5108))).toMatchObject({ status: "right", cells: 2 });
  expect(await poker(page(5109))).toMatchObject({ status: "unread", errors: [] });
});

test("a row that starts with a hand is no summary", async () => {
  expect((await poker("Hand,Count\nFlush,5108\nFull house mean,9999")).status).toBe("unread");
});

test("the code after a comment is no row of its table", async () => {
  expect(await poker("# Flush      5108\n# Straight  10200\nDECK = 52")).toMatchObject({ status: "right", cells: 2 });
});

test.each([
  ["an exact table", "2c", FIVE],
  ["many tables", "", `${FIVE}\n`.repeat(3)],
  ["long prose", "", "Some 12.5 words are about nothing 7\n".repeat(20_000)],
  ["a long table", "", `Score,Count\n${Array.from({ length: 20_000 }, (_, score) => `${score},1`).join("\n")}`],
])("%s shows progress, and an abort stops it", async (_, dead, text) => {
  const stop = new AbortController();
  const [game, options] = [
    { game: "poker", dead },
    { threads: 1, signal: stop.signal, onProgress: () => stop.abort() },
  ];
  // The checkers of these tests share their exact tables, which are worked out without these options.
  const checking = dead
    ? new Checker(loadSituation(game), options).check("table", [Buffer.from(text)])
    : checkerFor(game, options)(text);
  await expect(checking).rejects.toMatchObject({ name: "AbortError" });
});
