// The licence texts that must travel with the bundles.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

/** Copies from the repositories of packages that are published without their licence. */
const COPIES = "src/build/licences";
/** No bundler sees these: Cephes is translated, and the kernel holds parts of AssemblyScript's standard library. */
const COMPILED_IN = ["node_modules/cephes", "node_modules/assemblyscript"];
/** The words by which a licence grants its rights. A text that only names a licence has none of them. */
const GRANT = /permission\s+(?:is\s+hereby|to\s+use)|redistribution\s+and\s+use|hereby\s+grants|public\s+domain/i;
const COMMENT = /^[ \t]*\/\*[^]*?\*\/|(?:^[ \t]*\/\/.*\n+)+/gm;

/** The licence of each package in the bundles, and of others' code inside it. Throws if a package has none. */
export function notices(bundles: Pick<Metafile, "inputs">[]): string {
  const paths = [...new Set(bundles.flatMap(({ inputs }) => Object.keys(inputs)))];
  const folderOf = (path: string): string | undefined => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0];
  const folders = new Set([...paths.flatMap((path) => folderOf(path) ?? []), ...COMPILED_IN]);
  const sections = [...folders].map((folder) => {
    const name = folder.replace(/.*node_modules\//, "");
    const inSource = paths.filter((path) => folderOf(path) === folder).flatMap(licenceComments);
    const texts = new Set([...licenceFiles(folder, name), ...inSource].map((text) => text.trim()));
    if (![...texts].some((text) => GRANT.test(text))) {
      throw new Error(`${name} is bundled but has no licence text; copy it from its repository to ${copyOf(name)}`);
    }
    return [name, ...texts].join("\n\n");
  });
  return `${[...new Set(sections)].join("\n\n\n")}\n`;
}

function copyOf(name: string): string {
  return join(COPIES, `${name}.txt`);
}

function licenceFiles(folder: string, name: string): string[] {
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  const paths = [...files.map((file) => join(folder, file)), copyOf(name)];
  return paths.filter((path) => existsSync(path)).map((path) => readFileSync(path, "utf8"));
}

/** A file may have a licence of its own, as Alea has within seedrandom. */
function licenceComments(path: string): string[] {
  const comments = readFileSync(path, "utf8").match(COMMENT) ?? [];
  return comments
    .map((comment) => comment.replace(/^[ \t]*(?:\/\/|\/\*+!?|\*(?!\/)) ?|\*\/$/gm, ""))
    .filter((text) => /copyright/i.test(text) && GRANT.test(text));
}
