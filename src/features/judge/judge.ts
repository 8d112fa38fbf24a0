import { setTimeout as sleep } from "node:timers/promises";
import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/number-input.js";
import type { WorkOptions } from "../../engine/work/job.js";
import type { Case, Suite } from "./cases.js";
import { Program, type Run } from "./program.js";
import { type Attempt, attemptOf, type JudgeResult, judgeResult } from "./results.js";

/** A job holds three files open, or five on Linux, and macOS allows a process only 256. */
const MOST_JOBS = 64;
const ABORT_WAIT_MS = 50;

export interface JudgeOptions extends Partial<RunnerOptions> {
  /** The program and its arguments. */
  command: string[];
  /** Seconds on the clock for one case. */
  timeLimit: number;
}

/** Runs the program once a case. An abort resolves with the cases so far. For `retriedTimeouts`, see CaseRunner. */
export async function judge(
  suite: Suite,
  options: JudgeOptions,
): Promise<{ result: JudgeResult; retriedTimeouts: number }> {
  const { command, timeLimit } = options;
  if (!command[0]) throw new InputError("name the program to test, as in: cardstats judge -- python3 solution.py");
  const jobs = wholeNumber("jobs", options.jobs ?? Math.min(MOST_JOBS, host.coreCount()), 1, MOST_JOBS);
  const program = new Program(command, timeLimit);
  try {
    const runner = new CaseRunner(program, suite.cases, { ...options, jobs });
    return { result: judgeResult(suite, await runner.run(), options), retriedTimeouts: runner.retriedTimeouts };
  } finally {
    program.close();
  }
}

export interface RunnerOptions extends Pick<WorkOptions, "signal" | "onProgress"> {
  jobs: number;
  /** Go on after a failure. */
  keepGoing?: boolean;
}

/** Runs cases side by side, with the result that running them one by one would give. */
export class CaseRunner {
  /** Cases that timed out, and then did not when they ran alone. */
  retriedTimeouts = 0;

  private readonly attempts: Attempt[] = [];
  /** By case. */
  private readonly runs = new Map<number, Run>();
  /** The cases that wait for their second try. No other case starts meanwhile. */
  private readonly timedOut: number[] = [];
  private next = 0;
  /** The cases from this one on no longer matter. */
  private end: number;
  private done = 0;
  private readonly hasDecimals: boolean;

  constructor(
    private readonly program: Pick<Program, "start">,
    private readonly cases: readonly Case[],
    private readonly options: RunnerOptions,
  ) {
    this.end = cases.length;
    this.hasDecimals = cases.some(({ score }) => !Number.isInteger(score));
  }

  /** The attempts at the first cases, in order: up to the first failure, an abort, or the last case. */
  async run(): Promise<Attempt[]> {
    const { jobs, signal } = this.options;
    const abort = (): void => this.endAt(0);
    signal?.addEventListener("abort", abort);
    try {
      while (this.next < this.end && !signal?.aborted) {
        await Promise.all(Array.from({ length: jobs }, () => this.work()));
        await this.retryAlone();
      }
    } catch (error) {
      abort();
      throw error;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
    let count = 0;
    while (this.attempts[count]) if (this.isFinal(this.attempts[count++])) break;
    return this.attempts.slice(0, count);
  }

  private async work(): Promise<void> {
    while (this.next < this.end && this.timedOut.length === 0) {
      const index = this.next++;
      const attempt = await this.attempt(index);
      if (attempt.verdict === "TLE") this.timedOut.push(index);
      else this.record(index, attempt);
    }
  }

  private async retryAlone(): Promise<void> {
    for (const index of this.timedOut.splice(0).sort((a, b) => a - b)) {
      if (index >= this.end) return;
      const attempt = await this.attempt(index);
      if (attempt.verdict !== "TLE" && index < this.end) this.retriedTimeouts++;
      this.record(index, attempt);
    }
  }

  private async attempt(index: number): Promise<Attempt> {
    const { input, score } = this.cases[index];
    const run = this.program.start(input);
    this.runs.set(index, run);
    const result = await run.result;
    this.runs.delete(index);
    // Ctrl-C also hits a program that is just starting, whose end can reach us before our own abort does.
    if (result.signal === "SIGINT") await sleep(ABORT_WAIT_MS);
    return attemptOf(result, score, this.hasDecimals);
  }

  private record(index: number, attempt: Attempt): void {
    if (index >= this.end) return;
    this.attempts[index] = attempt;
    if (this.isFinal(attempt)) this.endAt(index + 1);
    this.options.onProgress?.({ done: ++this.done, total: this.cases.length });
  }

  private isFinal({ verdict }: Attempt): boolean {
    return verdict !== "AC" && !this.options.keepGoing;
  }

  private endAt(end: number): void {
    this.end = end;
    for (const [index, run] of this.runs) if (index >= end) run.stop();
  }
}
