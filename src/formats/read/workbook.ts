import { InputError } from "../../basics/errors.js";
import { grouped, listed, quoted } from "../../basics/words.js";
import type { Row } from "./row.js";
import { manifestOf } from "./xlsx/manifest.js";
import { numberFormats } from "./xlsx/number-formats.js";
import { type SheetContext, sheetRows } from "./xlsx/sheet-rows.js";
import { sharedStrings } from "./xlsx/strings.js";
import { damaged, type ZipEntry, zipEntries } from "./xlsx/zip.js";

export interface Worksheet {
  name: string;
  /**
   * Unpacked as the batches are asked for, and from the start at each call. An error cell is its text, such as #NAME?.
   * A formula without a stored value is its text too, from the "=" on.
   */
  batches(): Iterable<Row[]>;
}

export interface Workbook {
  /** The visible sheets of cells in the order of their tabs, empty ones too. */
  sheets: Worksheet[];
  /** Names the hidden sheets and the charts, which are passed over. */
  remarks: string[];
}

/** In bytes, unpacked. */
export interface WorkbookLimits {
  /** For what is held in memory: the shared texts and the styles. Without `sheets`, those count as well. */
  workbook: number;
  /** For the sheets together, where the caller does not keep their rows. */
  sheets?: number;
}

/** An .xlsx file. Load this module with `await import`: its libraries take a while. */
export function openWorkbook(bytes: Uint8Array, limits: WorkbookLimits): Workbook {
  const entries = zipEntries(bytes);
  if (entries.has("content.xml")) throw new InputError("this is an OpenDocument file; save the table as .xlsx or CSV");
  const tooLarge = (limit: number): string =>
    `unpacked, this workbook is larger than the limit of ${grouped(limit)} bytes`;
  const countHeld = limitedCounter(limits.workbook, tooLarge(limits.workbook));
  const countStreamed =
    limits.sheets === undefined ? countHeld : limitedCounter(limits.sheets, tooLarge(limits.sheets));
  const partAt = (path: string | undefined, count = countHeld): ZipEntry | undefined => {
    const part = path === undefined ? undefined : entries.get(path);
    count(part?.size ?? 0);
    return part;
  };

  const { sheets, stringsPath, stylesPath, startsIn1904, isUncalculated } = manifestOf(partAt);
  const visible = sheets.filter(({ kind, isHidden }) => kind === "worksheet" && !isHidden);
  const parts = visible.map(({ path }) => partAt(path, countStreamed));
  const [strings, styles] = [partAt(stringsPath), partAt(stylesPath)];
  const context: SheetContext = {
    strings: strings ? sharedStrings(strings) : [],
    formats: styles ? numberFormats(styles) : [],
    startsIn1904,
    isUncalculated,
    isStreamed: limits.sheets !== undefined,
    countGaps: limitedCounter(
      limits.workbook,
      "a sheet has cells too far from its corner; delete them, or save it as CSV",
    ),
  };
  const skipped = sheets
    .filter(({ kind, isHidden }) => kind !== "worksheet" || isHidden)
    .map(
      ({ name, kind, isHidden }) => `the ${isHidden ? "hidden" : kind.replace(/sheet$/i, "")} sheet ${quoted(name)}`,
    );
  return {
    sheets: parts.map((part, index) => {
      if (!part) throw damaged();
      return { name: visible[index].name, batches: () => sheetRows(part, context) };
    }),
    remarks: skipped.length > 0 ? [`left out ${listed(skipped)}`] : [],
  };
}

/** A function that adds up what it is given, and refuses once that is past the limit. */
function limitedCounter(limit: number, refusal: string): (amount: number) => void {
  let total = 0;
  return (amount) => {
    if ((total += amount) > limit) throw new InputError(refusal);
  };
}

/** A sheet with fewer rows may be only a cover. */
const COVER_ROWS = 5;

/** For a reader of one table: the first sheet with five rows or more, or else the longest. */
export function mainSheet({ sheets, remarks }: Workbook): { batches: Iterable<Row[]>; remarks: string[] } {
  const filled = sheets
    .map((sheet) => {
      const [first = []] = sheet.batches();
      return { sheet, rows: Math.min(first.length, COVER_ROWS) };
    })
    .filter(({ rows }) => rows > 0);
  if (filled.length === 0) return { batches: [], remarks };
  const main = filled.reduce((best, next) => (next.rows > best.rows ? next : best)).sheet;
  const others = filled.filter(({ sheet }) => sheet !== main).map(({ sheet }) => quoted(sheet.name));
  const choice = others.length > 0 ? [`read the sheet ${quoted(main.name)}, and left out ${listed(others)}`] : [];
  return { batches: main.batches(), remarks: [...choice, ...remarks] };
}
