import { InputError } from "../../basics/errors.js";
import { listed, quoted } from "../../basics/words.js";
import { requireNow } from "../../host/node/require.js";
import type { Row } from "./row.js";
import { columnNumber, unpackedParts } from "./workbook-parts.js";

interface Sheet {
  sheet: string;
  data: unknown[][];
}

/** The rows of an .xlsx file's main sheet: the first with five rows or more, which passes over a cover, or the longest. */
export async function workbookRows(bytes: Buffer, limit: number): Promise<{ rows: Row[]; remarks: string[] }> {
  const sheets = (await readSheets(bytes, limit))
    .map(({ sheet, data }) => ({ name: quoted(sheet), rows: rowsOf(data) }))
    .filter(({ rows }) => rows.length > 0);
  const largest = sheets.reduce((most, { rows }) => Math.max(most, rows.length), 0);
  const main = sheets.find(({ rows }) => rows.length >= Math.min(5, largest));
  const others = sheets.filter((sheet) => sheet !== main).map(({ name }) => name);
  return {
    rows: main?.rows ?? [],
    remarks: main && others.length > 0 ? [`read the sheet ${main.name}, and left out ${listed(others)}`] : [],
  };
}

async function readSheets(bytes: Buffer, limit: number): Promise<Sheet[]> {
  try {
    const parts = unpackedParts(bytes, limit);
    const library = requireNow("read-excel-file/node") as Reader | { default: Reader };
    const sheets = await (typeof library === "function" ? library : library.default)(bytes);
    if (sheets.length === 1) for (const xml of parts) restoreErrors(sheets[0].data, xml);
    return sheets;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("this is not an .xlsx workbook, or it is damaged; save it as .xlsx or CSV");
  }
}

/** The library reads an error such as #REF! as an empty cell, which would hide it. */
function restoreErrors(data: unknown[][], xml: string): void {
  const errorCell = /<c r="([A-Z]+)(\d+)"[^<>]{0,80} t="e"[^<>]*>(?:<f[^<>]*>(?:[^<>]*<\/f>)?)?<v>([^<]+)/g;
  for (const [, letters, number, error] of xml.matchAll(errorCell)) {
    const row = data[Number(number) - 1] as unknown[] | undefined;
    if (row) row[columnNumber(letters) - 1] = error;
  }
}

type Reader = (bytes: Buffer) => Promise<Sheet[]>;

function rowsOf(data: unknown[][]): Row[] {
  return data.flatMap((values, index) => {
    const cells = Array.from(values, cellText);
    const numeric = values.map((value) => typeof value === "number");
    return cells.some(Boolean) ? { line: index + 1, cells, numeric } : [];
  });
}

function cellText(value: unknown): string {
  // A spreadsheet shows 15 digits; the rest is the noise that turns 0.197% into 0.0019700000000000004.
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00.000Z$|\.000Z$|Z$/, "") ?? "";
  return typeof value === "string" || typeof value === "boolean" ? String(value).trim() : "";
}
