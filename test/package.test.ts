import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { outputOf, ROOT, scratch } from "./support/cli.js";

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

test("the packed tarball installs elsewhere, and runs on threads and the kernel", () => {
  const cwd = scratch({ "package.json": '{"type":"module"}', "spy.cjs": SPY, "program.ts": PROGRAM });
  const run = (file: string, args: string[], env = {}) =>
    execFileSync(file, args, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } });
  // From a copy without scripts: `prepare` would rebuild dist/ under the other tests.
  const staged = scratch({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const folder of manifest.files) cpSync(join(ROOT, folder), join(staged, folder), { recursive: true });
  run("npm", ["pack", staged]);
  run("npm", ["install", "--prefer-offline", "--no-audit", `./cardstats-${manifest.version}.tgz`]);

  const args = "simulate -n 500M --seed 1 --threads 2 -f csv";
  const binary = join(cwd, "node_modules/.bin/cardstats");
  expect(run(binary, args.split(" "), { NODE_OPTIONS: "--require ./spy.cjs" })).toBe(outputOf(args));
  expect(readFileSync(join(cwd, "threads.log"), "utf8")).toBe("0\n1\n");

  run(join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "--target", "es2022", "program.ts"]);
  expect(run(process.execPath, ["-e", 'import("./program.js").then((m) => console.log(m.figures.join()))'])).toBe(
    "207,3,1000,0.5\n",
  );
}, 300_000);
