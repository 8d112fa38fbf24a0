import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

/** The licences of the packages whose code the bundles hold. Cephes is translated, so no bundler sees its package. */
export function notices(bundles: Metafile[]): string {
  const paths = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(paths.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders, "node_modules/cephes"]
    .map((folder) => `${folder.replace(/.*node_modules\//, "")}\n\n${licenceIn(folder)}`)
    .join("\n\n");
}

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(folder, file), "utf8");
  // seedrandom keeps its licence at the end of its README, and saxes only names one.
  const [inReadme] = /^LICENSE.*/ms.exec(readFileSync(join(folder, "README.md"), "utf8")) ?? [];
  const { license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, string>;
  return inReadme ?? `${license} licence. By ${author}.`;
}
