import { existsSync, readdirSync } from "node:fs";

/**
 * The files that `part-*.json` stands for, in order, where the shell has not expanded it: Windows shells never do.
 * A name that exists, or that matches nothing, stays as it is.
 */
export function expandWildcards(pattern: string): string[] {
  if (!/[*?]/.test(pattern) || existsSync(pattern)) return [pattern];
  // Each step keeps the separator after it.
  const steps = pattern.split(process.platform === "win32" ? /(?<=[/\\])/ : /(?<=\/)/);
  const paths = steps.reduce((folders, step) => folders.flatMap((folder) => matches(folder, step)), [""]);
  const found = paths.filter((path) => existsSync(path));
  return found.length > 0 ? found : [pattern];
}

function matches(folder: string, step: string): string[] {
  if (!/[*?]/.test(step)) return [folder + step];
  const name = step.replace(/[/\\]$/, "");
  const source = name
    .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const form = new RegExp(`^${source}$`, process.platform === "win32" ? "isu" : "su");
  return namesIn(folder || ".")
    .filter((entry) => form.test(entry) && (name.startsWith(".") || !entry.startsWith(".")))
    .sort()
    .map((entry) => folder + entry + step.slice(name.length));
}

/** As in a shell, a folder that cannot be listed has no matches. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
