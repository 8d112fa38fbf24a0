import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkerFor, fixture } from "./support.js";

const checks = {
  poker: checkerFor({ game: "poker" }),
  holdem: checkerFor({ game: "holdem" }),
  threeCard: checkerFor({ game: "three-card" }),
  dealt: checkerFor({ game: "poker" }, { observed: true }),
};
const checked = (game: keyof typeof checks, name: string) => checks[game](fixture(`faults/${name}`));
const sheets = (name: string) =>
  checkerFor()(readFileSync(new URL(`../../formats/read/fixtures/${name}`, import.meta.url)));

test.each([
  ["holdem", "theory-and-simulated.md", 5, ['the column "Simulated"']],
  ["threeCard", "return-column.csv", 5, ['the column "Pays"', 'the column "RTP"']],
  ["threeCard", "mini-royal.md", 4, []],
  ["poker", "readme-two-tables.md", 3, ["table 2 (lines 17 to 21)", "the text on lines 1 to 6, 13, 15 and 23 to 26"]],
  ["holdem", "readme-two-tables.md", 3, ["table 1 (lines 8 to 13)", "the text on lines 1 to 6, 15 and 23 to 26"]],
  ["poker", "spaces-then-tabs.txt", 6, []],
  ["poker", "table.tex", 4, []],
  ["holdem", "in-comments.txt", 8, ["the text on line 1"]],
  ["poker", "mixed-fraction.txt", 2, []],
  ["poker", "longer-names.txt", 3, []],
  ["poker", "german.csv", 5, []],
  ["poker", "french.md", 5, []],
  ["threeCard", "tight-headings.txt", 18, ["the text on line 8"]],
  ["poker", "ordered-deals.csv", 6, []],
  ["dealt", "two-runs.txt", 6, ["the text on lines 1 and 5"]],
] as const)("passes for %s: %s", async (game, name, cells, leftOut) => {
  expect(await checked(game, name)).toMatchObject({ status: "right", cells, leftOut });
});

test.each([
  ["stray-quote-table.csv", [{ line: 3, printed: "9999" }]],
  ["page.html", [{ line: 5, rule: "Flush", expected: "5,108" }]],
  ["spanish.tsv", [{ printed: "2,1119%", expected: "2,1128%" }]],
  ["computed-column.md", ["36", "5112", "9180", "1303560"].map((printed) => ({ printed, column: "Computed" }))],
  ["all-wrong-list.md", ["0.14%", "0.20%", "0.39%"].map((expected) => ({ expected }))],
  ["word-before-figure.txt", [{ line: 2, expected: "0.00196540" }]],
  ["zero-over-zero.csv", Array(10).fill({ printed: "0/0" })],
])("finds just what is wrong in %s", async (name, errors) => {
  expect(await checked("poker", name)).toMatchObject({ status: "wrong", errors });
});

test.each(["0/0", "0:0", "0 in 0", "0.0 to 0"])("%s is no chance", async (cell) => {
  expect((await checks.poker(`Hand,Odds\nFlush,${cell}`)).status).toBe("wrong");
});

test.each(["merged-name.tex", "merged-name-2.tex"])("a name merged over two rows of %s is there once", async (name) => {
  expect(await checked("poker", name)).toMatchObject({ status: "right", cells: 10 });
});

test("counts of ordered deals get one note", async () => {
  expect((await checked("poker", "ordered-deals.csv")).hints.match(/120 times ours/g)).toHaveLength(1);
});

test("a ditto mark hides no row", async () => {
  const { errors } = await checks.poker('Hand,Count,Deck\nQuads,624,"\nFlush,9999,"\nStraight,10200,"');
  expect(errors).toMatchObject([{ rule: "Flush" }]);
});

test("a slip in a name makes no other row wrong", async () => {
  const { errors, problems } = await checked("poker", "royal-typo.csv");
  expect(errors).toEqual([]);
  expect(problems).toEqual([expect.stringMatching(/line 2: .*"Royal flsh".*--name 'Royal flsh=Royal flush'/)]);
});

test.each([
  ["tally-stated-size.txt", 200_000],
  ["tally-no-size.txt", 99_507],
  ["tally-with-shares.txt", 50_000],
  ["tally-out-of.txt", 50_000],
  ["size-from-shares.txt", 200_000],
])("%s is a fair sample of %i", async (name, hands) => {
  expect(await checked("dealt", name)).toMatchObject({ status: "right", sample: { hands } });
});

test.each(["chart-sheet.xlsx", "hidden-sheet.xlsx", "zip64.xlsx", "far-empty-cells.xlsx"])(
  "passes %s",
  async (name) => {
    expect((await sheets(name)).status).toBe("right");
  },
);

test.each([
  ["error-cell-three-sheets.xlsx", 'cannot read "#NAME?"'],
  ["formulas-without-values.xlsx", "a formula without a stored value"],
])("names what it cannot read in %s", async (name, cause) => {
  expect((await sheets(name)).problems.join()).toContain(cause);
});
