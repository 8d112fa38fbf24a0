import { existsSync, mkdirSync, readdirSync, rmdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileError, InputError } from "../basics/errors.js";
import { exitCleanlyOnSignals } from "./signals.js";
import { removeTemporaries } from "./staged-file.js";

/** Makes a folder for output if need be, and lists it. Folders made for files that never come are removed at exit. */
export function openFolder(folder: string): string[] {
  if (folder === "") throw new InputError("cannot write to a folder without a name");
  const made: string[] = [];
  exitCleanlyOnSignals();
  process.on("exit", () => {
    removeTemporaries();
    for (const path of made.toReversed()) if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  });
  // A level at a time, since the `recursive` option loops forever where a file system answers as /proc does.
  const make = (path: string): void => {
    if (existsSync(path) && statSync(path).isDirectory()) return;
    if (dirname(path) !== path) make(dirname(path));
    mkdirSync(path);
    made.push(path);
  };
  try {
    make(resolve(folder));
    return readdirSync(folder).sort();
  } catch (error) {
    throw fileError(`write to ${folder}`, error);
  }
}
