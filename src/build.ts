// Builds dist/: the kernel, the command, the worker, the library and its types.

import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { main as compileAssemblyScript } from "assemblyscript/asc";
import { build, type BuildOptions, type Metafile } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { requireNow } from "./require.js";

/** Small and needed at start-up, so the command carries them inside; finding them on disk costs 20 ms. */
const BUNDLED = ["cli-table3", "commander", "fastest-levenshtein", "seedrandom", "string-width", "valibot"];

async function buildKernel(): Promise<void> {
  // Warning 201 is about 64-bit addresses, which the kernel does not use.
  const flags = "-O3 --runtime stub --enable simd --noAssert --disableWarning 201 --initialMemory 1";
  const { error } = await compileAssemblyScript(
    ["src/kernel/assembly/index.ts", "--outFile", "dist/kernel.wasm", ...flags.split(" ")],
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
    define: { "import.meta.url": "__filename" },
  };
  const [{ metafile }] = await Promise.all([
    build({ ...standalone, entryPoints: ["src/cli/main.ts"], outfile: "dist/cardstats.cjs", metafile: true }),
    build({ ...standalone, entryPoints: ["src/worker.ts"], outfile: "dist/worker.cjs" }),
    build({ ...common, entryPoints: ["src/index.ts"], outfile: "dist/index.js", format: "esm", packages: "external" }),
  ]);
  chmodSync("dist/cardstats.cjs", 0o755);
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(metafile));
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
buildTypes();
