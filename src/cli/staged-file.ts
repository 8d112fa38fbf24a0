import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileError, InputError } from "../basics/errors.js";
import { pauseIfDue } from "../engine/work/pause.js";
import { isInput, isReadingPipe, isSameFile } from "../host/node/inputs.js";
import { exitCleanlyOnSignals } from "./signals.js";
import { type Chunks, writeChunks, writeToDevice } from "./write-chunks.js";

const COPY_BYTES = 1 << 20;

const temporaries = new Set<string>();
let temporaryCount = 0;

interface TemporaryFile {
  name: string;
  descriptor: number;
}

/**
 * A file that is written whole or not at all: the text goes to a temporary file beside it, which is then renamed. A
 * device or a pipe cannot be replaced, and gets the text as it comes.
 */
export class StagedFile {
  /** With links followed, so that a link stays a link; or one of this process's own descriptors. */
  private readonly target: string | number;
  private readonly existing: fs.Stats | undefined;
  private temporary: string | undefined;

  /** Fails at once if the file cannot be written. `rewrites` is an input that it may replace, since nothing is lost. */
  constructor(
    private readonly path: string,
    private readonly rewrites?: string,
  ) {
    if (path === "") throw new InputError("cannot write to a file without a name");
    this.existing = this.withFileErrors(() => fs.statSync(path, { throwIfNoEntry: false }));
    if (this.existing?.isDirectory() || /[/\\]$/.test(path))
      throw new InputError(`cannot write ${path}: it is a folder`);
    this.target = this.withFileErrors(() => followLinks(path));
    this.refuseInput();
    this.withFileErrors(() => {
      if (typeof this.target === "number") return void fs.statSync(path);
      if (this.existing) fs.accessSync(path, fs.constants.W_OK);
      if (this.isDevice) return;
      const probe = this.openTemporary();
      fs.closeSync(probe.descriptor);
      removeTemporary(probe.name);
    });
  }

  /** With `markUnicode`, text beyond ASCII gets a byte order mark, without which Excel misreads a CSV file. */
  async write(chunks: Chunks, markUnicode = false): Promise<void> {
    // Again, for the files that have been read since.
    this.refuseInput();
    try {
      if (typeof this.target === "number") await writeChunks(chunks, this.target);
      else if (this.isDevice) await writeToDevice(chunks, this.path);
      else this.temporary = await this.writeTemporary(chunks, markUnicode);
    } catch (error) {
      throw fileError(`write ${this.path}`, error);
    }
  }

  commit(): void {
    const { temporary, existing } = this;
    if (temporary === undefined) return;
    this.withFileErrors(() => {
      if (existing) fs.chmodSync(temporary, existing.mode);
      fs.renameSync(temporary, String(this.target));
    });
    temporaries.delete(temporary);
  }

  private get isDevice(): boolean {
    return this.existing !== undefined && !this.existing.isFile();
  }

  private refuseInput(): void {
    const { path, rewrites, target } = this;
    const mayReplace = rewrites !== undefined && typeof target === "string" && isSameFile(path, rewrites);
    if (isInput(path) && !mayReplace) throw new InputError(`cannot write ${path}: it is an input of this command`);
  }

  private async writeTemporary(chunks: Chunks, markUnicode: boolean): Promise<string> {
    exitCleanlyOnSignals();
    const { name, descriptor } = this.openTemporary();
    // While a pipe is read, a signal ends the program without cleaning up. A file without a name needs none.
    const isNameless = isReadingPipe();
    if (isNameless) removeTemporary(name);
    let mark = "";
    try {
      for await (const chunk of chunks) {
        const bytes = Buffer.from(chunk);
        if (markUnicode && bytes.length !== chunk.length) mark = "\ufeff";
        if (chunk !== "") fs.writeFileSync(descriptor, bytes);
        await pauseIfDue({});
      }
      if (mark === "" && !isNameless) return name;
      // The first text that needs the mark may come after a million rows.
      removeTemporary(name);
      return await this.copy(descriptor, mark);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  /** Makes a new temporary file of `start` and all of `source`, and gives its name. */
  private async copy(source: number, start: string): Promise<string> {
    const { name, descriptor } = this.openTemporary();
    const buffer = Buffer.allocUnsafe(COPY_BYTES);
    try {
      fs.writeFileSync(descriptor, start);
      for (let place = 0; ; ) {
        const length = fs.readSync(source, buffer, 0, COPY_BYTES, place);
        if (length === 0) return name;
        fs.writeFileSync(descriptor, buffer.subarray(0, length));
        place += length;
        await pauseIfDue({});
      }
    } finally {
      fs.closeSync(descriptor);
    }
  }

  private openTemporary(): TemporaryFile {
    if (temporaryCount++ === 0) process.on("exit", removeTemporaries);
    // Machines that share a folder can have equal process numbers, hence the random part.
    const unique = `${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
    const target = String(this.target);
    const name = join(dirname(target), `.${basename(target).slice(0, 40)}.${unique}.part`);
    const descriptor = fs.openSync(name, "wx+", this.existing?.mode);
    temporaries.add(name);
    return { name, descriptor };
  }

  private withFileErrors<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw fileError(`write ${this.path}`, error);
    }
  }
}

function removeTemporaries(): void {
  temporaries.forEach(removeTemporary);
}

function removeTemporary(name: string): void {
  fs.rmSync(name, { force: true });
  temporaries.delete(name);
}

const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const NUMBERED = new RegExp(`^/(?:dev|proc/(?:self|${process.pid}))/fd/(\\d+)$`);

/**
 * Where a path leads, also where a link's target does not exist yet. A name such as /dev/stdout leads to its number:
 * Linux would open the file behind it anew, and so erase what `>>` meant to keep.
 */
function followLinks(path: string): string | number {
  const whole = resolve(path);
  if (STREAMS.includes(whole)) return STREAMS.indexOf(whole);
  const numbered = NUMBERED.exec(whole);
  if (numbered) return Number(numbered[1]);
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;
}

/** Makes a folder for output if need be, and lists it. Folders made for files that never come are removed at exit. */
export function openFolder(folder: string): string[] {
  if (folder === "") throw new InputError("cannot write to a folder without a name");
  const made: string[] = [];
  exitCleanlyOnSignals();
  process.on("exit", () => {
    removeTemporaries();
    for (const path of made.toReversed())
      if (fs.existsSync(path) && fs.readdirSync(path).length === 0) fs.rmdirSync(path);
  });
  // A level at a time, since the `recursive` option loops forever where a file system answers as /proc does.
  const make = (path: string): void => {
    if (fs.existsSync(path) && fs.statSync(path).isDirectory()) return;
    if (dirname(path) !== path) make(dirname(path));
    fs.mkdirSync(path);
    made.push(path);
  };
  try {
    make(resolve(folder));
    return fs.readdirSync(folder).sort();
  } catch (error) {
    throw fileError(`write to ${folder}`, error);
  }
}
