// Cephes comes as WebAssembly, which `node --jitless` lacks and `ulimit -v` can refuse. The build translates the two
// functions that we use into JavaScript. Any other implementation would change the last digit of some intervals and
// p-values, since even Math.log rounds differently from the logarithm inside Cephes.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import binaryen from "assemblyscript/binaryen";
import { transformSync } from "esbuild";
import { requireNow } from "../host/node/require.js";

const USED = ["ndtri", "igamc"];

export function buildCephes(outfile: string): void {
  const entry = requireNow.resolve("cephes");
  // The package holds several modules as base64, each starting with WebAssembly's mark.
  const [code] = (readFileSync(entry, "utf8").match(/AGFzbQ[\w+/]+=*/g) ?? [])
    .map((base64) => Buffer.from(base64, "base64"))
    .filter((bytes) => USED.every((name) => bytes.includes(name)));
  const module = binaryen.readBinary(code);
  module.setFeatures(binaryen.Features.All);
  const names = Array.from(
    { length: module.getNumExports() },
    (_, index) => binaryen.getExportInfo(module.getExportByIndex(index)).name,
  );
  for (const name of names) if (!USED.includes(name)) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  const licence = readFileSync(join(dirname(entry), "LICENSE"), "utf8").replace(/^/gm, "// ");
  // Cephes reports an underflow to `mtherr`, and then returns the right limit.
  const source = module.emitAsmjs().replace(/^import .*/m, "const env = { mtherr() {} };");
  writeFileSync(outfile, `${licence}\n${transformSync(source, { format: "cjs", minify: true }).code}`);
}
