import { extname } from "node:path";
import { InputError } from "../basics/errors.js";
import { printable } from "../basics/printable.js";
import { withChanges } from "../formats/write/game-blocks.js";
import { type Block, type Format, type Output, type RowStream } from "../formats/write/output.js";
import { narrowingNotes } from "../formats/write/terminal-table.js";
import { awaitedChunks, renderChunks } from "../formats/write/write.js";
import { isTerminal } from "../host/node/descriptors.js";
import type { Game } from "../model/game.js";
import { tell } from "./notes.js";
import type { OutputFlags } from "./options.js";
import { StagedFile } from "./staged-file.js";
import { type Chunks, print } from "./write-chunks.js";

const FORMAT_BY_EXTENSION = new Map<string, Format>([
  ["", "table"],
  [".txt", "table"],
  [".csv", "csv"],
  [".json", "json"],
  [".md", "markdown"],
  [".markdown", "markdown"],
]);

/** Files that other programs could not open if they held our text, whatever -f says. */
const BINARY_EXTENSIONS = [".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".pdf", ".png", ".zip", ".gz", ".parquet"];

/** Where a command's result goes. Open it before the work, so that a bad path fails first. */
export class Destination {
  readonly format: Format;
  private readonly file: StagedFile | undefined;
  private readonly color: boolean | undefined;
  private readonly quiet: boolean | undefined;

  /** The file may be no input of the command, except `rewrites`: one whose content the result keeps. */
  constructor({ format, output, color, quiet }: OutputFlags, rewrites?: string) {
    const path = output === "-" ? undefined : output;
    const extension = extname(path ?? "").toLowerCase();
    const chosen = format ?? FORMAT_BY_EXTENSION.get(extension);
    if (chosen === undefined || BINARY_EXTENSIONS.includes(extension)) {
      const otherwise = BINARY_EXTENSIONS.includes(extension) ? "" : ", or name the format with -f";
      throw new InputError(`cannot write ${extension} files: use .csv, .json, .md or .txt${otherwise}`);
    }
    this.format = chosen;
    this.file = path === undefined ? undefined : new StagedFile(path, rewrites);
    this.color = color;
    this.quiet = quiet;
  }

  get isForPeople(): boolean {
    return this.format === "table" || this.format === "markdown";
  }

  /** Repeats a warning of the view on standard error, unless it has just been shown on the screen. */
  echo(warning: string): void {
    if (!(this.isForPeople && this.isScreen)) tell(warning);
  }

  get isScreen(): boolean {
    return this.file === undefined && isTerminal(1);
  }

  /** `game` is the one that the output is about. */
  send(output: Output, game?: Game): Promise<void> {
    return this.sendChunks(this.chunksOf(output, game));
  }

  /** For rows that have to be waited for, after the `first`. */
  stream<Row>(first: Row[], others: AsyncIterable<Row[]>, outputOf: (rows: RowStream<Row>) => Output): Promise<void> {
    return this.sendChunks(awaitedChunks(first, others, (rows) => this.chunksOf(outputOf(rows))));
  }

  /** Files and pipes get data as it is. A screen would obey the control characters in it. */
  sendText(chunks: Chunks): Promise<void> {
    return this.write(this.isScreen ? printableLines(chunks) : chunks);
  }

  private chunksOf(output: Output, game?: Game): Iterable<string> {
    const view = (): Block[] =>
      (game ? withChanges(output.view(), game) : output.view())
        .flatMap((block) =>
          block.kind === "table" && this.format === "table" ? [block, ...narrowingNotes(block)] : block,
        )
        .filter(({ kind }) => !(this.quiet && kind === "note"));
    const color = this.color ?? (this.isScreen && !process.env.NO_COLOR && process.env.TERM !== "dumb");
    return renderChunks({ ...output, view }, this.format, color);
  }

  private sendChunks(chunks: Chunks): Promise<void> {
    return this.format === "table" ? this.write(chunks) : this.sendText(chunks);
  }

  private async write(chunks: Chunks): Promise<void> {
    if (!this.file) return print(chunks);
    await this.file.write(chunks, this.format === "csv");
    this.file.commit();
  }
}

async function* printableLines(chunks: Chunks): AsyncGenerator<string> {
  for await (const chunk of chunks) yield chunk.replace(/[^\n]+/g, printable);
}
