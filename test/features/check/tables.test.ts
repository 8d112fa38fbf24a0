import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { scaled } from "../../support/runs.js";
import { workbook } from "../../support/workbook.js";
import { checkerFor, fixture } from "./support.js";

const poker = checkerFor({ game: "poker" });
const contest = checkerFor();
const saved = (name: string, encoding: string) => iconv.encode(fixture(name).toString(), encoding);

test.each([
  [poker, fixture("poker-right.md"), 42],
  [poker, fixture("poker-spreadsheet.csv"), 18],
  [contest, fixture("default-rule-numbers.csv"), 18],
  ...["utf8", "cp949", "utf16"].map((encoding) => [contest, saved("default-korean.csv", encoding), 18] as const),
] as const)("passes right sample %#", async (check, table, cells) => {
  expect(await check(table)).toMatchObject({ findings: [], problems: [], cells });
});

test("finds and explains the samples' mistakes", async () => {
  expect((await poker(fixture("poker-typo.txt"))).findings).toMatchObject([
    { line: 6, printed: "54,902", expected: "54,912" },
  ]);
  const overlap = await poker(fixture("poker-overlap.tsv"));
  expect(overlap.errors.map(({ expected }) => expected)).toEqual(["5108", "10200"]);
  expect(overlap.hints).toMatch(/includes .*Straight flush[^]*missing rows: Three of a kind/);
  const oneIn = await poker(fixture("poker-one-in.csv"));
  expect(oneIn.errors).toMatchObject([{ expected: "1 in 508.8019" }]);
  expect(oneIn.hints).toContain("cut off");
  expect((await poker(fixture("poker-seven-cards.csv"))).hints).toContain("--hand-size 7");
  expect((await contest(saved("default-ace-low.csv", "big5"))).hints).toContain("--set deck.aceLow=true");
  expect((await contest(fixture("poker-right.md"))).hints).toContain("-g poker");
});

test.each([
  ...["1_302_540", "1 302 540", "1,302,540가지"].map((cell) => ["Count", "High card", cell]),
  ...[".0000015", "1.54×10^−6", "1.54 × 10⁻⁶", "≈ 0.000154%", "0.000154% (649,739 : 1)", "<0.001%"].map((cell) => [
    "Probability",
    "Royal",
    cell,
  ]),
  ...["1 : 649,739.0", "4 in 2,598,960", "4/2,598,960", "649,740분의 1", "1 in 650,000"].map((cell) => [
    "Odds",
    "Royal",
    cell,
  ]),
  ["Distinct hands", "HIGH_CARD", "1277"],
  ["About 1 in", "Flushes", "509"],
  ["Cumulative %", "Two pairs", "7.63"],
  ...["ThreeOfAKind", "3-of-a-kind", "Set", "三条", "7", "트리플 (three of a kind)"].map((name) => [
    "조합 수",
    name,
    "54912",
  ]),
])("reads %s of %s as %s", async (heading, name, cell) => {
  expect(await poker(`Hand\t${heading}\n${name}\t${cell}\n`)).toMatchObject({ status: "right", cells: 1 });
});

test.each([
  ["Hand;Odds\nFull house;1 in 700", /^$/],
  ["Hand;Fraction\nFlush;1277/649741", /^$/],
  ["Hand;Count\nFlush;10200\nStraight;5108", /swapped with Straight/],
  ["Hand;Odds\nFlush;1 in 507.8", /odds against/],
  ["Hand;Odds\nFlush;509 to 1", /one less/],
  ["Hand;Probability\nFlush;0.00197%", /factor of 100/],
  ["Hand;Count\nPair;1281072", /better hands/],
  ["Hand;Chance\nFlush;—", /possible/],
])("fails %j", async (table, hint) => {
  const { status, errors } = await poker(table);
  expect(status).toBe("wrong");
  expect(errors[0].hint ?? "").toMatch(hint);
});

test("knows a count of every hand that a rule applies to", async () => {
  expect((await contest(`Rule,Count\nOne pair,${376_992 - 126 * 4 ** 5}`)).hints).toContain("every hand that the rule");
});

test("a total of rounded shares is a note, and a workbook's error cell is unreadable", async () => {
  expect(await poker("Hand,P\nFlush,0.00197\nPair,0.423\nTotal,0.42497")).toMatchObject({ errors: [], cells: 3 });
  const broken = workbook({
    Odds: [
      ["Hand", "Count"],
      ["Flush", "#REF!"],
      ["Quads", 624],
    ],
  });
  expect((await poker(broken)).problems.join()).toContain('line 2: cannot read "#REF!"');
});

test("lapses are notes, and errors when strict", async () => {
  const table = "Hand,Percent\nRoyal flush,0.00\nFlush,0.196\n";
  const severities = async (check: typeof poker) => (await check(table)).findings.map(({ severity }) => severity);
  expect(await severities(poker)).toEqual(["note", "note", "note"]);
  expect(await severities(checkerFor({ game: "poker" }, { strict: true }))).toEqual(["error", "error", "error"]);
});

test.each([
  ["Hand,Count\nFlush,5108\nStrait,10200", /line 3: .*did you mean "Straight"/],
  ["Hand,Count\nFlush,5108\nflushes,5108", /twice/],
  ["Hand,Count\nQuads,624\nFlush,51O8", /cannot read "51O8"/],
  ["Hand,Count\nQuads,624\nFlush,5,108", /more cells/],
  ["Hand;Odds\nQuads;1 in 4,165", /two ways/],
  ["Flush,51O8\nQuads,624\nPair,1098240\nTrips,54912", /line 1: cannot read/],
  ["Hand,Count\n#N/A,40\nQuads,624", /line 2: .*no rule "#N\/A"/],
  ["Hand,Payout\nFlush,6", /nothing to check/],
  ["", /nothing to check/],
])("does not pass %j", async (table, cause) => {
  expect((await poker(table)).problems.join()).toMatch(cause);
});

test.each([
  "Flush: 5,108 0.197%\nFull house: 3,744 0.144%",
  "Hand,Flush,Straight,Quads,Pair\nCount,5108,10200,624,1098240",
  workbook({
    Odds: [
      ["Hand", "%", "1 in"],
      ["Flush", 0.00197, 508.802],
      ["Pair", 0.423, 2.366],
    ],
  }),
])("reads other shapes %#", async (table) => {
  expect(await poker(table)).toMatchObject({ status: "right", cells: 4 });
});

test("judges rows of scores", async () => {
  expect((await contest("Score,Count\n909,4\n803,33\n100,0\n")).errors).toMatchObject([{ line: 3, expected: "32" }]);
});

test.each([
  "Hand value,Count\n909,4\n803,33\n",
  "Hand score,Count\n909 points,4\n803 points,33\n",
  "Hand,Count\n909 pts,4\n803 pts,33\n",
])("knows the scores in %j", async (table) => {
  expect((await contest(table)).errors).toMatchObject([{ line: 3, expected: "32" }]);
});

test("any text gives a verdict or a clear error", async () => {
  const words = [
    "Flush",
    "Pair",
    "Total",
    "Count",
    "Score",
    "Odds",
    "Cumulative",
    "484",
    "0",
    "1",
    "909",
    "1e999",
    "1e-999",
    "1,0",
    ".",
    "%",
    " in ",
    ":",
    "/",
    "—",
    '"',
    "(",
    ")",
    "{",
  ];
  const cell = fc.oneof(
    fc.constantFrom(...words),
    fc.string({ unit: fc.constantFrom(...words), maxLength: 3 }),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const rows = fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 6 });
  const checks = [checkerFor({ handSize: 3 }), checkerFor({}, { observed: true })];
  const property = fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t", "|", "  ", " "), async (table, separator) => {
    for (const check of checks) {
      const { cells, problems } = await check(table.map((row) => row.join(separator)).join("\n"));
      expect(cells + problems.length).toBeGreaterThan(0);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: scaled(350) });
});
