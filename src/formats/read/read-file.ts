import { host } from "#host";
import { fileError, InputError, withPlace } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { OpenFile } from "../../host/host.js";
import { joinedBytes } from "./bytes.js";

/** The name by which messages know a file; "-" is standard input. */
export function sourceName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A whole file or pipe. One past `limit` bytes is refused without being read to its end. */
export function readLimited(path: string, limit: number): Uint8Array {
  return joinedBytes([...readChunks(path, limit)]);
}

/** The same a piece at a time. */
export function* readChunks(path: string, limit = Infinity): Generator<Uint8Array> {
  const tooLarge = (): InputError =>
    new ReadError(`${sourceName(path)} is larger than the limit of ${grouped(limit)} bytes`);
  let file: OpenFile | undefined;
  try {
    file = host.openFile(path);
    if (file.size > limit) throw tooLarge();
    for (let size = 0, chunk = file.read(); chunk.length > 0; chunk = file.read()) {
      size += chunk.length;
      if (size > limit) throw tooLarge();
      yield chunk;
    }
  } catch (error) {
    const worded = fileError(`read ${sourceName(path)}`, error);
    throw worded instanceof InputError ? new ReadError(worded.message) : worded;
  } finally {
    file?.close();
  }
}

/** A file that could not be read at all. The message already names it. */
class ReadError extends InputError {}

/** Puts the file's name in front of a complaint about its content. Other errors pass through. */
export function withFileName(path: string, error: unknown): unknown {
  if (!(error instanceof InputError) || error instanceof ReadError) return error;
  return withPlace(sourceName(path), error);
}
