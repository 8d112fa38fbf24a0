import { InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { joinedBytes, latin1 } from "./bytes.js";
import { Decoder } from "./decode.js";
import type { Layout } from "./layout.js";
import { peek } from "./lines.js";
import type { Row } from "./row.js";
import { textRows } from "./text-rows.js";

export interface ReadOptions {
  /** From `encodingNamed`. Default: detected. */
  encoding?: string;
  /** The most that is held in memory at once: one row of a text, or a whole workbook, unpacked. */
  limits: { row: number; workbook: number };
}

export interface Tabular {
  layout: Layout;
  /** Can be read once. Text is read as the batches are asked for. */
  batches: Iterable<Row[]>;
  /** The choices made so far that the user should hear of. */
  remarks(): string[];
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
export async function readTable(source: Iterable<Uint8Array>, { encoding, limits }: ReadOptions): Promise<Tabular> {
  let seen = 0;
  const [head, chunks] = peek(source, ({ length }) => (seen += length) >= 4);
  const start = latin1(joinedBytes(head).subarray(0, 4));
  for (const [mark, what] of UNREADABLE) {
    if (start.startsWith(mark)) throw new InputError(`this is ${what}; save the table as .xlsx or CSV`);
  }
  if (start === "PK\x03\x04") {
    const { workbookRows } = await import("./workbook.js");
    const { rows, remarks } = await workbookRows(whole(chunks, limits.workbook), limits.workbook);
    return { layout: { kind: "workbook" }, batches: [rows], remarks: () => remarks };
  }
  const decoder = new Decoder(encoding);
  return {
    ...textRows(decoder.decode(chunks), limits.row),
    remarks: () => (decoder.guess ? [`read as ${decoder.guess}; if that is wrong, give --encoding`] : []),
  };
}

function whole(chunks: Iterable<Uint8Array>, limit: number): Buffer {
  let size = 0;
  const [parts] = peek(chunks, ({ length }) => (size += length) > limit);
  if (size > limit) throw new InputError(`this workbook is larger than the limit of ${grouped(limit)} bytes`);
  return Buffer.concat(parts);
}
