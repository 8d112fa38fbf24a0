import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { joinedBytes, latin1 } from "./bytes.js";
import { Decoder } from "./decode.js";
import { lineBatches, peek } from "./lines.js";
import { type RowBatches, textRows } from "./text-rows.js";
import type { Workbook, WorkbookLimits } from "./workbook.js";

export interface ReadOptions {
  /** From `encodingNamed`. Default: detected. */
  encoding?: string;
  /** `row` is the most characters in one row of a text. */
  limits: { row: number } & WorkbookLimits;
}

export interface TableStream extends RowBatches {
  /** All the sheets, if this is a workbook. `batches` and `remarks` are about its main one. */
  workbook?: Workbook;
}

/** Files that people take for tables, by their first bytes. */
const UNREADABLE = new Map([
  ["\xd0\xcf\x11\xe0", "an old .xls workbook, or one with a password"],
  ["%PDF", "a PDF file"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["\x1f\x8b", "a compressed file"],
]);

/** Reads any tabular file from its bytes. The content decides the format, never the name. */
export async function readTable(source: Iterable<Uint8Array>, { encoding, limits }: ReadOptions): Promise<TableStream> {
  let seen = 0;
  const [head, chunks] = peek(source, ({ length }) => (seen += length) >= 4);
  const start = latin1(joinedBytes(head).subarray(0, 4));
  for (const [mark, what] of UNREADABLE) {
    if (start.startsWith(mark)) throw new InputError(`this is ${what}; save the table as .xlsx or CSV`);
  }
  if (start === "PK\x03\x04") {
    const { mainSheet, openWorkbook } = await import("./workbook.js");
    const workbook = openWorkbook(workbookBytes(chunks, limits.workbook), limits);
    const { batches, remarks } = mainSheet(workbook);
    return { layout: { kind: "workbook" }, batches, remarks: () => remarks, workbook };
  }
  const decoder = new Decoder(encoding);
  const text = textRows(lineBatches(decoder.decode(chunks), limits.row), limits.row);
  return { ...text, remarks: () => [...decoder.remarks(), ...text.remarks()] };
}

function workbookBytes(chunks: Iterable<Uint8Array>, limit: number): Uint8Array {
  let size = 0;
  const [parts] = peek(chunks, ({ length }) => (size += length) > limit);
  if (size > limit) throw new InputError(`this workbook is larger than the limit of ${grouped(limit)} bytes`);
  return joinedBytes(parts);
}
