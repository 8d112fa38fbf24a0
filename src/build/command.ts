// Builds the command's bundle and its bytecode, which cli/start-up/launch.ts loads.

import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { type BuildOptions, build, type Metafile } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { buildCephes } from "./cephes.js";
import { without } from "./without.js";

const BINARY = manifest.bin.cardstats;
/** Small and needed at start-up, so the command carries them inside; finding them on disk costs 20 ms. */
const BUNDLED = ["cli-table3", "commander", "fastest-levenshtein", "seedrandom", "string-width", "valibot"];

/**
 * Modules of Node that a package loads, in some 6 ms each, for what we never ask of it: commander for subcommands that
 * are programs of their own, and seedrandom to make up a seed.
 */
const WITHOUT_UNUSED = [without(/^node:child_process$/, "commander"), without(/^crypto$/, "seedrandom")];

export const FOR_NODE: BuildOptions = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

/** CommonJS, since Node starts it some milliseconds sooner than a module. */
export const STANDALONE: BuildOptions = {
  ...FOR_NODE,
  format: "cjs",
  external: [...Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)), "@colors/colors"],
  define: { "import.meta.url": "moduleUrl" },
  banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename);' },
};

/** esbuild leaves these in regular expressions, and text beyond ASCII takes 4 ms to decode at each start. */
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Writes the command's bundle, its launcher and the statistics that it loads, and tells what went into the bundle. */
export async function buildCommand(): Promise<Metafile> {
  const { metafile, outputFiles } = await build({
    ...STANDALONE,
    entryPoints: ["src/cli/main.ts"],
    plugins: WITHOUT_UNUSED,
    minifyWhitespace: true,
    metafile: true,
    write: false,
  });
  // The function that launch.ts calls. Code from saved bytecode cannot use import(), so it is handed a stand-in.
  const body = outputFiles[0].text.replaceAll('import("', 'importModule("').replace(/[^\0-\x7f]/g, escaped);
  writeFileSync("dist/main.cjs", `(function (require, __filename, importModule) {${body}\n})`);
  await build({ ...FOR_NODE, entryPoints: ["src/cli/start-up/launch.ts"], outfile: BINARY, format: "cjs" });
  chmodSync(BINARY, 0o755);
  buildCephes("dist/cephes.cjs");
  return metafile;
}

/** Runs the quick commands once, so that the bytecode of all that they use is saved. */
export function saveBytecode(): void {
  const env = { ...process.env, CARDSTATS_SAVE_BYTECODE: "1", NODE_OPTIONS: undefined };
  const run = (args: string, input?: Buffer | string): Buffer =>
    execFileSync(process.execPath, [BINARY, ...args.split(" ")], { env, input });
  run("score", "B3 B7 R1 B2 Y7");
  run("simulate --seed 1");
  run("odds -g poker --given h<5 max(rank)>=J&&count(2..4) 4*A+K shape(suit) run(rank)");
  run("odds --deck 3..4xLand,2x1 --deck-size 9 --draw 2..3 Land>1 -f csv");
  run("equity -g holdem AsAh KsKh QsQh");
  run("hold -g jacks-or-better Kh Qh Jh Th 9s");
  // These come last, since a command without bytecode of its own starts from that of `enumerate`.
  run("check -", run("enumerate"));
  run("enumerate -g poker");
  // A wrong table, for the code that explains it. This run ends with status 1.
  spawnSync(process.execPath, [BINARY, "check", "-"], { env, input: run("enumerate -f csv --set deck.aceLow=true") });
}
