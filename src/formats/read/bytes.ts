import { sum } from "../../basics/combinatorics.js";

export function joinedBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(sum(chunks.map(({ length }) => length)));
  let start = 0;
  for (const chunk of chunks) {
    joined.set(chunk, start);
    start += chunk.length;
  }
  return joined;
}

/** A character for each byte, so that a few thousand of them can be searched like text. */
export function latin1(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

/** Undefined unless the bytes are valid UTF-8, or the start of it if they are not whole. */
export function utf8(bytes: Uint8Array, isWhole = true): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes, { stream: !isWhole });
  } catch {
    return undefined;
  }
}

export function isAscii(bytes: Uint8Array): boolean {
  return utf8(bytes)?.length === bytes.length;
}
