import { parse } from "csv-parse/sync";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { oneIn, percent } from "../../../src/basics/figures.js";
import { csvChunks } from "../../../src/formats/write/csv.js";
import { jsonChunks } from "../../../src/formats/write/json.js";
import { markdownChunks } from "../../../src/formats/write/markdown.js";
import { passage, RowStream, tableOf } from "../../../src/formats/write/output.js";
import { terminalChunks } from "../../../src/formats/write/terminal.js";

const joined = (chunks: Iterable<string>) => [...chunks].join("");
const tableWith = (names: string[]) =>
  tableOf(names, [
    { heading: "Name", align: "left", cell: (name) => name },
    { heading: "N", cell: () => "1" },
  ]);

test("a CSV parser reads back any text that is no formula", () => {
  const cell = fc
    .string({ unit: fc.constantFrom("a", '"', ",", "\n", "\r", " ", "가", "=") })
    .map((text) => `x${text}`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell)), (rows) => {
      expect(parse(joined(csvChunks({ columns: ["a", "b"], rows })))).toEqual([["a", "b"], ...rows]);
    }),
    { seed: 1 },
  );
});

test("CSV escapes what a spreadsheet would run, and leaves plain numbers", () => {
  const rows = [["=1+1", "+A1", "-2+3", "@x", "\t=1", " =1", "-3.5", "+1e3", null]];
  expect(joined(csvChunks({ columns: ["x"], rows }))).toBe("x\n'=1+1,'+A1,'-2+3,'@x,'\t=1,' =1,-3.5,+1e3,\n");
});

test("streamed JSON parses to the same object, and carries no control characters", () => {
  const text = joined(
    jsonChunks({
      a: "\x1b\x9b",
      none: new RowStream([]),
      rows: new RowStream([[{ b: 1 }], [], [{ b: 2 }]]),
      c: { d: [] },
    }),
  );
  expect(JSON.parse(text)).toEqual({ a: "\x1b\x9b", none: [], rows: [{ b: 1 }, { b: 2 }], c: { d: [] } });
  expect(text).toMatch(/^[ -~\n]+$/);
});

test("users' text stays text in Markdown and in a terminal", () => {
  const blocks = [passage("title", "<b>\x1b[2J"), tableWith(["a|b\n*c*\u202e"])];
  expect(joined(markdownChunks(blocks))).toBe(
    "## \\<b\\>\\\\u001b\\[2J\n\n| Name | N |\n|---|--:|\n| a\\|b\\\\n\\*c\\*\\\\u202e | 1 |\n",
  );
  expect(joined(terminalChunks(blocks, false))).toMatch(/^[ -~\n─]+$/);
});

test("a long table lines up throughout, with wide and decomposed letters", () => {
  const names = Array.from({ length: 100 }, (_, row) => ["풀하우스".normalize("NFD"), "Flush", "同花"][row % 3]);
  const lines = joined(terminalChunks([tableWith(names)], false))
    .trimEnd()
    .split("\n");
  expect(lines.map((line) => stringWidth(line))).toEqual(Array(102).fill(11));
});

test.each([
  [0, undefined, "0%"],
  [20 / 376_992, undefined, "0.005305%"],
  [1e-15, undefined, "1.000e-13%"],
  [1e-7, 2, "0.00001%"],
  [1 - 1e-7, undefined, "99.99999%"],
  [1, undefined, "100%"],
])("%f prints as nothing or all only if it is", (share, decimals, text) => expect(percent(share, decimals)).toBe(text));

test("1 in N keeps four digits", () => {
  expect([1.9479, 508.8019, 649_740, null].map(oneIn)).toEqual(["1.948", "508.8", "649,740.0", "-"]);
});
