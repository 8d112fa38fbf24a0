import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { errorCode, fileError, InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { type Capture, Captures } from "./captures.js";
import { HAS_PROCESS_GROUPS, killGroup, killOrphans, RUN_ID } from "./kill.js";

/** The output limits. Standard error may hold a long log, but not an endless one. */
export const MOST_BYTES = { output: 1 << 20, stderr: 64 << 20 } as const;

const KEPT_STDERR_BYTES = 2000;
const OUTPUT_CHECK_MS = 10;
const ORPHAN_CHECK_MS = 1000;

/** How one run of the program ended. */
export interface RunResult {
  /** The limit that it exceeded, if any. */
  exceeded: "time" | "output" | undefined;
  exitCode: number | null;
  signal: string | null;
  output: string;
  /** Only the end. */
  stderr: string;
}

export interface Run {
  /** Rejects if the program cannot be started. */
  result: Promise<RunResult>;
  stop(): void;
}

/** Runs a user's program, without a shell. Until `close`, it also sees to it that no process outlives this one. */
export class Program {
  /** A plain copy, which `spawn` reads much faster than `process.env`. */
  private readonly environment = { ...process.env };
  private readonly prefix = `cardstats-${process.pid}-${Math.random().toString(36).slice(2)}-`;
  /** By run id. */
  private readonly running = new Map<string, ChildProcess>();
  private readonly orphanCheck = setInterval(() => this.killOrphans(), ORPHAN_CHECK_MS);
  private readonly captures = new Captures();
  private runCount = 0;

  constructor(
    private readonly command: readonly string[],
    private readonly seconds: number,
  ) {
    process.on("exit", this.close);
  }

  start(input: string): Run {
    const runId = this.prefix + this.runCount++;
    return { result: this.run(runId, input), stop: () => this.stop(runId) };
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    clearInterval(this.orphanCheck);
    for (const runId of this.running.keys()) this.stop(runId);
    this.running.clear();
    this.killOrphans();
    this.captures.close();
  };

  private async run(runId: string, input: string): Promise<RunResult> {
    const streams: Capture[] = [];
    const timers: NodeJS.Timeout[] = [];
    try {
      this.captures.open(streams, runId, input, MOST_BYTES.output);
      const [, output, stderr] = streams;
      const isOverLimit = (): boolean => Math.max(output.size - MOST_BYTES.output, stderr.size - MOST_BYTES.stderr) > 0;
      let exceeded: RunResult["exceeded"];
      const stopFor = (limit: RunResult["exceeded"]): void => {
        exceeded ??= limit;
        this.stop(runId);
      };
      const exit = this.spawn(runId, streams);
      timers.push(
        setTimeout(() => stopFor("time"), 1000 * this.seconds),
        setInterval(() => isOverLimit() && stopFor("output"), OUTPUT_CHECK_MS),
      );
      const status = await exit;
      return {
        exceeded: isOverLimit() ? "output" : exceeded,
        // The signal with which we stopped it says nothing about the program.
        ...(exceeded ? { exitCode: null, signal: null } : status),
        output: output.head(MOST_BYTES.output),
        stderr: stderr.tail(KEPT_STDERR_BYTES),
      };
    } finally {
      timers.forEach(clearTimeout);
      for (const stream of streams) stream.close();
    }
  }

  private spawn(runId: string, streams: Capture[]): Promise<Pick<RunResult, "exitCode" | "signal">> {
    const [file, ...args] = this.command;
    return new Promise<Pick<RunResult, "exitCode" | "signal">>((resolve, reject) => {
      this.environment[RUN_ID] = runId;
      const stdio = streams.map(({ descriptor }) => descriptor);
      const child = spawn(file, args, { stdio, env: this.environment, detached: HAS_PROCESS_GROUPS });
      this.running.set(runId, child);
      child.on("error", reject).on("exit", (exitCode, signal) => {
        if (child.pid !== undefined) killGroup(child.pid, true);
        this.running.delete(runId);
        resolve({ exitCode, signal });
      });
    }).catch((error: unknown) => {
      throw startError(file, error);
    });
  }

  private stop(runId: string): void {
    const leader = this.running.get(runId)?.pid;
    if (leader !== undefined) killGroup(leader);
  }

  private killOrphans(): void {
    killOrphans((runId) => runId.startsWith(this.prefix) && !this.running.has(runId));
  }
}

/** Words a failed start of `file` for the user, with the likely remedy. */
function startError(file: string, error: unknown): unknown {
  const action = `start ${quoted(file)}`;
  const cause = causeOf(file, errorCode(error));
  return cause === undefined ? fileError(action, error) : new InputError(`cannot ${action}: ${cause}`);
}

function causeOf(file: string, code: string | undefined): string | undefined {
  if (code === "EAGAIN" || code === "EMFILE") return "too many processes or open files; use fewer jobs with -j";
  if (code !== "ENOENT" && code !== "EACCES") return undefined;
  if (!existsSync(file)) {
    if (code === "EACCES") return undefined;
    return /\s/.test(file) ? "no such program; no shell is used, so leave the command unquoted" : "no such program";
  }
  if (statSync(file).isDirectory()) return "it is a folder";
  if (code === "EACCES") return "it is not executable; compile it, or put its interpreter in front";
  return /[/\\]/.test(file)
    ? "the interpreter that it names, as on a #! line, does not exist"
    : `it is not on the PATH; write ./${file}, or put its interpreter in front`;
}
