import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { libraryExamples } from "./library-examples.js";
import { chromiumForTests } from "./support/browser.js";
import { outputOf, ROOT } from "./support/cli.js";

// Logs each thread that instantiates the kernel, which alone imports "driver".
const SPY = `const { Instance } = WebAssembly;
  WebAssembly.Instance = function (module, imports) {
    if (imports.driver) require("node:fs").appendFileSync("threads.log", require("node:worker_threads").threadId + "\\n");
    return new Instance(module, imports);
  };`;

const PROGRAM = `import { enumerate, equity, type GameSpec, InputError, score, simulate } from "cardstats";
  const game: GameSpec = { deck: { suits: 2, ranks: 3 }, handSize: 2, rules: [{ name: "Pair", pattern: "aa" }] };
  export const figures: number[] = [
    score("B3 B7 R1 B2 Y7").score,
    (await enumerate({ game })).rules[0].count,
    (await simulate({ hands: 1000, seed: 1 })).total,
    (await equity(["A1", "B1"], { game })).players[0].equity,
  ];
  export const error: Error = new InputError("typed");`;

const cwd = mkdtempSync(join(tmpdir(), "cardstats-"));
const write = (name: string, text: string) => writeFileSync(join(cwd, name), text);
const run = (file: string, args: string[], env = {}) =>
  execFileSync(file, args, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } });

beforeAll(() => {
  // From a copy without scripts: `prepare` would rebuild dist/ under the other tests.
  const staged = join(cwd, "staged");
  for (const folder of manifest.files) cpSync(join(ROOT, folder), join(staged, folder), { recursive: true });
  write("staged/package.json", JSON.stringify({ ...manifest, scripts: {} }));
  write("package.json", '{"type":"module"}');
  run("npm", ["pack", staged]);
  run("npm", ["install", "--prefer-offline", "--no-audit", `./cardstats-${manifest.version}.tgz`]);
}, 300_000);
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test("the packed tarball installs elsewhere, and runs on threads and the kernel", () => {
  write("spy.cjs", SPY);
  write("program.ts", PROGRAM);
  const args = "simulate -n 500M --seed 1 --threads 2 -f csv";
  const binary = join(cwd, "node_modules/.bin/cardstats");
  expect(run(binary, args.split(" "), { NODE_OPTIONS: "--require ./spy.cjs" })).toBe(outputOf(args));
  expect(readFileSync(join(cwd, "threads.log"), "utf8")).toBe("0\n1\n");

  run(join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "--target", "es2022", "program.ts"]);
  expect(run(process.execPath, ["-e", 'import("./program.js").then((m) => console.log(m.figures.join()))'])).toBe(
    "207,3,1000,0.5\n",
  );
});

test("the manual's examples compile, and so does a program written against each release", () => {
  cpSync(join(ROOT, "test/fixtures/programs"), join(cwd, "programs"), { recursive: true });
  for (const [index, { program }] of libraryExamples().entries()) write(`programs/example-${index}.ts`, program);
  const files = readdirSync(join(cwd, "programs")).map((name) => `programs/${name}`);
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const { status, stdout } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), [...flags, ...files], {
    cwd,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

const BROWSER_PROGRAM = `import { deal, enumerate, equity, hold, odds, simulate } from "cardstats";
  let [kernels, slices] = [0, 0];
  const { Instance } = WebAssembly;
  WebAssembly.Instance = function (...given) {
    kernels++;
    return new Instance(...given);
  };
  globalThis.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => data && slices++);
    }
  };
  const refusal = (work) => work.catch((error) => error.name + ": " + error.message);
  globalThis.answers = async () => ({
    results: [
      await simulate({ game: "three-card", hands: 1e6, seed: "é" }),
      await enumerate({ game: { deck: { suits: 2, ranks: 3 }, handSize: 2, rules: [{ name: "Pair", pattern: "aa" }] } }),
      await odds("Land", { deck: "24 Land\\n36 Spell", draw: 7, hands: 1e4, seed: 1, rng: "alea" }),
      await equity(["AsAh"], { game: "holdem", opponents: 1, hands: 1e5, seed: 1 }),
      await hold("R5 Y5 G7 B1 Y9", { set: ["redraw=2"] }),
      await odds("Land", { deck: "24 Land\\n36 Spell", mulligan: "london", keep: "Land>2", steps: "draw", hands: 1e4, seed: 1 }),
      (await deal({ game: "poker", given: "A = 3", seed: 1 }).next()).value,
    ],
    refusals: [await refusal(enumerate({ game: "./my.yaml" })), await refusal(odds("A", { deck: "my.txt", draw: 1 }))],
    hasKernel: kernels > 0,
  });
  globalThis.threaded = () => {
    const controller = new AbortController();
    const onProgress = () => slices > 2 && controller.abort();
    return simulate({ hands: 1e12, seed: 1, threads: 2, signal: controller.signal, onProgress });
  };`;

describe("bundled for a browser", () => {
  const browser = chromiumForTests();
  const tool = (name: string, ...args: string[]) => {
    const { status, stderr } = spawnSync(join(ROOT, "node_modules/.bin", name), args, { cwd, encoding: "utf8" });
    expect(status, stderr).toBe(0);
    // How each tells of a module that only Node has.
    expect(stderr).not.toMatch(/\[WARNING\]|externalized/);
  };
  const json = (args: string) => JSON.parse(outputOf(`${args} -f json`, { cwd }));
  let results: unknown[];

  beforeAll(() => {
    write("main.js", BROWSER_PROGRAM);
    write("index.html", '<script type="module" src="/main.js"></script>');
    write("game.yaml", "deck: { suits: 2, ranks: 3 }\nhandSize: 2\nrules: [{ name: Pair, pattern: aa }]");
    write("deck.txt", "24 Land\n36 Spell");
    const small = json("enumerate -g game.yaml");
    results = [
      json("simulate -g three-card -n 1e6 --seed é"),
      // A file lends the game its name.
      { ...small, game: { ...small.game, name: expect.any(String) } },
      json("odds Land --deck deck.txt --draw 7 -n 1e4 --seed 1 --rng alea"),
      json("equity -g holdem AsAh --opponents 1 -n 1e5 --seed 1"),
      json("hold R5 Y5 G7 B1 Y9 --set redraw=2"),
      json("odds Land --deck deck.txt --mulligan london --keep Land>2 --steps draw -n 1e4 --seed 1"),
      { seed: "1", ...json("deal -g poker --given A=3 --seed 1").deals[0] },
    ];
  });

  /** Modules do not load from disk, so the folder is served, by the test itself. */
  async function visit(folder: string, policy?: string) {
    const server = createServer(({ url }, response) => {
      const file = join(cwd, folder, url === "/" ? "index.html" : url!);
      if (policy) response.setHeader("Content-Security-Policy", policy);
      response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
      response.end(existsSync(file) ? readFileSync(file) : "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser().newPage();
    onTestFinished(async () => {
      await page.close();
      server.close();
    });
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return (call: string) => page.evaluate(`${call}.then(JSON.stringify)`).then((text) => JSON.parse(text as string));
  }

  const refusals = Array(2).fill(expect.stringMatching(/^InputError: cannot read .*a browser opens no files/));

  test("by esbuild, it gives the command's numbers on the kernel and threads, or without where a site forbids them", async () => {
    tool("esbuild", "main.js", "--bundle", "--outdir=by-esbuild");
    cpSync(join(cwd, "index.html"), join(cwd, "by-esbuild/index.html"));
    const call = await visit("by-esbuild");
    expect(await call("answers()")).toEqual({ results, refusals, hasKernel: true });
    const { rules, total } = await call("threaded()");
    expect(rules).toEqual(json(`simulate -n ${total} --seed 1`).rules);

    const callStrictly = await visit("by-esbuild", "default-src 'self'");
    expect(await callStrictly("answers()")).toEqual({ results, refusals, hasKernel: false });
  });

  test("by Vite, it gives them too", async () => {
    tool("vite", "build");
    const call = await visit("dist");
    expect(await call("answers()")).toEqual({ results, refusals, hasKernel: true });
  });
});
