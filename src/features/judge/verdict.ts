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
export function attemptOf(ending: Ending, score: number, hasDecimals = false): Attempt {
  // Copied, since a slice would keep a whole flood in memory.
  const output = Buffer.from(ending.output.slice(0, KEPT_OUTPUT_CHARACTERS)).toString();
  return { ...ending, output, verdict: verdictOf(ending, score, hasDecimals) };
}

/** Only ASCII white space is ignored: an online judge would not forgive a byte order mark. */
const ONE_NUMBER = /^[\t\n\v\f\r ]*(-?\d+(?:\.\d+)?)[\t\n\v\f\r ]*$/;

function verdictOf({ broke, exitCode, output }: Ending, score: number, hasDecimals: boolean): Verdict {
  if (broke) return broke === "time" ? "TLE" : "OLE";
  if (exitCode !== 0) return "RE";
  // 1.50 is 1.5, and in a game with decimals 2.0 is 2.
  const printed = ONE_NUMBER.exec(output)?.[1];
  const isRight = printed === String(score) || (hasDecimals && printed !== undefined && Number(printed) === score);
  return isRight ? "AC" : "WA";
}
