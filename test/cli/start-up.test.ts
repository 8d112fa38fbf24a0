import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BINARY, cardstats, ENV, scratch } from "../support/cli.js";

const SPY = `const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      console.error(options.cachedData ? (this.cachedDataRejected ? "rejected" : "accepted") : "none");
    }
  };`;

test.each(["score B3B7R1B2Y7", "enumerate", "games"])("V8 accepts the bytecode that the build saved, in %s", (args) => {
  const options = { cwd: scratch({ "spy.cjs": SPY }), env: { ...ENV, NODE_OPTIONS: "--require ./spy.cjs" } };
  expect(cardstats(args, options)).toMatchObject({ status: 0, stderr: "accepted\n" });
});

test("an edit that keeps the bundle's length takes effect, and the bytecode names no folder of the build", () => {
  const cwd = scratch();
  const bytecode = readdirSync(dirname(BINARY)).find((name) => name.startsWith("bytecode-"))!;
  for (const name of ["cardstats.cjs", bytecode])
    cpSync(join(dirname(BINARY), name), join(cwd, name), { recursive: true });
  const bundle = readFileSync(join(dirname(BINARY), "main.cjs"), "utf8");
  writeFileSync(join(cwd, "main.cjs"), bundle.replace("How likely card hands", "HOW LIKELY CARD HANDS"));
  expect(execFileSync(process.execPath, ["cardstats.cjs", "-h"], { cwd, env: ENV }).toString()).toContain("HOW LIKELY");
  for (const name of readdirSync(join(cwd, bytecode)))
    expect(readFileSync(join(cwd, bytecode, name)).includes(dirname(BINARY)), name).toBe(false);
});
