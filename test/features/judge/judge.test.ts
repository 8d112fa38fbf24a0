import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { JudgeResult } from "../../../src/features/judge/results.js";
import { score } from "../../../src/index.js";
import { BINARY, cardstats, csvRows, ENV, outputOf, ROOT, refusalOf, scratch } from "../../support/cli.js";

const SOLUTION = join(ROOT, "test/features/judge/fixtures/solution.awk");
/** Two cases: "R 1" scores 101, and "R 2" scores 102. */
const TINY = "--hand-size 1 --set deck.suits=1 --set deck.ranks=2";
/** So that a busy machine causes no time-out. */
const PATIENT = "-t 60";
const ANSWER = "read suit rank; echo 10$rank";

const shell = (flags: string, script: string) => ["judge", ...`${TINY} ${flags}`.split(" "), "--", "sh", "-c", script];

function resultOf(args: string[], cwd?: string) {
  const { status, stdout } = cardstats(args.toSpliced(1, 0, "-f", "json"), { cwd });
  return { status, ...(JSON.parse(stdout) as JudgeResult) };
}

describe("solutions of the contest problem", () => {
  const awk = (fault: string) => ["awk", "-v", `fault=${fault}`, "-f", SOLUTION];

  it("passes a right one, and says what was covered", () => {
    const text = outputOf(["judge", "-t", "60", "--", ...awk("none")]).replaceAll("\n", " ");
    expect(text).toMatch(/^AC: all 1,482 cases passed.*1,404 classes, 153 scores, 9 rules/);
  });

  it.each(["span", "middle", "low-pair", "index", "sorted"])("finds a true counterexample to the fault %s", (fault) => {
    const { status, failures, judged } = resultOf(["judge", "-t", "60", "--", ...awk(fault)]);
    expect([status, failures.length]).toEqual([1, 1]);
    expect(judged, "the sample passes").toBeGreaterThan(1);
    const [{ input, expected, verdict }] = failures;
    const answer = (name: string) => spawnSync("awk", awk(name).slice(1), { input, encoding: "utf8" }).stdout;
    expect(verdict).toBe(fault === "index" ? "RE" : "WA");
    expect([score(input).score, answer("none")]).toEqual([expected, `${expected}\n`]);
    expect(answer(fault)).not.toBe(`${expected}\n`);
  });
});

describe("verdicts", () => {
  it.each([
    ["AC", `echo; ${ANSWER}; echo " "; echo log >&2`, {}],
    ["AC", `exec </dev/stdin >/dev/stdout 2>/dev/stderr; ${ANSWER}`, {}],
    ["WA", "echo 5", { output: "5\n", expected: 101, input: "R 1\n" }],
    ["WA", "true", { output: "" }],
    ["RE", `${ANSWER}; echo oops >&2; exit 3`, { exit_code: 3, stderr: "oops\n" }],
    ["RE", "kill -TERM $$", { exit_code: null, signal: "SIGTERM" }],
    ["OLE", "yes", { output: "y\n".repeat(500) }],
    ["OLE", "yes >&2", { output: "" }],
  ])("gives %s for %s", (verdict, script, failure) => {
    const ok = verdict === "AC";
    const expected = { format: 1, kind: "judge", status: ok ? 0 : 1, ok, verdict, failures: ok ? [] : [failure] };
    expect(resultOf(shell(PATIENT, script))).toMatchObject(expected);
  });

  it("gives TLE to a program that hangs and ignores SIGTERM", () => {
    expect(resultOf(shell("-t 0.1", "trap '' TERM; sleep 600"))).toMatchObject({ status: 1, verdict: "TLE" });
  });

  it("lets Node read /dev/stdin", () => {
    const script = 'console.log(100 + Number(require("fs").readFileSync("/dev/stdin", "utf8").split(" ")[1]))';
    expect(resultOf([...shell(PATIENT, "").slice(0, -3), process.execPath, "-e", script]).verdict).toBe("AC");
  });
});

describe("the report", () => {
  const noisy = String.raw`printf '\033[2J7'; seq 1000 >&2; printf 'last\033\n' >&2`;

  it("shows the input, the reason, the output and the end of standard error, all harmless", () => {
    const { stdout } = cardstats(shell(PATIENT, noisy));
    expect(stdout).toContain("WA: wrong answer on case 1-class\nInput:\n\nR 1\n\nExpected: 101\n");
    expect(stdout).toContain("Score: 100 + 1 = 101\nOutput: \\u001b[2J7\n");
    expect(stdout).toContain("1000\nlast\\u001b\n");
    expect(stdout).not.toContain("\n900\n");
  });

  it("groups failures by rule, and lists them in CSV", () => {
    const report = (format: string) => cardstats(shell(`${PATIENT} --keep-going -f ${format}`, noisy)).stdout;
    expect(report("markdown")).toContain("| 9 High card | 2 | 2 | WA | R1 | 101 |");
    expect(csvRows(report("csv"))).toMatchObject([
      { case: "1-class", verdict: "WA", hand: "R1", rule: "High card", expected: "101", output: "\\u001b[2J7" },
      { case: "2-class", expected: "102" },
    ]);
  });
});

describe("processes", () => {
  const LEAVE_CHILD = "sleep 600 & echo $! >> ids";
  const idsIn = (folder: string) =>
    existsSync(join(folder, "ids")) ? readFileSync(join(folder, "ids"), "utf8").split("\n").filter(Boolean) : [];

  /** Where nothing reaps orphans, a dead process stays listed. */
  function isAlive(id: string) {
    const status = `/proc/${id}/stat`;
    try {
      return (
        process.kill(Number(id), 0) && !(process.platform === "linux" && /\) Z /.test(readFileSync(status, "utf8")))
      );
    } catch {
      return false;
    }
  }

  async function expectAllDead(folder: string) {
    expect(idsIn(folder)).not.toEqual([]);
    await expect.poll(() => idsIn(folder).filter(isAlive), { timeout: 10_000 }).toEqual([]);
  }

  it("does not wait for children that a program leaves behind, and kills them", async () => {
    const folder = scratch();
    expect(resultOf(shell(PATIENT, `${LEAVE_CHILD}; ${ANSWER}`), folder).verdict).toBe("AC");
    await expectAllDead(folder);
  });

  it.runIf(process.platform === "linux")("kills children that start a session of their own", async () => {
    const folder = scratch();
    expect(resultOf(shell(PATIENT, `setsid sh -c '${LEAVE_CHILD}'; ${ANSWER}`), folder).verdict).toBe("AC");
    await expectAllDead(folder);
  });

  it.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const)("leaves no process and no file after %s", async (signal, status) => {
    const folder = scratch();
    const args = shell(`${PATIENT} -j 2`, `${LEAVE_CHILD}; echo $$ >> ids; wait`);
    const judge = spawn(process.execPath, [BINARY, ...args], { cwd: folder, env: { ...ENV, TMPDIR: folder } });
    await expect.poll(() => idsIn(folder), { timeout: 60_000 }).toHaveLength(4);
    judge.kill(signal);
    expect((await once(judge, "exit"))[0]).toBe(status);
    await expectAllDead(folder);
    expect(readdirSync(folder)).toEqual(["ids"]);
  });
});

it.each([
  ["judge", "name the program"],
  ["judge -- no-such-program", 'cannot start "no-such-program": no such program'],
  ["judge -- ./solution.py", "not executable"],
  ["judge -- solution.py", "write ./solution.py"],
  ["judge -t 0 -- true", "Expected seconds"],
  ["judge -j 0 -- true", "jobs must be"],
  ["judge -g poker -- true", "ranked game"],
])("refuses %s", (args, cause) => {
  expect(refusalOf(args, { cwd: scratch({ "solution.py": "" }) })).toContain(cause);
});
