import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOutput } from "../../../src/features/check/view.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { scaled } from "../../support/runs.js";
import { workbook } from "../../support/workbook.js";
import { checkerFor } from "./support.js";

const poker = checkerFor({ game: "poker" });
const dealt = checkerFor({ game: "poker" }, { observed: true });
const RIGHT = "Hand,Count\nFull house,3744\nFlush,5108\nStraight,10200\n";
const TOTAL = 2_598_960;
const COUNTS = {
  "Straight flush": 40,
  "Four of a kind": 624,
  "Full house": 3744,
  Flush: 5108,
  Straight: 10_200,
  "Three of a kind": 54_912,
  "Two pair": 123_552,
  "One pair": 1_098_240,
  "High card": 1_302_540,
};
/** What a program finds that knows no low ace. */
const NO_WHEEL = { ...COUNTS, "Straight flush": 36, Flush: 5112, Straight: 9180, "High card": 1_303_560 };
const beside = (heading: string, other: typeof COUNTS, shown = (count: number) => String(count)) =>
  [
    `Hand,Expected,${heading}`,
    ...Object.entries(COUNTS).map(([name, count]) => `${name},${shown(count)},${shown(other[name as "Flush"])}`),
  ].join("\n");

test.each([
  [beside("Mine", NO_WHEEL), 4],
  [beside("Simulated", { ...NO_WHEEL, "Two pair": 123_550, "One pair": 1_098_242 }), 6],
  [`Monte Carlo check\n${beside("Result", NO_WHEEL)}`, 4],
  [beside("Computed", NO_WHEEL, (count) => (count / TOTAL).toFixed(8)), 4],
  ["Hand,Theory,Program\nQuads,624,624\nFlush,5108,5148\nStraight,10200,10240", 2],
  [`${RIGHT}\nFull house: 1 in 69\nFlush: 1 in 51\nStraight: 1 in 25`, 3],
  [`${RIGHT}\nFull house: 0.0144\nFlush: 0.0197`, 2],
  [`${RIGHT}\n- Flush: 1.97%`, 1],
  ["Full house: 3744 (1.44%)\nFlush: 5108 (1.97%)\nStraight: 10200 (3.92%)", 3],
  ["Full house  3744  1.44%\nFlush       5108  1.97%\nStraight   10200  3.92%", 3],
  ["Hand,Ways,P\nFlush,5108,p = 0.00297\nStraight,10200,p = 0.00392", 1],
  ["Flush,total 5109,share 0.197%\nStraight,total 10200,share 0.392%\nQuads,total 624,share 0.024%", 1],
  ["Flush 5108 rate 0.00297\nStraight 10200 rate 0.00392\nQuads 624 rate 0.00024", 1],
  ["Hand;Ways;Mine\nFlush;5108;[0.297%]\nStraight;10200;[0.392%]\nQuads;624;[0.024%]", 1],
  ["Hand,Permutations\nFull house,449280\nFlush,612961\nStraight,1224000", 1],
  ["Hand,Count\nFull house,37440\nFlush,51080\nStraight,102000", 3],
  ["Hand,Count\nFull house,3744\nFlush,612960\nStraight,10200", 1],
])("finds the wrong figures of %j", async (text, errors) => {
  expect((await poker(text)).errors).toHaveLength(errors);
});

test.each([
  "Hand,Count,Pays\nFlush,5108,6\nStraight,10200,4",
  "Hand,Count,Simulated\nFlush,5108,0.201%\nStraight,10200,0.389%",
  "Hand,Count,Remark\nFlush,5108,some 0.3% or so\nStraight,10200,common",
  "Hand,Count,Mine\nFlush,5108,under 0.1%\nStraight,10200,under 0.1%",
  "Hand,Count\nFlush (0.3%),5108",
  `${RIGHT}\nHand,Straight\nP,rate 0.00196\nCount,10200`,
  "Hand,Count\nQuads,13 × 47 = 624",
  `A flush comes up 3% of the time.\n\n${RIGHT}`,
  `${RIGHT}\nFull house: 9\nFlush: 6\nStraight: 4`,
  `${RIGHT}\nHand,Count\nFlush,4047644\nStraight,6180020`,
])("the result line says that %j is only partly checked", async (text) => {
  const result = await poker(text);
  expect(result).toMatchObject({ status: "right", isPartial: true });
  const output = checkOutput([{ ...result, problems: [] }]);
  expect([...renderChunks(output, "table", false)].join("")).toMatch(/^Result: .*only partly checked/m);
  expect(output.json()).toMatchObject({ ok: true, files: [{ partly_checked: true }] });
});

test.each([
  "No.,Hand,Count,Example\n1,Quads,624,9 9 9 9 2\n2,Full house,3744,K K K 4 4\n3,Flush,5108,5 cards of a suit",
  `Written in 2019, for 52 cards.\n\n${RIGHT}\nA flush beats a straight.`,
  `${RIGHT}\nThreads,Seconds\n1,2.5\n2,1.3`,
  "Hand,Ordered deals\nFlush,612960",
  "Hand,Count,Chance\nFlush,612960,0.197%\nStraight,1224000,0.392%\nTotal,311875200,100%",
  "Hand        Count Probability\nFlush        5108    0.00197\nStraight    10200    0.00392",
  "Poker hand  Number of hands Odds against\nFlush        5108    508\nStraight    10200    254",
  "Hand Count Cumulative count\nRoyal flush       4     4\nStraight flush   36    40",
  "          count percent\nFlush      5108   0.197\nStraight  10200   0.392",
  "Hand      Number of hands\nFlush      5108   0.197%\nStraight  10200   0.392%",
  "Started: 12:30:01\nFlush: 5108\nStraight: 10200\nDuration: 1.25\nThroughput: 2079168",
  "Flush: 5108\nStraight: 10200\n\nreal 0.52\nuser 0.48\nsys 0.02",
  "Flush      5108\nStraight  10200\nreal    0m0.52s\nuser    0m0.48s\nHands/sec  4998000",
  "Setup time: 12 ms\nFlush: 5108\nStraight: 10200\nFinished in 0.52 s",
])("%j passes whole", async (text) => {
  expect(await poker(text)).toMatchObject({ errors: [], problems: [], isPartial: false });
});

const SMALL = "Pair: 425\nTwo pair: 49\nTrips: 20";
const LARGE = "Pair: 4210\nTwo pair: 480\nTrips: 215";

test.each([
  [`=== 10000 hands ===\n${LARGE}\n=== 1000 hands ===\n${SMALL}`, [10_000, 1000]],
  [`n = 1000\n${SMALL}\nElapsed: 0.01\nn = 10000\n${LARGE}\nElapsed: 0.12`, [1000, 10_000]],
  [`${LARGE}\nDealt 10000 hands in 0.12 s\n${SMALL}\nDealt 1000 hands in 0.01 s`, [10_000, 1000]],
  [`Run 1\n${SMALL}\nTotal: 1000\nRun 2\n${LARGE}\nTotal: 10000`, [1000, 10_000]],
  [`Seed: 1\n${SMALL}\nSeed: 2\n${LARGE}`, [494, 4905]],
  ["Pair,84420,[42.21%]\nTwo pair,9531,[4.7655%]", [200_000]],
  ["Pair      84420  (0.42210)\nTwo pair   9531  (0.04766)", [200_000]],
  ["Pair,84420,share 42.21%\nTwo pair,9531,share 4.7655%", [200_000]],
])("%j is fair, with the sizes %j", async (text, sizes) => {
  const { status, tables } = await dealt(text);
  expect([status, ...tables.map(({ sample }) => sample?.hands)]).toEqual(["right", ...sizes]);
});

test("some rows of a tally of unknown size are tested against each other", async () => {
  expect(await dealt(LARGE)).toMatchObject({ status: "right", isPartial: true });
  expect(await dealt("Flush: 201\nPair: 42300")).toMatchObject({ status: "right", isPartial: true });
  expect((await dealt(LARGE.replace("215", "415"))).status).toBe("wrong");
  expect((await dealt("Flush: 201")).problems.join()).toContain("--total N");
  // With a round sum, these are all the hands.
  expect((await dealt("High card: 5095\nPair: 4425\nTwo pair: 480")).errors.map(({ rule }) => rule)).toContain("Flush");
});

const FIGURES = [
  { headings: ["Count", "Ways", "Computed", "Observed"], of: (count: number) => String(count) },
  { headings: ["Chance", "Mine", "Simulated"], of: (count: number) => `${((100 * count) / TOTAL).toFixed(4)}%` },
  { headings: ["Probability", "Value", "Expected"], of: (count: number) => (count / TOTAL).toFixed(7) },
  { headings: ["P", "Rate"], of: (count: number) => `rate ${(count / TOTAL).toFixed(7)}` },
  { headings: ["Odds", "How rare"], of: (count: number) => `1 in ${(TOTAL / count).toFixed(2)}` },
];
const joined = (rows: string[][], start: string, between: string, end = "") =>
  rows.map((row) => start + row.join(between) + end).join("\n");
const LAYOUTS: Record<string, (rows: string[][]) => string | Buffer> = {
  csv: (rows) => joined(rows, "", ","),
  tabs: (rows) => joined(rows, "", "\t"),
  markdown: (rows) => joined(rows, "| ", " | ", " |"),
  aligned: (rows) => rows.map((row) => row.map((cell) => cell.padEnd(18)).join("")).join("\n"),
  comment: (rows) => joined(rows, "// ", "   "),
  spaces: (rows) => joined(rows, "", " "),
  list: (rows) => rows.map(([name, ...cells]) => `- ${name}: ${cells.join(", ")}`).join("\n"),
  html: (rows) => `<table>${joined(rows, "<tr><td>", "<td>")}</table>`,
  latex: (rows) => `\\begin{tabular}{lrrr}\n${joined(rows, "", " & ", " \\\\").replaceAll("%", "\\%")}\n\\end{tabular}`,
  wiki: (rows) => `{|\n${joined(rows, "|-\n| ", " || ")}\n|}`,
  across: (rows) =>
    joined(
      rows[0].map((_, column) => rows.map((row) => row[column])),
      "",
      ",",
    ),
  workbook: (rows) => workbook({ Odds: rows }),
};

test("a wrong figure in any cell beside a hand's name never gives a plain pass", async () => {
  const column = fc
    .constantFrom(...FIGURES)
    .chain(({ headings, of }) => fc.constantFrom(...headings).map((heading) => ({ heading, of })));
  const tables = fc.record({
    hands: fc.subarray(Object.entries(COUNTS), { minLength: 1 }),
    columns: fc.uniqueArray(column, { minLength: 1, maxLength: 3, selector: ({ of }) => of }),
    layout: fc.constantFrom(...Object.keys(LAYOUTS)),
    hasHeader: fc.boolean(),
    followsRightTable: fc.boolean(),
    slip: fc.record({ row: fc.nat(8), column: fc.nat(2), factor: fc.constantFrom(0.5, 0.93, 1.3, 7) }),
  });
  let plainPasses = 0;
  const property = fc.asyncProperty(tables, async ({ hands, columns, layout, hasHeader, followsRightTable, slip }) => {
    const passesPlainly = async (factor: number) => {
      const rows = hands.map(([name, count], row) => [
        name,
        ...columns.map(({ of }, place) => {
          const isPlanted = row === slip.row % hands.length && place === slip.column % columns.length;
          return of(isPlanted ? Math.round(count * factor) : count);
        }),
      ]);
      const table = LAYOUTS[layout](hasHeader ? [["Hand", ...columns.map(({ heading }) => heading)], ...rows] : rows);
      const { status, isPartial } = await poker(
        followsRightTable && layout !== "workbook" ? `${RIGHT}\n${table.toString()}` : table,
      );
      return status === "right" && !isPartial;
    };
    plainPasses += Number(await passesPlainly(1));
    expect(await passesPlainly(slip.factor)).toBe(false);
  });
  await fc.assert(property, { seed: 20, numRuns: scaled(200) });
  expect(plainPasses).toBeGreaterThan(scaled(150));
});

test.each([
  "Flush,Straight,Full house\n5108,10200,3744\nagain,,\n5108,9999,3744",
  "Hand,Flush,Straight,Full house\nCount,5108,10200,3744\n\nCount,5108,9999,3744",
  "Flush  Straight  Full house\n5108   10200     3744\n\nagain\n5108   9999      3744",
  "Flush n=5108 p=0.00197\nStraight n=9999 p=0.00392\nFull house n=3744 p=0.00144",
])("the slip in %j is found", async (table) => {
  expect((await poker(table)).errors).toMatchObject([{ rule: "Straight", printed: "9999" }]);
});

test("CSV tells which files were only partly checked", async () => {
  const csvOf = async (table: string) =>
    [...renderChunks(checkOutput([{ ...(await poker(table)), problems: [] }]), "csv", false)].join("");
  expect(await csvOf("Hand,Count,Pays\nFlush,5108,6\nStraight,10200,4")).toMatch(/note,.?only partly checked.*Pays/);
  expect(await csvOf(RIGHT)).not.toContain("partly");
});
