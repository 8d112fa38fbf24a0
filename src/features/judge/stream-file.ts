import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "../../basics/errors.js";

/**
 * A nameless file that serves a program as one of its standard streams. Node's own pipes are sockets, which cannot be
 * opened as /dev/stdin or /dev/stdout. A file also needs no reader, and nobody waits for a stray child to close it.
 */
export class StreamFile {
  readonly descriptor: number;

  /** `name` must be unique. The file starts with `text`, and its offset at 0. */
  constructor(name: string, text = "") {
    const path = join(tmpdir(), name);
    try {
      // Output appends, so that it is in order even when the program opens the stream a second time.
      this.descriptor = fs.openSync(path, text === "" ? "ax+" : "wx+", 0o600);
      fs.unlinkSync(path);
      if (text !== "") fs.writeSync(this.descriptor, text, 0);
    } catch (error) {
      throw fileError(`make a temporary file in ${tmpdir()}`, error);
    }
  }

  get size(): number {
    return fs.fstatSync(this.descriptor).size;
  }

  /** Up to the first `most` bytes. */
  head(most: number): string {
    return this.read(0, Math.min(most, this.size));
  }

  /** Up to the last `most` bytes. */
  tail(most: number): string {
    const { size } = this;
    return this.read(Math.max(0, size - most), Math.min(most, size));
  }

  close(): void {
    fs.closeSync(this.descriptor);
  }

  private read(start: number, length: number): string {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.toString("utf8", 0, fs.readSync(this.descriptor, bytes, 0, length, start));
  }
}
