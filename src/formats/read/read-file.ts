import { closeSync, fstatSync, openSync } from "node:fs";
import { fileError, InputError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import { readChunk } from "../../host/node/descriptors.js";

/** The name by which messages know a file; "-" is standard input. */
export function sourceName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A whole file or pipe. One past `limit` bytes is refused without being read to its end. */
export function readLimited(path: string, limit: number): Buffer {
  return Buffer.concat([...readChunks(path, limit)]);
}

/** The same a piece at a time. */
export function* readChunks(path: string, limit = Infinity): Generator<Buffer> {
  const tooLarge = (): InputError =>
    new ReadError(`${sourceName(path)} is larger than the limit of ${grouped(limit)} bytes`);
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    if (fstatSync(descriptor).size > limit) throw tooLarge();
    for (let size = 0, chunk = readChunk(descriptor); chunk.length > 0; chunk = readChunk(descriptor)) {
      size += chunk.length;
      if (size > limit) throw tooLarge();
      yield chunk;
    }
  } catch (error) {
    const worded = fileError(`read ${sourceName(path)}`, error);
    throw worded instanceof InputError ? new ReadError(worded.message) : worded;
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** A file that could not be read at all. The message already names it. */
class ReadError extends InputError {}

/** Puts the file's name in front of a complaint about its content. Other errors pass through. */
export function inFile(path: string, error: unknown): unknown {
  if (!(error instanceof InputError) || error instanceof ReadError) return error;
  return new InputError(`${sourceName(path)}: ${error.message}`);
}
