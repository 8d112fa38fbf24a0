import { expect, test } from "vitest";
import { cardstats, ENV, scratch } from "../support/cli.js";

const SPY = `const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      console.error(options.cachedData ? (this.cachedDataRejected ? "rejected" : "accepted") : "none");
    }
  };`;

test("V8 accepts the bytecode that the build saved", () => {
  const options = { cwd: scratch({ "spy.cjs": SPY }), env: { ...ENV, NODE_OPTIONS: "--require ./spy.cjs" } };
  expect(cardstats("score B3B7R1B2Y7", options)).toEqual({ status: 0, stdout: "207\n", stderr: "accepted\n" });
});
