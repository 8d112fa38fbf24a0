import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { BINARY, ENV, scratch } from "../support/cli.js";
import { argumentsOf, SLOW_FILES, SLOWEST_JOBS } from "../support/slowest-jobs.js";

// The benchmark measures how soon a job stops. Here a job that does not listen runs into a limit on processor time.
const CPU_SECONDS = 4;

test.runIf(process.platform !== "win32").each(SLOWEST_JOBS.map(([name, args], index) => ({ name, args, index })))(
  "a signal stops $name, and leaves no draft",
  async ({ args, index }) => {
    const cwd = scratch(SLOW_FILES);
    const line = ["-c", `ulimit -t ${CPU_SECONDS}; exec "$@"`, "sh", process.execPath, BINARY, ...argumentsOf(args)];
    const child = spawn("sh", line, { cwd, env: ENV, stdio: "ignore" });
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = once(child, "exit") as Promise<[number | null, NodeJS.Signals]>;
    const signal = index % 2 === 0 ? "SIGINT" : "SIGTERM";
    await sleep(400);
    child.kill(signal);
    const [status, killer] = await ended;
    expect(status ?? 128 + constants.signals[killer]).toBe(128 + constants.signals[signal]);
    expect(readdirSync(cwd, { recursive: true }).filter((name) => String(name).endsWith(".part"))).toEqual([]);
  },
);
