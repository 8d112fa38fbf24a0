import { expect, test } from "vitest";
import { readTable } from "../../../src/formats/read/read-table.js";

async function read(lines: string[]) {
  const table = await readTable([Buffer.from(lines.join("\n"))], { limits: { row: 1000, workbook: 0 } });
  return { rows: [...table.batches].flat(), remarks: table.remarks() };
}

test.each([
  ["a later quoted word", 'Full house,3744,"boat', "Flush,9999,", 'Straight,10200,a "run"'],
  ["no closing quote", 'Full house,3744,"boat', "Flush,9999,", "Straight,10200,"],
  ["an inch mark", 'Full house,3744,"boat', "Flush,9999,", 'Straight,10200,5"'],
  ["an inch mark in the next line", 'Full house,3744,"boat', 'Flush,9999,5"', "Straight,10200,"],
  ["ditto marks", 'Full house,3744,"', 'Flush,9999,"', "Straight,10200,x"],
  ["ditto marks among words", 'Full house,",rare', 'Flush,",rare', "Straight,some,x"],
  ["ditto marks side by side", 'Full house,","', "Flush,9999,a", "Straight,10200,b"],
  ["quotes in the first column", '"Full house,3744,a', "Flush,9999,b", 'Straight",10200,c'],
  ["more than a row may hold", 'Full house,3744,"boat', ...Array(200).fill("Flush,9999,")],
])("a stray quote swallows no row: %s", async (_, ...body) => {
  const lines = ["Hand,Count,Note", ...body];
  const { rows, remarks } = await read(lines);
  expect(rows).toEqual(lines.map((line, index) => ({ line: index + 1, cells: line.split(",") })));
  expect(remarks).toEqual([expect.stringMatching(/^line 2.*read as an ordinary character/)]);
});

test("the line that gives a stray quote away keeps its own quoted cells", async () => {
  const { rows } = await read(["Hand,Count,Note", 'Full house,3744,"boat', 'Flush,"5,108","two', 'lines"']);
  expect(rows.at(-1)).toEqual({ line: 3, cells: ["Flush", "5,108", "two\nlines"] });
});

test("a note of several lines stays one cell, with a remark if a line of it could be a row", async () => {
  const plain = await read(["Hand,Count,Note", 'Flush,5108,"five cards,', 'of 1 suit"']);
  expect(plain).toMatchObject({ rows: [{}, { cells: ["Flush", "5108", "five cards,\nof 1 suit"] }], remarks: [] });
  const doubtful = await read(["hand,note", 'As Ks Qs Js Ts,"wow', 'Ah Kh Qh Jh Th,again"']);
  expect(doubtful.remarks).toEqual([expect.stringMatching(/^line 2: a quoted cell .* takes in the next line/)]);
});
