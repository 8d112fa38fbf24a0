import { host } from "#host";
import { InputError } from "../../basics/errors.js";
import { wholeNumber } from "../../basics/ranges.js";
import type { Suite } from "./cases.js";
import { Program } from "./program.js";
import { type JudgeResult, judgeResult } from "./results.js";
import { Schedule, type ScheduleOptions } from "./schedule.js";

/** A job holds three files open, or five on Linux, and macOS allows a process only 256. */
const MOST_JOBS = 64;

export interface JudgeOptions extends Partial<ScheduleOptions> {
  /** The program and its arguments. */
  command: string[];
  /** Seconds on the clock for one case. */
  timeLimit: number;
}

/** Runs the program once a case. An abort resolves with the cases so far. For `reprieved`, see Schedule. */
export async function judge(suite: Suite, options: JudgeOptions): Promise<{ result: JudgeResult; reprieved: number }> {
  const { command, timeLimit } = options;
  if (!command[0]) throw new InputError("name the program to test, as in: cardstats judge -- python3 solution.py");
  const jobs = wholeNumber("jobs", options.jobs ?? Math.min(MOST_JOBS, host.coreCount()), 1, MOST_JOBS);
  const program = new Program(command, timeLimit);
  try {
    const schedule = new Schedule(program, suite.cases, { ...options, jobs });
    return { result: judgeResult(suite, await schedule.run(), options), reprieved: schedule.reprieved };
  } finally {
    program.close();
  }
}
