import { join } from "node:path";
import type { Plugin } from "esbuild";

/** Empties modules that are imported but never called: everywhere, or only where the package `importer` imports them. */
export function without(filter: RegExp, importer?: string): Plugin {
  const folder = importer === undefined ? "" : join("node_modules", importer, "/");
  return {
    name: "without",
    setup(bundler) {
      bundler.onResolve({ filter }, (found) =>
        found.importer.includes(folder) ? { path: found.path, namespace: "unused" } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
    },
  };
}
