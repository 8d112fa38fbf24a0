import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { host } from "#host";
import { fileError, InputError } from "../basics/errors.js";
import { exitCleanlyOnSignals } from "./signals.js";

const drafts = new Set<string>();
let draftCount = 0;

/** A file that is written whole or not at all: the text goes to a draft beside it, which then takes its place. */
export class StagedFile {
  /** With links followed, so that a link stays a link. */
  private readonly target: string;
  private readonly existing: fs.Stats | undefined;
  private draft: string | undefined;

  /** Fails at once if the file cannot be written. */
  constructor(private readonly path: string) {
    if (path === "") throw new InputError("cannot write to a file without a name");
    this.existing = this.guarded(() => fs.statSync(path, { throwIfNoEntry: false }));
    if (this.existing?.isDirectory() || /[/\\]$/.test(path))
      throw new InputError(`cannot write ${path}: it is a folder`);
    this.target = this.isDevice ? path : this.guarded(() => followLinks(path));
    this.guarded(() => {
      if (this.existing) fs.accessSync(path, fs.constants.W_OK);
      if (this.isDevice) return;
      const probe = this.openDraft();
      fs.closeSync(probe.descriptor);
      removeDraft(probe.name);
    });
  }

  /** With `markUnicode`, text beyond ASCII gets a byte order mark, without which Excel misreads a CSV file. */
  async write(chunks: Iterable<string>, markUnicode = false): Promise<void> {
    exitCleanlyOnSignals();
    const { name, descriptor } = this.guarded(() =>
      this.isDevice ? { name: undefined, descriptor: fs.openSync(this.target, "w") } : this.openDraft(),
    );
    this.draft = name;
    let needsMark = false;
    try {
      for (const chunk of chunks) {
        const bytes = Buffer.from(chunk);
        needsMark ||= markUnicode && bytes.length !== chunk.length;
        this.guarded(() => fs.writeFileSync(descriptor, bytes));
        await host.pause();
      }
    } finally {
      fs.closeSync(descriptor);
    }
    if (needsMark && name !== undefined) await this.prependMark(name);
  }

  commit(): void {
    const { draft, existing } = this;
    if (draft === undefined) return;
    this.guarded(() => {
      if (existing) fs.chmodSync(draft, existing.mode);
      fs.renameSync(draft, this.target);
    });
    drafts.delete(draft);
  }

  /** Such as /dev/null or a named pipe, which cannot be replaced. */
  private get isDevice(): boolean {
    return this.existing !== undefined && (!this.existing.isFile() || /^\/dev\/(?:std|fd\/)/.test(this.path));
  }

  /** The first such text may come after a million rows, so the draft is copied. */
  private async prependMark(unmarked: string): Promise<void> {
    const { name, descriptor } = this.guarded(() => this.openDraft());
    try {
      this.guarded(() => fs.writeFileSync(descriptor, "\ufeff"));
      for await (const bytes of fs.createReadStream(unmarked))
        this.guarded(() => fs.writeFileSync(descriptor, bytes as Buffer));
    } finally {
      fs.closeSync(descriptor);
    }
    removeDraft(unmarked);
    this.draft = name;
  }

  private openDraft(): { name: string; descriptor: number } {
    if (draftCount++ === 0) process.on("exit", removeDrafts);
    // Machines that share a folder can have equal process numbers, hence the random part.
    const unique = `${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
    const name = join(dirname(this.target), `.${basename(this.target).slice(0, 40)}.${unique}.part`);
    const descriptor = fs.openSync(name, "wx", this.existing?.mode);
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

/** Also where the link's target does not exist yet. */
function followLinks(path: string): string {
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;
}

export function removeDrafts(): void {
  drafts.forEach(removeDraft);
}

function removeDraft(name: string): void {
  fs.rmSync(name, { force: true });
  drafts.delete(name);
}
