// The standard streams of a judged program: files and named pipes, since Node's own pipes are sockets, which a
// program cannot open as /dev/stdin or /dev/stdout.

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode, fileError } from "../../basics/errors.js";

/** Takes what a program writes to one of its streams. */
export interface Capture {
  /** The end that the program gets. */
  readonly descriptor: number;
  /** The bytes written so far. Poll it often: a program that has filled its pipe waits until then. */
  readonly size: number;
  /** Up to the first `most` of those that `size` has counted. */
  head(most: number): string;
  /** Up to the last `most` of them, and at most 4,096. */
  tail(most: number): string;
  close(): void;
}

/** Node cannot make a pipe, so `mkfifo` is run for this many at a time. */
const PIPES_AT_ONCE = 16;

/**
 * Makes captures that behave as pipes do. On Linux they have to be pipes: there `echo 207 > /dev/stdout` opens a file
 * anew, and erases what the program wrote before. Elsewhere, or without `mkfifo`, they are files.
 */
export class Captures {
  private hasPipes = process.platform === "linux";
  private folder: string | undefined;
  private readonly unused: string[] = [];
  private made = 0;

  /** Adds a run's standard input, output and error to `streams`. `kept` bounds the output's `head`. */
  open(streams: Capture[], name: string, input: string, kept: number): void {
    try {
      streams.push(new StreamFile(name, input));
      for (const most of [kept, 0]) {
        if (this.hasPipes && this.unused.length === 0) this.makePipes();
        streams.push(this.hasPipes ? new StreamPipe(this.unused, most) : new StreamFile(name, ""));
      }
    } catch (error) {
      throw fileError(`make a temporary file in ${tmpdir()}`, error);
    }
  }

  close(): void {
    if (this.folder !== undefined) fs.rmSync(this.folder, { recursive: true, force: true });
  }

  private makePipes(): void {
    const folder = (this.folder ??= fs.mkdtempSync(join(tmpdir(), "cardstats-pipes-")));
    while (this.unused.length < PIPES_AT_ONCE) this.unused.push(join(folder, String(this.made++)));
    this.hasPipes = spawnSync("mkfifo", this.unused, { stdio: "ignore" }).status === 0;
  }
}

const buffer = Buffer.allocUnsafe(1 << 16);
/** The most that Linux lets a pipe hold is a mebibyte. An orphaned child that goes on writing is not waited for. */
const LAST_READS = 16;
const MOST_TAIL = 1 << 12;

/** A named pipe, borrowed from `unused`. We hold both ends, so nothing waits for an orphaned child to close it. */
class StreamPipe implements Capture {
  readonly descriptor: number;
  private readonly path: string;
  private readonly readEnd: number;
  /** Only for a program that writes much. For others, polling is cheaper. */
  private reader: Socket | undefined;
  private readonly start: Buffer[] = [];
  private end = Buffer.alloc(0);
  private seen = 0;

  constructor(
    private readonly unused: string[],
    private readonly kept: number,
  ) {
    this.path = unused.pop()!;
    this.readEnd = fs.openSync(this.path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    this.descriptor = fs.openSync(this.path, fs.constants.O_WRONLY);
  }

  get size(): number {
    this.drain();
    return this.seen;
  }

  head(most: number): string {
    return Buffer.concat(this.start).toString("utf8", 0, most);
  }

  tail(most: number): string {
    return this.end.subarray(-most).toString();
  }

  close(): void {
    fs.closeSync(this.descriptor);
    // If an orphaned child can still write to it, its output must not turn up in another run.
    if (this.readNow()?.length === 0) this.unused.push(this.path);
    if (this.reader) this.reader.destroy();
    else fs.closeSync(this.readEnd);
  }

  /** No bytes once every writer has gone, and undefined while a writer remains but has written nothing new. */
  private readNow(): Buffer | undefined {
    try {
      return Buffer.from(buffer.subarray(0, fs.readSync(this.readEnd, buffer)));
    } catch (error) {
      if (errorCode(error) === "EAGAIN") return undefined;
      throw error;
    }
  }

  private collect(): void {
    for (let bytes = this.reader?.read(); bytes; bytes = this.reader?.read()) this.add(bytes as Buffer);
  }

  /** The exit event can arrive before the program's last output has been read. */
  private drain(): void {
    this.collect();
    for (let reads = 0; reads < LAST_READS; reads++) {
      const bytes = this.readNow();
      if (bytes) this.add(bytes);
      if (bytes?.length !== buffer.length) break;
    }
    if (this.seen < MOST_TAIL) return;
    this.reader ??= new Socket({ fd: this.readEnd, writable: false }).on("readable", () => this.collect());
  }

  private add(bytes: Buffer): void {
    if (this.seen < this.kept) this.start.push(bytes);
    this.seen += bytes.length;
    this.end = Buffer.concat([this.end.subarray(-MOST_TAIL), bytes.subarray(-MOST_TAIL)]);
  }
}

/** A file that is unlinked at once. It needs no reader, and nobody waits for an orphaned child to close it. */
class StreamFile implements Capture {
  readonly descriptor: number;

  constructor(name: string, text: string) {
    const path = join(tmpdir(), name);
    // Output appends, so that it is in order even when the program opens the stream a second time.
    this.descriptor = fs.openSync(path, text === "" ? "ax+" : "wx+", 0o600);
    fs.unlinkSync(path);
    if (text !== "") fs.writeSync(this.descriptor, text, 0);
  }

  get size(): number {
    return fs.fstatSync(this.descriptor).size;
  }

  head(most: number): string {
    return this.read(0, most);
  }

  tail(most: number): string {
    return this.read(Math.max(0, this.size - most), most);
  }

  close(): void {
    fs.closeSync(this.descriptor);
  }

  private read(start: number, most: number): string {
    const bytes = Buffer.allocUnsafe(Math.min(most, this.size));
    return bytes.toString("utf8", 0, fs.readSync(this.descriptor, bytes, 0, bytes.length, start));
  }
}
