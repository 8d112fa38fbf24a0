// The verdict on one run, and the results of `cases` and `judge` as JSON has them.

import { handResult } from "../../engine/scorer/hand-result.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import type { GameDefinition } from "../../model/definition.js";
import type { Case, Coverage, Suite } from "./cases.js";
import type { RunResult } from "./program.js";

export interface CaseRow {
  case: string;
  hand: string;
  rule: string;
  expected: number;
  input: string;
}

export interface FailureRow extends CaseRow {
  verdict: Verdict;
  /** The start of standard output. */
  output: string;
  /** The end of standard error. */
  stderr: string;
  exit_code: number | null;
  signal: string | null;
}

interface SuiteResult {
  format: typeof RESULT_FORMAT;
  game: GameDefinition;
  /** Cases in all. */
  total: number;
  coverage: Coverage;
}

export interface CasesResult extends SuiteResult {
  kind: "cases";
  directory: string;
  cases: CaseRow[];
}

export interface JudgeResult extends SuiteResult {
  kind: "judge";
  /** Every case was run and passed. */
  ok: boolean;
  /** That of the first failure; null if the run was interrupted before any. */
  verdict: Verdict | null;
  command: string[];
  time_limit: number;
  judged: number;
  passed: number;
  interrupted: boolean;
  failures: FailureRow[];
}

export function casesResult(suite: Suite, directory: string): CasesResult {
  const cases = suite.cases.map((testCase) => caseRow(suite, testCase));
  return { format: RESULT_FORMAT, kind: "cases", directory, ...aboutSuite(suite), cases };
}

/** `attempts` are for the first cases of the suite, in order. */
export function judgeResult(
  suite: Suite,
  attempts: Attempt[],
  options: { command: string[]; timeLimit: number; signal?: AbortSignal },
): JudgeResult {
  const failures = attempts.flatMap(({ verdict, output, stderr, exitCode, signal }, index) =>
    verdict === "AC"
      ? []
      : { ...caseRow(suite, suite.cases[index]), verdict, output, stderr, exit_code: exitCode, signal },
  );
  const passed = attempts.length - failures.length;
  const ok = passed === suite.cases.length;
  return {
    format: RESULT_FORMAT,
    kind: "judge",
    ok,
    verdict: ok ? "AC" : (failures.at(0)?.verdict ?? null),
    command: options.command,
    time_limit: options.timeLimit,
    ...aboutSuite(suite),
    judged: attempts.length,
    passed,
    interrupted: options.signal?.aborted ?? false,
    failures,
  };
}

function aboutSuite({ game, cases, coverage }: Suite): Omit<SuiteResult, "format"> {
  return { game: copyOfDefinition(game), coverage, total: cases.length };
}

function caseRow({ game }: Suite, { name, cards, score, input }: Case): CaseRow {
  const { hand, rule } = handResult(game, cards);
  return { case: name, hand, rule, expected: score, input };
}

export const VERDICTS = {
  AC: "accepted",
  WA: "wrong answer",
  RE: "runtime error",
  TLE: "time limit exceeded",
  OLE: "output limit exceeded",
} as const;

export type Verdict = keyof typeof VERDICTS;

export interface Attempt extends RunResult {
  verdict: Verdict;
}

const KEPT_OUTPUT_CHARACTERS = 1000;

/** Judges a run, and keeps only the start of its output. */
export function attemptOf(result: RunResult, score: number, hasDecimals = false): Attempt {
  // Copied, since a slice would keep the whole output in memory.
  const output = Buffer.from(result.output.slice(0, KEPT_OUTPUT_CHARACTERS)).toString();
  return { ...result, output, verdict: verdictOf(result, score, hasDecimals) };
}

/** Only ASCII white space is ignored: an online judge would not forgive a byte order mark. */
const ONE_NUMBER = /^[\t\n\v\f\r ]*(-?\d+(?:\.\d+)?)[\t\n\v\f\r ]*$/;

function verdictOf({ exceeded, exitCode, output }: RunResult, score: number, hasDecimals: boolean): Verdict {
  if (exceeded) return exceeded === "time" ? "TLE" : "OLE";
  if (exitCode !== 0) return "RE";
  // 1.50 is 1.5, and in a game with decimals 2.0 is 2.
  const printed = ONE_NUMBER.exec(output)?.[1];
  const isRight = printed === String(score) || (hasDecimals && printed !== undefined && Number(printed) === score);
  return isRight ? "AC" : "WA";
}
