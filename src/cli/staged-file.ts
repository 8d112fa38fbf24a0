import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { host } from "#host";
import { fileError, InputError } from "../basics/errors.js";
import { isInput, isReadingPipe, isSameFile } from "../host/node/inputs.js";
import { followLinks } from "./links.js";
import { pour, pourIntoDevice } from "./outlet.js";
import { exitCleanlyOnSignals } from "./signals.js";

const COPY_BYTES = 1 << 20;

const drafts = new Set<string>();
let draftCount = 0;

interface Draft {
  name: string;
  descriptor: number;
}

/**
 * A file that is written whole or not at all: the text goes to a draft beside it, which then takes its place.
 * A device or a pipe cannot be replaced, and gets the text as it comes.
 */
export class StagedFile {
  /** With links followed, so that a link stays a link; or one of this process's own descriptors. */
  private readonly target: string | number;
  private readonly existing: fs.Stats | undefined;
  private draft: string | undefined;

  /** Fails at once if the file cannot be written. `rewrites` is an input that it may replace, since nothing is lost. */
  constructor(
    private readonly path: string,
    private readonly rewrites?: string,
  ) {
    if (path === "") throw new InputError("cannot write to a file without a name");
    this.existing = this.guarded(() => fs.statSync(path, { throwIfNoEntry: false }));
    if (this.existing?.isDirectory() || /[/\\]$/.test(path))
      throw new InputError(`cannot write ${path}: it is a folder`);
    this.target = this.guarded(() => followLinks(path));
    this.refuseInput();
    this.guarded(() => {
      if (typeof this.target === "number") return void fs.statSync(path);
      if (this.existing) fs.accessSync(path, fs.constants.W_OK);
      if (this.isDevice) return;
      const probe = this.openDraft();
      fs.closeSync(probe.descriptor);
      removeDraft(probe.name);
    });
  }

  /** With `markUnicode`, text beyond ASCII gets a byte order mark, without which Excel misreads a CSV file. */
  async write(chunks: Iterable<string>, markUnicode = false): Promise<void> {
    // Again, for the files that have been read since.
    this.refuseInput();
    try {
      if (typeof this.target === "number") await pour(chunks, this.target);
      else if (this.isDevice) await pourIntoDevice(chunks, this.path);
      else this.draft = await this.writeDraft(chunks, markUnicode);
    } catch (error) {
      throw fileError(`write ${this.path}`, error);
    }
  }

  commit(): void {
    const { draft, existing } = this;
    if (draft === undefined) return;
    this.guarded(() => {
      if (existing) fs.chmodSync(draft, existing.mode);
      fs.renameSync(draft, String(this.target));
    });
    drafts.delete(draft);
  }

  private get isDevice(): boolean {
    return this.existing !== undefined && !this.existing.isFile();
  }

  private refuseInput(): void {
    const { path, rewrites, target } = this;
    const mayReplace = rewrites !== undefined && typeof target === "string" && isSameFile(path, rewrites);
    if (isInput(path) && !mayReplace) throw new InputError(`cannot write ${path}: it is an input of this command`);
  }

  private async writeDraft(chunks: Iterable<string>, markUnicode: boolean): Promise<string> {
    exitCleanlyOnSignals();
    const { name, descriptor } = this.openDraft();
    // While a pipe is read, a signal ends the program without cleaning up. A file without a name needs none.
    const isNameless = isReadingPipe();
    if (isNameless) removeDraft(name);
    let mark = "";
    try {
      for (const chunk of chunks) {
        const bytes = Buffer.from(chunk);
        if (markUnicode && bytes.length !== chunk.length) mark = "\ufeff";
        fs.writeFileSync(descriptor, bytes);
        await host.pause();
      }
      if (mark === "" && !isNameless) return name;
      // The first text that needs the mark may come after a million rows.
      removeDraft(name);
      return await this.copy(descriptor, mark);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  /** Makes a new draft of `start` and all of `source`, and gives its name. */
  private async copy(source: number, start: string): Promise<string> {
    const { name, descriptor } = this.openDraft();
    const buffer = Buffer.allocUnsafe(COPY_BYTES);
    try {
      fs.writeFileSync(descriptor, start);
      for (let place = 0; ; ) {
        const length = fs.readSync(source, buffer, 0, COPY_BYTES, place);
        if (length === 0) return name;
        fs.writeFileSync(descriptor, buffer.subarray(0, length));
        place += length;
        await host.pause();
      }
    } finally {
      fs.closeSync(descriptor);
    }
  }

  private openDraft(): Draft {
    if (draftCount++ === 0) process.on("exit", removeDrafts);
    // Machines that share a folder can have equal process numbers, hence the random part.
    const unique = `${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
    const target = String(this.target);
    const name = join(dirname(target), `.${basename(target).slice(0, 40)}.${unique}.part`);
    const descriptor = fs.openSync(name, "wx+", this.existing?.mode);
    drafts.add(name);
    return { name, descriptor };
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw fileError(`write ${this.path}`, error);
    }
  }
}

export function removeDrafts(): void {
  drafts.forEach(removeDraft);
}

function removeDraft(name: string): void {
  fs.rmSync(name, { force: true });
  drafts.delete(name);
}
