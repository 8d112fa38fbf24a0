import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

/** Loads a dependency at the moment of need, without `await`. */
export const requireNow = createRequire(import.meta.url);

/** A file that the build made. It lies beside the bundles; tests run this module from its source. */
export function builtFile(name: string): string {
  const isSource = String(import.meta.url).endsWith(".ts");
  return fileURLToPath(new URL(isSource ? `../../../dist/${name}` : name, import.meta.url));
}
