import { crc32, deflateRawSync } from "node:zlib";

type Cells = (string | number | null)[][];

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** The least that makes an .xlsx file. A sheet is its cells or the XML of its rows; `parts` are such as "styles". */
export function workbook(sheets: Record<string, Cells | string>, parts: Record<string, string> = {}, settings = "") {
  const names = Object.keys(sheets);
  const list = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`);
  const links = names.map(
    (_, index) => `<Relationship Id="s${index}" Type="${RELATIONS}/worksheet" Target="worksheets/s${index}.xml"/>`,
  );
  for (const kind of Object.keys(parts)) {
    links.push(`<Relationship Id="${kind}" Type="${RELATIONS}/${kind}" Target="/xl/${kind}.xml"/>`);
  }
  return zip([
    ...Object.entries(parts).map(([kind, xml]) => [`xl/${kind}.xml`, xml]),
    [
      "xl/workbook.xml",
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${list.join("")}</sheets>${settings}</workbook>`,
    ],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ...names.map((name, index) => [`xl/worksheets/s${index}.xml`, sheetXml(sheets[name])]),
  ]);
}

function sheetXml(rows: Cells | string) {
  if (typeof rows === "string") return `<x:worksheet xmlns:x="main"><x:sheetData>${rows}</x:sheetData></x:worksheet>`;
  const cell = (value: string | number | null, at: string) => {
    if (value === null) return "";
    if (value === "#REF!") return `<c r="${at}" t="e"><f>Z9</f><v>${value}</v></c>`;
    return typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const lines = rows.map(
    (row, index) =>
      `<row r="${index + 1}">${row.map((value, column) => cell(value, "ABCDEFGH"[column] + (index + 1))).join("")}</row>`,
  );
  return `<worksheet ${MAIN}><sheetData>${lines.join("")}</sheetData></worksheet>`;
}

export function zip(files: string[][]) {
  const record = (size: number, fields: Record<number, number>) => {
    const bytes = Buffer.alloc(size + 2);
    for (const [offset, value] of Object.entries(fields)) bytes.writeUInt32LE(value, Number(offset));
    return bytes.subarray(0, size);
  };
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, text] of files) {
    const [packed, size] = [deflateRawSync(text), Buffer.byteLength(text)];
    const entry = record(46, {
      0: 0x02014b50,
      10: 8,
      16: crc32(Buffer.from(text)),
      20: packed.length,
      24: size,
      28: name.length,
      42: body.length,
    });
    const header = record(30, { 0: 0x04034b50, 8: 8, 18: packed.length, 22: size, 26: name.length });
    directory = Buffer.concat([directory, entry, Buffer.from(name)]);
    body = Buffer.concat([body, header, Buffer.from(name), packed]);
  }
  const end = record(22, { 0: 0x06054b50, 8: files.length * 0x10001, 12: directory.length, 16: body.length });
  return Buffer.concat([body, directory, end]);
}
