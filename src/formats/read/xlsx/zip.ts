// The directory of a zip archive, as PKWARE's APPNOTE describes it. fflate's own readers either hold a whole sheet in
// memory or guess where it ends, and neither checks its CRC, so a flipped bit could change a digit. zip.js does both, but only
// asynchronously, and rows are read as a synchronous writer asks for them.

import { Inflate, ZipPassThrough } from "fflate";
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
/** Deflate packs at most about 1,000 to 1, so one slice never unpacks to more than some megabytes. */
const SLICE_BYTES = 1 << 13;

/** The files of an archive, by their paths in lower case. */
export function zipEntries(zip: Uint8Array): Map<string, ZipEntry> {
  const numberAt = (offset: number, length: number): number => {
    if (offset < 0 || offset + length > zip.length) throw damaged();
    let value = 0;
    for (let index = length - 1; index >= 0; index--) value = 256 * value + zip[offset + index];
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
    let zip64Offset = field - 4;
    const [size, packedSize, header] = [24, 20, 42]
      .map((offset) => numberAt(entry + offset, 4))
      .map((value) => (value === SEE_ZIP64 ? numberAt((zip64Offset += 8), 8) : value));
    const [isDeflated, checksum] = [numberAt(entry + 10, 2) !== 0, numberAt(entry + 16, 4)];
    const start = header + 30 + numberAt(header + 26, 2) + numberAt(header + 28, 2);
    const packed = zip.subarray(start, start + packedSize);
    const path = new TextDecoder().decode(zip.subarray(entry + 46, fields));
    entries.set(path.replaceAll("\\", "/").replace(/^\//, "").toLowerCase(), {
      size,
      chunks: () => verified(isDeflated ? inflated(packed) : slicesOf(packed), size, checksum),
    });
    entry = fieldsEnd + numberAt(entry + 32, 2);
  }
  return entries;
}

function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) yield bytes.subarray(start, start + SLICE_BYTES);
}

function* inflated(packed: Uint8Array): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const inflater = new Inflate((chunk) => ready.push(chunk));
  let left = packed.length;
  for (const slice of slicesOf(packed)) {
    try {
      inflater.push(slice, (left -= slice.length) === 0);
    } catch {
      throw damaged();
    }
    yield* ready.splice(0);
  }
}

/** An archive can understate a size to get past a limit, and a changed bit can be a changed digit. */
function* verified(chunks: Iterable<Uint8Array>, size: number, checksum: number): Generator<Uint8Array> {
  // fflate offers its CRC-32 only as part of a file that is being zipped. It is known after the last push.
  const file = new ZipPassThrough("");
  file.ondata = () => {};
  let seen = 0;
  for (const chunk of chunks) {
    seen += chunk.length;
    file.push(chunk, seen === size);
    if (seen > size || (seen === size && file.crc >>> 0 !== checksum)) throw damaged();
    yield chunk;
  }
  if (seen < size) throw damaged();
}
