import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readTable } from "../../../src/formats/read/read-table.js";
import { workbook } from "../../support/workbook.js";

const limits = { row: 50_000, workbook: 50_000 };

async function rowsOf(input: string | Buffer, { size = 1 << 16, encoding = undefined as string | undefined } = {}) {
  const bytes = Buffer.from(input);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
  return [...(await readTable(chunks, { limits, encoding })).batches].flat();
}
const cellsOf = async (...args: Parameters<typeof rowsOf>) => (await rowsOf(...args)).map(({ cells }) => cells);

test.each([
  'Hand,Count\nFull house,"3,744"\n',
  "Hand;Count\r\n;\r\nFull house;3,744",
  "```csv\nHand;Count\nFull house;3,744\n```\n",
  "sep=;\nHand;Count\nFull house;3,744",
  "Hand\tCount\rFull house\t3,744\r",
  "Hand\t\tCount\nFull house\t3,744\n",
  "| Hand | Count |\n|---|--:|\n| **Full house** | 3,744 |\n",
  "┌──┬──┐\n│ Hand │ Count │\n├──┼──┤\n│ Full house │ 3,744 │\n",
  "Hand        Count\nFull house  3,744\n",
])("finds the layout of %j", async (text) => {
  expect(await cellsOf(text)).toEqual([
    ["Hand", "Count"],
    ["Full house", "3,744"],
  ]);
});

test("keeps an aligned cell in its column when its neighbour is empty", async () => {
  expect((await cellsOf("Flush   5108   0.2%\nQuads    624   0.1%\nTotal          100%\n"))[2]).toEqual([
    "Total",
    "",
    "100%",
  ]);
});

test.each([
  ["utf8", "풀하우스"],
  ["utf16le", "풀하우스"],
  ["utf16be", "葫蘆"],
  ["cp949", "풀하우스"],
  ["big5", "同花順 四條"],
  ["big5", "姓名"],
  ["windows-1252", "20 °C Ärger"],
  ["windows-1252", "Häufigkeit × größe"],
  ["windows-1252", "13 × 48 £5"],
  ["cp949", "♠"],
  ["cp949", "똠방각하"],
  ["shift_jis", "稲妻 対抗呪文"],
  ["shift_jis", "ピカチュウ"],
  ["windows-1251", "Остров"],
  ["windows-1252", "José AÇÃO"],
  ...["«é»", "« à »", "äöüß", "—— ••", "l’île", "¼½ µ", "×××× José", "“É um –\u00a05"].map((word) => [
    "windows-1252",
    word,
  ]),
  ["big5", "鐵支 堃"],
  ["cp949", "풀하우스 스트레이트 金"],
  ["gbk", "海岛 山脉 树林 沼泽 闪电击"],
  ["shift_jis", "ピカチュウex ハイパーボール ネストボール"],
  ["windows-1251", "Гора Лес"],
])("detects %s, also far down the file and in small pieces", async (encoding, word) => {
  const bytes = iconv.encode(`${"a,1\n".repeat(9000)}${word},2\n`, encoding);
  expect((await rowsOf(bytes, { size: 1001 })).at(-1)).toEqual({ line: 9001, cells: [word, "2"] });
});

test.each([500, 3000])("leaves out a comment of %i rows that crosses batches and chunks", async (count) => {
  const rows = (cell: string, length: number) => `| ${cell} | 1 |\n`.repeat(length);
  const text = `| a | b |\n|---|---|\n${rows("in", 400)}<!--\n${rows("out", count)}-->\n${rows("in", 1)}`;
  expect(await cellsOf(text, { size: 5000 })).toEqual([["a", "b"], ...Array(401).fill(["in", "1"])]);
});

test("takes a named encoding", async () => {
  expect(await cellsOf(iconv.encode("顺子,1\n", "gbk"), { encoding: "gbk" })).toEqual([["顺子", "1"]]);
});

test("reads back any quoted cells, wherever the pieces are cut", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", ",", '"', "\n", " ", ";", "가") }).map((text) => `x${text}`);
  const property = fc.asyncProperty(
    fc.array(fc.tuple(cell, cell)),
    fc.integer({ min: 1, max: 9 }),
    async (rows, size) => {
      const text = rows.map((row) => row.map((value) => `"${value.replaceAll('"', '""')}"`).join()).join("\r\n");
      expect(await cellsOf(`a,b\r\n${text}`, { size })).toEqual([["a", "b"], ...rows]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("reads a workbook's main sheet", async () => {
  const rows = await rowsOf(
    workbook({ Cover: [["Odds"]], Data: [["Hand", "P"], [], ["Flush", 0.0019700000000000004]] }),
  );
  expect(rows.at(-1)).toEqual({ line: 3, cells: ["Flush", "0.00197"], numeric: [false, true] });
});

test.each([
  ["x".repeat(60_000), /line 1: longer than the limit/],
  [workbook({ Big: [["x".repeat(60_000)]] }), /unpacked/],
  ["Hand,Count\nFull house,3744\0\n", /has a NUL character/],
  [Buffer.from("PK\x03\x04 broken"), /not an .xlsx workbook/],
  [Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), /old .xls/],
])("refuses bad input %#", async (input, message) => {
  await expect(rowsOf(input)).rejects.toThrow(message);
});
