#!/usr/bin/env node
// The `cardstats` binary. It runs the bundle of main.ts with the bytecode that the build saved for it, since compiling
// would take longer than most commands do. Another version of Node finds none, and compiles as usual.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "main.cjs");
// V8's own check of the bytecode is too coarse to tell all builds of Node apart.
const folder = join(__dirname, `bytecode-${process.version}-${process.platform}-${process.arch}`);
// V8 tells sources apart by their length alone, so the folder has a copy of the one that it was made from. Comparing
// the two is far quicker than loading a hash function.
const copy = join(folder, "source");
const source = readFileSync(filename);
const saved = existsSync(copy) && readFileSync(copy).equals(source) ? readdirSync(folder) : [];
// The quick commands have a file each, which loads 6 ms sooner than one for all. Any of them serves the others.
const own = `${process.argv[2]}.bin`;
const file = [own, "enumerate.bin"].find((name) => saved.includes(name));
const cachedData = file === undefined ? undefined : readFileSync(join(folder, file));
// Bytecode keeps the name that stack traces show, and that must not be a path on the machine that built it.
const script = new Script(source.toString("latin1"), { filename: "cardstats/dist/main.cjs", cachedData });

// Set by the build alone. Each such run adds the functions that it used.
if (process.env.CARDSTATS_SAVE_BYTECODE) {
  process.on("exit", () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(copy, source);
    writeFileSync(join(folder, own), script.createCachedData());
  });
}

type Bundle = (
  load: (name: string) => unknown,
  filename: string,
  importModule: (name: string) => Promise<unknown>,
) => void;

(script.runInThisContext() as Bundle)(require, filename, (name) => import(name));
