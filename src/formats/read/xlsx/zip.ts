// The directory of a zip archive, as PKWARE's APPNOTE describes it. fflate only inflates here: its own readers either
// hold a whole sheet in memory or guess where it ends, and neither checks its CRC, so a flipped bit can change a digit.

import { Inflate } from "fflate";
import { InputError } from "../../../basics/errors.js";

export interface ZipEntry {
  /** Unpacked, in bytes. `chunks` never gives more. */
  size: number;
  chunks(): Generator<Uint8Array>;
}

export function damaged(): InputError {
  return new InputError("this is not an .xlsx workbook, or it is damaged; save it as .xlsx or CSV");
}

const END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
/** A size or offset with this value stands in the entry's zip64 field instead. */
const SEE_ZIP64 = 0xffffffff;
/** Deflate packs at most about 1,000 to 1, so one step never unpacks to more than some megabytes. */
const STEP_BYTES = 1 << 13;

/** The files of an archive, by their paths in lower case. */
export function zipEntries(zip: Uint8Array): Map<string, ZipEntry> {
  const numberAt = (place: number, length: number): number => {
    if (place < 0 || place + length > zip.length) throw damaged();
    let value = 0;
    for (let index = length - 1; index >= 0; index--) value = 256 * value + zip[place + index];
    return value;
  };
  let end = zip.length - 22;
  while (numberAt(end, 4) !== END) end--;
  const isZip64 = end >= 20 && numberAt(end - 20, 4) === ZIP64_LOCATOR;
  let entry = isZip64 ? numberAt(numberAt(end - 12, 8) + 48, 8) : numberAt(end + 16, 4);

  const entries = new Map<string, ZipEntry>();
  while (numberAt(entry, 4) === DIRECTORY_ENTRY) {
    const fields = entry + 46 + numberAt(entry + 28, 2);
    const fieldsEnd = fields + numberAt(entry + 30, 2);
    let field = fields;
    while (field + 4 <= fieldsEnd && numberAt(field, 2) !== 1) field += 4 + numberAt(field + 2, 2);
    let wide = field - 4;
    const [size, packedSize, header] = [24, 20, 42]
      .map((offset) => numberAt(entry + offset, 4))
      .map((value) => (value === SEE_ZIP64 ? numberAt((wide += 8), 8) : value));
    const [isDeflated, checksum] = [numberAt(entry + 10, 2) !== 0, numberAt(entry + 16, 4)];
    const start = header + 30 + numberAt(header + 26, 2) + numberAt(header + 28, 2);
    const packed = zip.subarray(start, start + packedSize);
    const path = new TextDecoder().decode(zip.subarray(entry + 46, fields));
    entries.set(path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase(), {
      size,
      chunks: () => verified(isDeflated ? inflated(packed) : stepsOf(packed), size, checksum),
    });
    entry = fieldsEnd + numberAt(entry + 32, 2);
  }
  return entries;
}

function* stepsOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += STEP_BYTES) yield bytes.subarray(start, start + STEP_BYTES);
}

function* inflated(packed: Uint8Array): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const inflater = new Inflate((chunk) => ready.push(chunk));
  let left = packed.length;
  for (const step of stepsOf(packed)) {
    try {
      inflater.push(step, (left -= step.length) === 0);
    } catch {
      throw damaged();
    }
    yield* ready.splice(0);
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** The CRC-32 of some bytes, going on from that of the bytes before them. */
export function crc32(bytes: Uint8Array, before = 0): number {
  let crc = ~before;
  for (let index = 0; index < bytes.length; index++) crc = CRC_TABLE[(crc ^ bytes[index]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** An archive can understate a size to get past a limit, and a changed bit can be a changed digit. */
function* verified(chunks: Iterable<Uint8Array>, size: number, checksum: number): Generator<Uint8Array> {
  let [seen, crc] = [0, 0];
  for (const chunk of chunks) {
    [seen, crc] = [seen + chunk.length, crc32(chunk, crc)];
    if (seen > size || (seen === size && crc !== checksum)) throw damaged();
    yield chunk;
  }
  if (seen < size) throw damaged();
}
