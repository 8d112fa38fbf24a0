// A cell's number format can change what its number means: 45481 may be a date, and 0.2 may be shown as 0.2%.

import { readXml } from "./xml.js";
import type { ZipEntry } from "./zip.js";

/** The numbers of the built-in formats for dates and times, the East Asian ones included. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
];

export interface NumberFormat {
  isDate: boolean;
  /** The text on either side of the number, where that belongs to the figure: "1 in ", or a "%" that does not scale. */
  prefix: string;
  suffix: string;
}

export const GENERAL: NumberFormat = { isDate: false, prefix: "", suffix: "" };

/** The format of each cell style. */
export function numberFormats(part: ZipEntry): NumberFormat[] {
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
  const custom = new Map([...codes].map(([format, code]) => [format, parseFormat(code)]));
  return formats.map(
    (format) =>
      custom.get(format) ?? {
        ...GENERAL,
        isDate: DATE_FORMATS.some(([first, last]) => format >= first && format <= last),
      },
  );
}

/** `d-mmm` is a date, and `0.0"%"` has a suffix. `0.0%`, `0 "hands"` and `[Red]0.0` show the stored number. */
function parseFormat(code: string): NumberFormat {
  const tokens: string[] = code.match(/"[^"]*"|[\\_*].|\[[^[\]]*\]|General|./gi) ?? [];
  if (tokens.some((token) => /^[dmyhs]$/i.test(token))) return { ...GENERAL, isDate: true };
  const isDigits = (token: string): boolean => /^(?:[0#?]|General)$/i.test(token);
  // Semicolons part the sections for positive numbers, negative ones and zero.
  const first = tokens.findIndex(isDigits);
  const before = tokens.slice(tokens.lastIndexOf(";", first) + 1, first);
  const section = tokens.slice(first, [...tokens, ";"].indexOf(";", first));
  const after = section.slice(section.findLastIndex(isDigits) + 1);
  const [prefix, suffix] = [before, after].map((part) => part.map(literalText).join(""));
  const isFigure = first >= 0 && !tokens.includes("%") && /[%％‰]|per ?cent|\b1\b/i.test(`${prefix} ${suffix}`);
  return isFigure ? { isDate: false, prefix, suffix } : GENERAL;
}

function literalText(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith("\\")) return token.slice(1);
  return /^[ :1％‰]$/.test(token) ? token : "";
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
