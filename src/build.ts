// Builds dist/: the kernel, the command, the worker, the library and its types.

import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { main as compileAssemblyScript } from "assemblyscript/asc";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { countOtherGames, STORED_COUNTS_FILE } from "./features/check/stored-counts.js";
import { requireNow } from "./host/node/require.js";

const BINARY = manifest.bin.cardstats;
/** Small and needed at start-up, so the command carries them inside; finding them on disk costs 20 ms. */
const BUNDLED = ["cli-table3", "commander", "fastest-levenshtein", "seedrandom", "string-width", "valibot"];

/** commander loads node:child_process, in 6 ms, for subcommands that are programs of their own. We have none. */
const withoutChildProcess: Plugin = {
  name: "commander-without-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      /node_modules[\\/]commander[\\/]/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

async function buildKernel(): Promise<void> {
  // Warning 201 is about 64-bit addresses, which the kernel does not use.
  const flags = "-O3 --runtime stub --enable simd --noAssert --disableWarning 201 --initialMemory 1";
  const { error } = await compileAssemblyScript(
    ["src/engine/kernel/assembly/index.ts", "--outFile", "dist/kernel.wasm", ...flags.split(" ")],
    { stderr: process.stderr },
  );
  if (error) throw error;
}

async function buildScripts(): Promise<void> {
  const common: BuildOptions = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
  // CommonJS, since Node starts it some milliseconds sooner than a module.
  const standalone: BuildOptions = {
    ...common,
    format: "cjs",
    external: [...Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)), "@colors/colors"],
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename);' },
  };
  const [{ metafile, outputFiles }] = await Promise.all([
    build({
      ...standalone,
      entryPoints: ["src/cli/main.ts"],
      plugins: [withoutChildProcess],
      minifyWhitespace: true,
      metafile: true,
      write: false,
    }),
    build({ ...standalone, entryPoints: ["src/worker.ts"], outfile: "dist/worker.cjs" }),
    build({ ...common, entryPoints: ["src/cli/start-up/launch.ts"], outfile: BINARY, format: "cjs" }),
    build({ ...common, entryPoints: ["src/index.ts"], outfile: "dist/index.js", format: "esm", packages: "external" }),
  ]);
  // The function that cli/launch.ts calls. Code from saved bytecode cannot use import(), so it is handed a stand-in.
  const body = outputFiles[0].text.replaceAll('import("', 'importModule("');
  writeFileSync("dist/main.cjs", `(function (require, __filename, importModule) {${body}\n})`);
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(metafile));
  chmodSync(BINARY, 0o755);
}

/** Runs the quick commands once, so that the bytecode of all that they use is saved. */
function saveBytecode(): void {
  const env = { ...process.env, CARDSTATS_SAVE_BYTECODE: "1", NODE_OPTIONS: undefined };
  const run = (args: string, input?: Buffer | string): Buffer =>
    execFileSync(process.execPath, [BINARY, ...args.split(" ")], { env, input });
  run("score", "B3 B7 R1 B2 Y7");
  run("simulate --seed 1");
  run("check -", run("enumerate"));
  // A wrong table, for the code that explains it. This run ends with status 1.
  spawnSync(process.execPath, [BINARY, "check", "-"], { env, input: run("enumerate -f csv --set deck.aceLow=true") });
}

/** The licences of the packages whose code the bundle holds. */
function notices({ inputs }: Metafile): string {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  );
  return [...folders]
    .map((folder) => {
      const files = readdirSync(folder);
      // seedrandom keeps its licence at the end of its README.
      const file = files.find((name) => /^licen[cs]e/i.test(name)) ?? "README.md";
      const text = readFileSync(join(folder, file), "utf8");
      return `${folder.replace(/.*node_modules\//, "")}\n\n${text.slice(Math.max(0, text.search(/^LICENSE/m)))}`;
    })
    .join("\n\n");
}

function buildTypes(): void {
  const compiler = join(dirname(requireNow.resolve("typescript/package.json")), "bin", "tsc");
  const flags = "--noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir src --outDir dist/types";
  execFileSync(process.execPath, [compiler, ...flags.split(" ")], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
await Promise.all([buildKernel(), buildScripts()]);
writeFileSync(join("dist", STORED_COUNTS_FILE), JSON.stringify(await countOtherGames()));
saveBytecode();
buildTypes();
