import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTable } from "../../../src/formats/read/read-table.js";
import { openWorkbook } from "../../../src/formats/read/workbook.js";
import { workbook, zip } from "../../support/workbook.js";

const limits = { row: 200_000, workbook: 200_000 };
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}.xlsx`, import.meta.url));
const rowsOf = (bytes: Uint8Array) => [...openWorkbook(bytes, limits).sheets[0].batches()].flat();
const cellsOf = (bytes: Uint8Array) => rowsOf(bytes).map(({ cells }) => cells);

test.each([
  ["chart-sheet", ['left out the chart sheet "Chart"']],
  ["hidden-sheet", ['left out the hidden sheet "old"']],
  ["zip64", []],
  ["far-empty-cells", []],
])("reads the table of %s.xlsx", async (name, remarks) => {
  const table = await readTable([fixture(name)], { limits });
  const rows = [...table.batches].flat();
  expect(rows[1].cells.slice(0, 2)).toEqual(["Straight flush", "20"]);
  expect(rows[0].cells.length).toBeLessThan(4);
  expect(table.remarks()).toEqual(remarks);
  expect(table.workbook?.sheets.map((sheet) => sheet.name)).toEqual(["Sheet"]);
});

test("shows errors in a workbook of several sheets, and formulas that have no value", () => {
  expect(cellsOf(fixture("error-cell-three-sheets")).flat()).toContain("#NAME?");
  expect(cellsOf(fixture("formulas-without-values"))[1]).toEqual(["Straight flush", "20", "=B2/SUM(B$2:B$9)"]);
  const zero = "<row><c><f>1/3</f><v>0</v></c></row>";
  expect(cellsOf(workbook({ A: zero }))).toEqual([["0"]]);
  expect(cellsOf(workbook({ A: zero }, {}, '<calcPr fullCalcOnLoad="1"/>'))).toEqual([["=1/3"]]);
});

const sharedStrings = `<sst><si><t/></si><si><r><t xml:space="preserve">Full </t></r><r><t>house</t></r>
  <rPh><t>フル</t></rPh></si></sst>`;
const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\\-mmm"/>
  <numFmt numFmtId="165" formatCode="[Red]0 &quot;hands&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`;

test.each([
  ['<c t="s"><v>1</v></c>', "Full house"],
  ['<x:c t="inlineStr"><x:is><x:t>R&amp;D_x000D_&#x2660;</x:t></x:is></x:c>', "R&D\r♠"],
  ['<c t="inlineStr"><is><t><![CDATA[a<b]]></t></is></c>', "a<b"],
  ['<c t="str"><f>A1</f><v>text</v></c>', "text"],
  ['<c t="str"><f>""</f><v></v></c>', ""],
  ['<c><f t="shared" si="0"/></c>', "=..."],
  ['<c t="e"><v>#DIV/0!</v></c>', "#DIV/0!"],
  ['<c t="b"><v>1</v></c>', "true"],
  ["<c><v>1.5E-3</v></c>", "0.0015"],
  ['<c s="1"><v>45481.5</v></c>', "2024-07-08T12:00:00"],
  ['<c s="2"><v>45481</v></c>', "2024-07-08"],
  ['<c s="3"><v>45481</v></c>', "45481"],
  ['<c t="d"><v>2024-07-08T00:00:00Z</v></c>', "2024-07-08"],
])("reads %s", (cell, text) => {
  const bytes = workbook({ A: `<x:row>${cell}<c><v>1</v></c></x:row>` }, { sharedStrings, styles });
  expect(cellsOf(bytes)).toEqual([[text, "1"]]);
});

test("counts days from 1904 where the workbook says so", () => {
  const bytes = workbook({ A: '<row><c s="2"><v>1</v></c></row>' }, { styles }, '<workbookPr date1904="1"/>');
  expect(cellsOf(bytes)).toEqual([["1904-01-02"]]);
});

test("keeps places, and takes no notice of empty cells however far away", () => {
  const rows = `<row r="3"><c r="B3"><v>1</v></c><c r="XFD3" s="1"/></row><row><c><v>2</v></c></row>
    <row r="1048576"><c r="A1048576" s="1"/></row>`;
  expect(rowsOf(workbook({ A: rows }))).toEqual([
    { line: 3, cells: ["", "1"], numeric: [false, true] },
    { line: 4, cells: ["2", ""], numeric: [true, false] },
  ]);
});

test("gives a long sheet in batches, under a limit of its own", () => {
  const bytes = workbook({ A: Array.from({ length: 6000 }, (_, index) => [index]) });
  expect(() => openWorkbook(bytes, limits)).toThrow(/unpacked, this workbook is larger/);
  const batches = [...openWorkbook(bytes, { ...limits, sheets: 1e6 }).sheets[0].batches()];
  expect(batches.length).toBeGreaterThan(10);
  expect(batches.flat().map(({ cells }) => Number(cells[0]))).toEqual([...Array(6000).keys()]);
});

/** With a field of the last file's entry in the directory changed. */
function tampered(offset: number) {
  const bytes = workbook({ A: [["x".repeat(1000)]] });
  bytes.writeUInt32LE(10, bytes.lastIndexOf("PK\x01\x02", undefined, "latin1") + offset);
  return bytes;
}

test.each([
  ["an understated size", tampered(24), /damaged/],
  ["a wrong checksum", tampered(16), /damaged/],
  ["broken XML", workbook({ A: "<row><c><v>1</v></row>" }), /damaged/],
  ["a missing shared text", workbook({ A: '<row><c t="s"><v>7</v></c></row>' }), /damaged/],
  ["far cells", workbook({ A: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(20) }), /too far/],
  ["an .ods file", zip([["content.xml", "<a/>"]]), /OpenDocument/],
  ["another archive", zip([["hands.csv", "a,b"]]), /not an .xlsx workbook/],
])("refuses %s", (_, bytes, message) => {
  expect(() => rowsOf(bytes)).toThrow(message);
});
