// Builds dist/: the kernel, the command, the worker, the library and its types, and the page.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { main as compileAssemblyScript } from "assemblyscript/asc";
import { build, type Metafile } from "esbuild";
import { requireNow } from "../host/node/require.js";
import { buildForBrowsers } from "./browser.js";
import { buildCommand, FOR_NODE, STANDALONE, saveBytecode } from "./command.js";
import { notices } from "./notices.js";

async function buildKernel(): Promise<void> {
  // Warning 201 is about 64-bit addresses, which the kernel does not use.
  const flags = "-O3 --runtime stub --enable simd --noAssert --disableWarning 201 --initialMemory 1";
  const { error } = await compileAssemblyScript(
    [
      "src/engine/kernel/assembly/index.ts",
      "src/engine/showdown-counter/assembly/boards.ts",
      "--outFile",
      "dist/kernel.wasm",
      ...flags.split(" "),
    ],
    { stderr: process.stderr },
  );
  if (error) throw error;
}

async function buildScripts(): Promise<Metafile[]> {
  const [command, worker] = await Promise.all([
    buildCommand(),
    build({ ...STANDALONE, entryPoints: ["src/worker.ts"], outfile: "dist/worker.cjs", metafile: true }),
    build({
      ...FOR_NODE,
      entryPoints: ["src/index.ts"],
      outfile: "dist/index.js",
      format: "esm",
      packages: "external",
    }),
  ]);
  return [command, worker.metafile];
}

function buildTypes(): void {
  const compiler = join(dirname(requireNow.resolve("typescript/package.json")), "bin", "tsc");
  const flags = "--noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir src --outDir dist/types";
  execFileSync(process.execPath, [compiler, ...flags.split(" ")], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
const [scripts] = await Promise.all([buildScripts(), buildKernel()]);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices([...scripts, ...(await buildForBrowsers())]));
saveBytecode();
buildTypes();
