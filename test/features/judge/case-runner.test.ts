import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import type { Case } from "../../../src/features/judge/cases.js";
import { CaseRunner, type RunnerOptions } from "../../../src/features/judge/judge.js";
import type { RunResult } from "../../../src/features/judge/program.js";

const RIGHT: RunResult = { exceeded: undefined, exitCode: 0, signal: null, output: "1\n", stderr: "" };
const CASES: Case[] = Array.from({ length: 8 }, (_, index) => ({
  name: "",
  group: "class",
  cards: [],
  input: String(index),
  score: 1,
}));

/** Runs a pretend program whose later cases end sooner. `behave` is told whether the run had company. */
async function run(options: RunnerOptions, behave: (index: number, crowded: boolean) => Partial<RunResult>) {
  const active = new Set<{ crowded: boolean }>();
  const started: number[] = [];
  let peak = 0;
  const start = (input: string) => {
    const state = { crowded: false };
    peak = Math.max(peak, active.add(state).size);
    for (const other of active) other.crowded ||= active.size > 1;
    started.push(Number(input));
    const result = sleep(2 * (CASES.length - Number(input))).then(() => {
      active.delete(state);
      return { ...RIGHT, ...behave(Number(input), state.crowded) };
    });
    return { result, stop: () => {} };
  };
  const runner = new CaseRunner({ start }, CASES, options);
  const verdicts = (await runner.run()).map(({ verdict }) => verdict).join(" ");
  return { verdicts, started, peak, retriedTimeouts: runner.retriedTimeouts };
}

it.each([1, 3, 8])("stops at the first failure in case order with %i jobs", async (jobs) => {
  const result = await run({ jobs }, (index) => (index >= 2 ? { output: "2" } : {}));
  expect(result).toMatchObject({ verdicts: "AC AC WA", peak: jobs });
});

it("forgives time-outs that do not recur alone", async () => {
  const result = await run({ jobs: 4 }, (index, crowded) => (index < 3 && crowded ? { exceeded: "time" } : {}));
  expect(result).toMatchObject({ verdicts: "AC AC AC AC AC AC AC AC", retriedTimeouts: 3 });
});

it("puts a true time-out, tried exactly twice, before a later wrong answer", async () => {
  const { verdicts, started } = await run(
    { jobs: 4 },
    (index) => [{}, { exceeded: "time" as const }][index] ?? { output: "" },
  );
  expect(verdicts).toBe("AC TLE");
  expect(started.filter((index) => index === 1)).toHaveLength(2);
});

it("keeps going through every verdict", async () => {
  const endings: Partial<RunResult>[] = [
    { output: " \r\n1\t\n\n" },
    { output: "1 1" },
    { output: "01" },
    { output: "\ufeff1" },
    { exitCode: 1 },
    { exceeded: "time" },
    { exceeded: "output" },
    {},
  ];
  expect((await run({ jobs: 3, keepGoing: true }, (index) => endings[index])).verdicts).toBe(
    "AC WA WA WA RE TLE OLE AC",
  );
});

it("does not blame the program for a Ctrl-C that reached it first", async () => {
  const controller = new AbortController();
  const { verdicts } = await run({ jobs: 1, signal: controller.signal }, (index) => {
    if (index === 0) return {};
    setImmediate(() => controller.abort());
    return { exitCode: null, signal: "SIGINT" };
  });
  expect(verdicts).toBe("AC");
});
