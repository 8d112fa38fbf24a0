#!/usr/bin/env node
// The `cardstats` binary. It runs the bundle of main.ts with the bytecode that the build saved for it, since compiling
// would take longer than most commands do. Another version of Node finds none, and compiles as usual.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "main.cjs");
// V8's own check of the bytecode is too coarse to tell all builds of Node apart.
const cacheFile = join(__dirname, `main.${process.version}-${process.platform}-${process.arch}.bytecode`);
const source = readFileSync(filename);
// V8 tells sources apart by their length alone, so the file starts with the one that it was made from. Comparing the
// two is far quicker than loading a hash function.
const saved = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const cachedData = saved?.subarray(0, source.length).equals(source) ? saved.subarray(source.length) : undefined;
// Bytecode keeps the name that stack traces show, and that must not be a path on the machine that built it.
const script = new Script(source.toString("latin1"), { filename: "cardstats/dist/main.cjs", cachedData });

// Set by the build alone. Each such run adds the functions that it used.
if (process.env.CARDSTATS_SAVE_BYTECODE) {
  process.on("exit", () => writeFileSync(cacheFile, Buffer.concat([source, script.createCachedData()])));
}

type Bundle = (
  load: (name: string) => unknown,
  filename: string,
  importModule: (name: string) => Promise<unknown>,
) => void;

(script.runInThisContext() as Bundle)(require, filename, (name) => import(name));
