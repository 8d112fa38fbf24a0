import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/ranges.js";
import type { Suite } from "./cases.js";
import { Program } from "./program.js";
import { Schedule, type ScheduleOptions } from "./schedule.js";
import type { Attempt } from "./verdict.js";

/** A job holds three files open, and some systems allow a process only 256. */
const MOST_JOBS = 64;

export interface JudgeOptions extends Partial<ScheduleOptions> {
  /** The program and its arguments. */
  command: string[];
  /** Seconds on the clock for one case. */
  timeLimit: number;
}

export interface Judgement {
  suite: Suite;
  command: string[];
  timeLimit: number;
  /** For the first cases of the suite, in order. */
  attempts: Attempt[];
  /** Cases that timed out, and then did not when they ran alone. */
  reprieved: number;
  interrupted: boolean;
}

/** Runs the program once a case. An abort resolves with the cases so far. */
export async function judge(suite: Suite, options: JudgeOptions): Promise<Judgement> {
  const { command, timeLimit, signal } = options;
  if (!command[0]) throw new InputError("name the program to test, as in: cardstats judge -- python3 solution.py");
  const jobs = wholeNumber("jobs", options.jobs ?? Math.min(MOST_JOBS, host.coreCount()), 1, MOST_JOBS);
  const program = new Program(command, timeLimit);
  try {
    const schedule = new Schedule(program, suite.cases, { ...options, jobs });
    const attempts = await schedule.run();
    const interrupted = signal?.aborted ?? false;
    return { suite, command, timeLimit, attempts, reprieved: schedule.reprieved, interrupted };
  } finally {
    program.close();
  }
}
