import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { constants } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { BINARY, ENV, outputOf, scratch } from "../support/cli.js";

function start(args: string) {
  const cwd = scratch({ "out.csv": "old" });
  execFileSync("mkfifo", [join(cwd, "pipe")]);
  const child = spawn(process.execPath, [BINARY, ...args.split(" ")], { cwd, env: ENV });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, cwd, pipe: join(cwd, "pipe") };
}

/** The status as a shell shows it. The wait only makes it likely that the program has stalled; it ends either way. */
async function statusAfter(child: ChildProcess, signal: NodeJS.Signals) {
  await sleep(100);
  child.kill(signal);
  const [code, killer] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[killer];
}

describe.runIf(process.platform !== "win32")("a signal ends the program", () => {
  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ] as const)("while nobody reads its output: %s", async (signal, status) => {
    const { child } = start("deal -n 1T --seed 1");
    await once(child.stdout, "readable");
    expect(await statusAfter(child, signal)).toBe(status);
  });

  test("while nobody opens its named pipe", async () => {
    const { child } = start("deal -n 1T -o pipe");
    await once(child.stderr, "data");
    expect(await statusAfter(child, "SIGINT")).toBe(130);
  });

  test("while nobody reads its named pipe", async () => {
    const { child, pipe } = start("deal -n 1T -o pipe");
    const reader = await open(pipe, "r");
    expect(await statusAfter(child, "SIGTERM")).toBe(143);
    await reader.close();
  });

  test.each(["check pipe", "merge pipe"])("while %s waits for input", async (args) => {
    const { child, pipe } = start(args);
    const writer = await open(pipe, "w");
    expect(await statusAfter(child, "SIGINT")).toBe(130);
    await writer.close();
  });

  test("while standard input stalls, and leaves no draft", async () => {
    const { child, cwd } = start("score --file - -o out.csv");
    await new Promise((resolve) => child.stdin.write("B3 B7 R1 B2 Y7\n".repeat(50_000), resolve));
    expect(await statusAfter(child, "SIGTERM")).toBe(143);
    expect([readdirSync(cwd), readFileSync(join(cwd, "out.csv"), "utf8")]).toEqual([["out.csv", "pipe"], "old"]);
  });
});

test.runIf(process.platform !== "win32")(
  "a named pipe gets all of the output, and so does a file from a pipe",
  async () => {
    const { cwd, pipe } = start("deal -n 20000 --seed 1 -f csv -o pipe");
    const dealt = await text(createReadStream(pipe));
    expect(dealt.split("\n")).toHaveLength(20_002);
    outputOf("score --file - -o out.csv", { cwd, input: dealt });
    expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe(dealt);
  },
);
