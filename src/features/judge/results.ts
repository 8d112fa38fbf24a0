import { handResult } from "../../engine/scorer/hand-result.js";
import { copyOfDefinition, RESULT_FORMAT } from "../../formats/result.js";
import type { GameDefinition } from "../../model/definition.js";
import type { Case, Coverage, Suite } from "./cases.js";
import type { JudgeOptions } from "./judge.js";
import type { Attempt, Verdict } from "./verdict.js";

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
export function judgeResult(suite: Suite, attempts: Attempt[], options: JudgeOptions): JudgeResult {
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
