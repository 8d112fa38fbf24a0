import { existsSync } from "node:fs";
import { requireNow } from "../host/node/require.js";

/**
 * The files that `part-*.json` stands for, in order, where the shell has not expanded it: Windows shells never do.
 * Only * and ? are wild. A name that exists, or that matches nothing, stays as it is.
 */
export function expandWildcards(word: string): string[] {
  if (!/[*?]/.test(word) || existsSync(word)) return [word];
  const { globSync, convertPathToPattern } = requireNow("tinyglobby") as typeof import("tinyglobby");
  // The folder keeps the spelling that it was given in.
  const folder = /^[^*?]*[/\\]|/.exec(word)![0];
  const pattern = word.slice(folder.length).replace(/[^*?]+/g, (text) => convertPathToPattern(text));
  const caseSensitiveMatch = process.platform !== "win32";
  const found = globSync(pattern, { cwd: folder, caseSensitiveMatch, globstar: false, expandDirectories: false });
  return found.length > 0 ? found.sort().map((path) => folder + path) : [word];
}
