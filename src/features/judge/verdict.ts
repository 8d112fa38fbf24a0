import type { Ending } from "./program.js";

export const VERDICTS = {
  AC: "accepted",
  WA: "wrong answer",
  RE: "runtime error",
  TLE: "time limit exceeded",
  OLE: "output limit exceeded",
} as const;

export type Verdict = keyof typeof VERDICTS;

export interface Attempt extends Ending {
  verdict: Verdict;
}

const KEPT_OUTPUT_CHARACTERS = 1000;

/** Judges a run, and keeps only the start of its output. */
export function attemptOf(ending: Ending, score: number): Attempt {
  // Copied, since a slice would keep a whole flood in memory.
  const output = Buffer.from(ending.output.slice(0, KEPT_OUTPUT_CHARACTERS)).toString();
  return { ...ending, output, verdict: verdictOf(ending, score) };
}

/** Only ASCII white space is ignored: an online judge would not forgive a byte order mark. */
const ONE_NUMBER = /^[\t\n\v\f\r ]*(\d+)[\t\n\v\f\r ]*$/;

function verdictOf({ broke, exitCode, output }: Ending, score: number): Verdict {
  if (broke) return broke === "time" ? "TLE" : "OLE";
  if (exitCode !== 0) return "RE";
  return ONE_NUMBER.exec(output)?.[1] === String(score) ? "AC" : "WA";
}
