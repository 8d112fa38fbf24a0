import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

/** Loads a CommonJS dependency at the moment of need, without `await`. */
export const requireNow = createRequire(import.meta.url);

/** A file that the build made. This module runs from src/ in tests and from dist/ otherwise, and both are one deep. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
}
