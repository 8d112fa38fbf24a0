import { inflateRawSync } from "node:zlib";
import { errorCode, InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const DIRECTORY_ENTRY = 0x02014b50;

/**
 * The files inside a workbook. Refuses one that would outgrow `limit` in memory, before the library that has no such limit sees it.
 * The parts are really unpacked, since an archive can understate their sizes.
 */
export function unpackedParts(zip: Buffer, limit: number): string[] {
  const parts: string[] = [];
  const tooLarge = new InputError(`unpacked, this workbook is larger than the limit of ${grouped(limit)} bytes`);
  let room = limit;
  let entry = zip.readUInt32LE(zip.lastIndexOf(END_OF_DIRECTORY) + 16);
  while (zip.readUInt32LE(entry) === DIRECTORY_ENTRY) {
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    let part = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    try {
      if (zip.readUInt16LE(entry + 10) !== 0) part = inflateRawSync(part, { maxOutputLength: room + 1 });
    } catch (error) {
      throw errorCode(error) === "ERR_BUFFER_TOO_LARGE" ? tooLarge : error;
    }
    room -= part.length;
    if (room < 0) throw tooLarge;
    parts.push(part.toString("latin1"));
    if (cellArea(parts.at(-1)!) > limit) {
      throw new InputError("a sheet has cells too far from its corner; delete them, or save it as CSV");
    }
    entry += 46 + zip.readUInt16LE(entry + 28) + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
  return parts;
}

/** The library fills the whole rectangle from A1 to the farthest cell. */
function cellArea(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, number] of xml.matchAll(/\sr=["']([A-Z]{0,7})(\d{1,15})["']/g)) {
    [rows, columns] = [Math.max(rows, Number(number)), Math.max(columns, columnNumber(letters))];
  }
  return rows * columns;
}

/** A is 1, and AA is 27. */
export function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = 26 * number + letter.charCodeAt(0) - 64;
  return number;
}
