import { type ChildProcess, spawn } from "node:child_process";
import { type Capture, Captures } from "./captures.js";
import { HAS_PROCESS_GROUPS, killGroup, killStrays, MARK } from "./kill.js";
import { startError } from "./start-error.js";
import { StreamFile } from "./stream-file.js";

/** More bytes than this are a flood. Standard error may hold a long log, but not an endless one. */
export const MOST_BYTES = { output: 1 << 20, stderr: 64 << 20 } as const;

const KEPT_STDERR_BYTES = 2000;
const FLOOD_CHECK_MS = 10;
const STRAY_CHECK_MS = 1000;

/** How one run of the program ended. */
export interface Ending {
  /** The limit that it broke, if any. */
  broke: "time" | "output" | undefined;
  exitCode: number | null;
  signal: string | null;
  output: string;
  /** Only the end. */
  stderr: string;
}

export interface Run {
  /** Rejects if the program cannot be started. */
  ending: Promise<Ending>;
  stop(): void;
}

/** Runs a user's program, without a shell. Until `close`, it also sees to it that no process outlives this one. */
export class Program {
  /** A plain copy, which `spawn` reads much faster than `process.env`. */
  private readonly environment = { ...process.env };
  private readonly prefix = `cardstats-${process.pid}-${Math.random().toString(36).slice(2)}-`;
  /** By mark. */
  private readonly running = new Map<string, ChildProcess>();
  private readonly strayCheck = setInterval(() => this.killStrays(), STRAY_CHECK_MS);
  private readonly captures = new Captures();
  private runCount = 0;

  constructor(
    private readonly command: readonly string[],
    private readonly seconds: number,
  ) {
    process.on("exit", this.close);
  }

  start(input: string): Run {
    const mark = this.prefix + this.runCount++;
    return { ending: this.run(mark, input), stop: () => this.stop(mark) };
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    clearInterval(this.strayCheck);
    for (const mark of this.running.keys()) this.stop(mark);
    this.running.clear();
    this.killStrays();
    this.captures.close();
  };

  private async run(mark: string, input: string): Promise<Ending> {
    const streams: Capture[] = [];
    const timers: NodeJS.Timeout[] = [];
    try {
      streams.push(new StreamFile(mark, input));
      for (const kept of [MOST_BYTES.output, 0]) streams.push(this.captures.open(mark, kept));
      const [, output, stderr] = streams;
      const isFlood = (): boolean => Math.max(output.size - MOST_BYTES.output, stderr.size - MOST_BYTES.stderr) > 0;
      let broke: Ending["broke"];
      const stopFor = (limit: Ending["broke"]): void => {
        broke ??= limit;
        this.stop(mark);
      };
      const exit = this.spawn(mark, streams);
      timers.push(
        setTimeout(() => stopFor("time"), 1000 * this.seconds),
        setInterval(() => isFlood() && stopFor("output"), FLOOD_CHECK_MS),
      );
      const status = await exit;
      return {
        broke: isFlood() ? "output" : broke,
        // The signal with which we stopped it says nothing about the program.
        ...(broke ? { exitCode: null, signal: null } : status),
        output: output.head(MOST_BYTES.output),
        stderr: stderr.tail(KEPT_STDERR_BYTES),
      };
    } finally {
      timers.forEach(clearTimeout);
      for (const stream of streams) stream.close();
    }
  }

  private spawn(mark: string, streams: Capture[]): Promise<Pick<Ending, "exitCode" | "signal">> {
    const [file, ...args] = this.command;
    return new Promise<Pick<Ending, "exitCode" | "signal">>((resolve, reject) => {
      this.environment[MARK] = mark;
      const stdio = streams.map(({ descriptor }) => descriptor);
      const child = spawn(file, args, { stdio, env: this.environment, detached: HAS_PROCESS_GROUPS });
      this.running.set(mark, child);
      child.on("error", reject).on("exit", (exitCode, signal) => {
        if (child.pid !== undefined) killGroup(child.pid, true);
        this.running.delete(mark);
        resolve({ exitCode, signal });
      });
    }).catch((error: unknown) => {
      throw startError(file, error);
    });
  }

  private stop(mark: string): void {
    const leader = this.running.get(mark)?.pid;
    if (leader !== undefined) killGroup(leader);
  }

  private killStrays(): void {
    killStrays((mark) => mark.startsWith(this.prefix) && !this.running.has(mark));
  }
}
