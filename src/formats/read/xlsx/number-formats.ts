// A workbook holds a date as a number of days. Only the cell's style tells the two apart.

import { readXml } from "./xml.js";
import type { ZipEntry } from "./zip.js";

/** The numbers of the built-in formats for dates and times, the East Asian ones included. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
];

/** For each cell style, whether it shows a date or a time. */
export function dateStyles(part: ZipEntry): boolean[] {
  const codes = new Map<number, string>();
  const formats: number[] = [];
  let list = "";
  readXml(part, {
    open(name, { numFmtId, formatCode = "" }) {
      if (name === "numFmt" && list === "numFmts") codes.set(Number(numFmtId), formatCode);
      else if (name === "xf" && list === "cellXfs") formats.push(Number(numFmtId));
      else if (name === "numFmts" || name === "cellXfs") list = name;
    },
    close(name) {
      if (name === list) list = "";
    },
  });
  const custom = new Map([...codes].map(([format, code]) => [format, showsDate(code)]));
  return formats.map(
    (format) => custom.get(format) ?? DATE_FORMATS.some(([first, last]) => format >= first && format <= last),
  );
}

/** `d-mmm` does; `0 "hands"` and `[Red]0.0` do not. */
function showsDate(code: string): boolean {
  return /[dmyhs]/i.test(code.replace(/"[^"]*"|[\\_*].|\[[^[\]]*\]/g, ""));
}

const DAY_MILLISECONDS = 86_400_000;

/** Such as 2024-07-08, with the time if it has one. Undefined for a number that is no date. */
export function dateText(days: number, startsIn1904: boolean): string | undefined {
  // Spreadsheets count a 29 February 1900, which never was.
  const start = startsIn1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days >= 1 && days < 60 ? 31 : 30);
  const date = new Date(start + Math.round(days * DAY_MILLISECONDS));
  return Number.isNaN(date.getTime()) ? undefined : shortDate(date.toISOString());
}

export function shortDate(iso: string): string {
  return iso.replace(/(?:T00:00:00)?(?:\.000)?Z?$/, "");
}
