import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { shellWord } from "../../src/basics/words.js";
import { BINARY, cardstats, ENV, outputOf, refusalOf, scratch } from "../support/cli.js";

/** Node options that run `code` inside each worker thread, as it gets its second order. */
function inWorkers(code: string) {
  const hook = `const { parentPort: port } = require("node:worker_threads");
    const post = port?.postMessage.bind(port);
    let sent = 0;
    if (port) port.postMessage = (slice) => { if (++sent === 3) { ${code} } post(slice); };`;
  return withHook(hook);
}

function withHook(hook: string) {
  return { ...ENV, NODE_OPTIONS: `--require ${JSON.stringify(join(scratch({ "hook.cjs": hook }), "hook.cjs"))}` };
}

describe("-o", () => {
  test("takes the format from the extension, follows a link, and leaves no draft", () => {
    const cwd = scratch();
    symlinkSync("real.csv", join(cwd, "link.csv"));
    expect(outputOf("enumerate -o link.csv", { cwd })).toBe("");
    expect(readFileSync(join(cwd, "real.csv"), "utf8")).toBe(outputOf("enumerate -f csv"));
    expect(lstatSync(join(cwd, "link.csv")).isSymbolicLink()).toBe(true);
    expect(readdirSync(cwd).sort()).toEqual(["link.csv", "real.csv"]);
  });

  test("marks CSV beyond ASCII as UTF-8 in a file, and never on standard output", () => {
    const cwd = scratch();
    outputOf("simulate -n 9 --seed 씨앗 -o out.csv", { cwd });
    expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe(`\ufeff${outputOf("simulate -n 9 --seed 씨앗 -f csv")}`);
  });

  test.each([
    ["missing/out.csv", "cannot write missing/out.csv"],
    [".", "it is a folder"],
    ["out.xlsx", "cannot write .xlsx"],
  ])("%s is refused before a run of hours", (path, cause) => {
    expect(refusalOf(`simulate -n 100T -o ${path}`, { cwd: scratch() })).toContain(cause);
  });
});

test.each(["process.exit(0)", 'throw new Error("lost")'])(
  "a worker that ends by %s fails the run, and the old file survives",
  (code) => {
    const cwd = scratch({ "out.csv": "old" });
    const { status, stderr } = cardstats("simulate -n 1T --threads 2 -o out.csv", { cwd, env: inWorkers(code) });
    expect([status, stderr]).toEqual([70, expect.stringMatching(/^cardstats: a worker thread died.*\n$/)]);
    expect([readdirSync(cwd), readFileSync(join(cwd, "out.csv"), "utf8")]).toEqual([["out.csv"], "old"]);
  },
);

test.runIf(process.platform === "linux").each(["report", "cases"])(
  "%s refuses a folder that cannot be made",
  (command) => {
    expect(refusalOf(`${command} /proc/none/out`, { timeout: 60_000, killSignal: "SIGKILL" })).toContain(
      "cannot write to /proc/none/out",
    );
  },
);

const CTRL_C = 'process.kill(process.pid, "SIGINT");';

/** At a worker's slice of the sample, but not while the first block is out: a busy machine hands that to a worker too. */
const CTRL_C_AFTER_FIRST_BLOCK = `const threads = require("node:worker_threads");
  let [isFirstOut, isSent] = [false, false];
  threads.Worker = class extends threads.Worker {
    constructor(file, options) {
      super(file, options);
      this.on("message", (slice) => {
        if (!this.isSampling || !("part" in slice)) return;
        if (slice.first === 0) isFirstOut = false;
        if (isFirstOut || isSent) return;
        isSent = true;
        ${CTRL_C}
      });
      this.isSampling = options.workerData.kind === "sample";
    }
    postMessage(units) {
      isFirstOut ||= this.isSampling && units.first === 0;
      super.postMessage(units);
    }
  };`;

test.each(["simulate", "equity -g holdem AsAh --opponents 1"])(
  "Ctrl-C in %s gives the result so far, and the -n that repeats it",
  (command) => {
    const { status, stdout, stderr } = cardstats(`${command} -n 1T --seed 1 --threads 2 -f csv`, {
      env: withHook(CTRL_C_AFTER_FIRST_BLOCK),
      timeout: 60_000,
    });
    expect(status).toBe(130);
    expect(outputOf(`${command} -f csv ${/-n \d+ --seed 1/.exec(stderr)![0]}`)).toBe(stdout);
  },
);

test("Ctrl-C in an exact job gives no result", () => {
  const result = cardstats("enumerate -g poker --hand-size 9 --method visit --threads 2", { env: inWorkers(CTRL_C) });
  expect(result).toEqual({ status: 130, stdout: "", stderr: "cardstats: interrupted\n" });
});

test("Ctrl-C while a file is written leaves the old one", async () => {
  const cwd = scratch({ "out.csv": "old" });
  const child = spawn(process.execPath, [BINARY, ..."deal -n 1T -o out.csv".split(" ")], { cwd, env: ENV });
  // The seed is told after the file is checked and before it is written.
  await once(child.stderr, "data");
  await expect.poll(() => readdirSync(cwd).length, { timeout: 30_000 }).toBe(2);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect([readdirSync(cwd), readFileSync(join(cwd, "out.csv"), "utf8")]).toEqual([["out.csv"], "old"]);
});

test("a reader that stops early ends the run quietly", async () => {
  const child = spawn(process.execPath, [BINARY, ..."deal -n 1T --seed 1".split(" ")], { env: ENV });
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test.runIf(process.platform === "linux")(
  "at a terminal, CSV cannot recolour the screen and a typo can be typed again",
  () => {
    const atTerminal = (args: string, input = "") =>
      execFileSync("script", ["-qec", `${shellWord(process.execPath)} ${shellWord(BINARY)} ${args}`, "/dev/null"], {
        env: ENV,
        input,
        encoding: "utf8",
      });
    expect(atTerminal("simulate -n 5 -f csv --seed '\x1b[31m'")).toContain(",\\u001b[31m");
    expect(atTerminal("score", "B 3\nB 77\nB 7\nR1 B2 Y7\n")).toMatch(
      /Waiting for 5 cards[^]*Type that line again[^]*207/,
    );
  },
);

test("the library starts its threads from a program given by -e", () => {
  const program = `import { simulate } from "cardstats"; console.log((await simulate({ hands: 4e8, threads: 2 })).total);`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], { env: ENV, encoding: "utf8" })).toBe(
    "400000000\n",
  );
});
