import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import type { Case } from "../../../src/features/judge/cases.js";
import type { Ending } from "../../../src/features/judge/program.js";
import { Schedule, type ScheduleOptions } from "../../../src/features/judge/schedule.js";

const RIGHT: Ending = { broke: undefined, exitCode: 0, signal: null, output: "1\n", stderr: "" };
const CASES: Case[] = Array.from({ length: 8 }, (_, index) => ({
  name: "",
  group: "class",
  cards: [],
  input: String(index),
  score: 1,
}));

/** Runs a pretend program whose later cases end sooner. `behave` is told whether the run had company. */
async function run(options: ScheduleOptions, behave: (index: number, crowded: boolean) => Partial<Ending>) {
  const active = new Set<{ crowded: boolean }>();
  const started: number[] = [];
  let peak = 0;
  const start = (input: string) => {
    const state = { crowded: false };
    peak = Math.max(peak, active.add(state).size);
    for (const other of active) other.crowded ||= active.size > 1;
    started.push(Number(input));
    const ending = sleep(2 * (CASES.length - Number(input))).then(() => {
      active.delete(state);
      return { ...RIGHT, ...behave(Number(input), state.crowded) };
    });
    return { ending, stop: () => {} };
  };
  const schedule = new Schedule({ start }, CASES, options);
  const verdicts = (await schedule.run()).map(({ verdict }) => verdict).join(" ");
  return { verdicts, started, peak, reprieved: schedule.reprieved };
}

it.each([1, 3, 8])("stops at the first failure in case order with %i jobs", async (jobs) => {
  const result = await run({ jobs }, (index) => (index >= 2 ? { output: "2" } : {}));
  expect(result).toMatchObject({ verdicts: "AC AC WA", peak: jobs });
});

it("forgives time-outs that do not recur alone", async () => {
  const result = await run({ jobs: 4 }, (index, crowded) => (index < 3 && crowded ? { broke: "time" } : {}));
  expect(result).toMatchObject({ verdicts: "AC AC AC AC AC AC AC AC", reprieved: 3 });
});

it("puts a true time-out, tried exactly twice, before a later wrong answer", async () => {
  const { verdicts, started } = await run(
    { jobs: 4 },
    (index) => [{}, { broke: "time" as const }][index] ?? { output: "" },
  );
  expect(verdicts).toBe("AC TLE");
  expect(started.filter((index) => index === 1)).toHaveLength(2);
});

it("keeps going through every verdict", async () => {
  const endings: Partial<Ending>[] = [
    { output: " \r\n1\t\n\n" },
    { output: "1 1" },
    { output: "01" },
    { output: "\ufeff1" },
    { exitCode: 1 },
    { broke: "time" },
    { broke: "output" },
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
