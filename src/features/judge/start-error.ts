import { existsSync, statSync } from "node:fs";
import { errorCode, fileError, InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";

/** Words a failed start of `file` for the user, with the likely cure. */
export function startError(file: string, error: unknown): unknown {
  const action = `start ${quoted(file)}`;
  const cause = causeOf(file, errorCode(error));
  return cause === undefined ? fileError(action, error) : new InputError(`cannot ${action}: ${cause}`);
}

function causeOf(file: string, code: string | undefined): string | undefined {
  if (code === "EAGAIN" || code === "EMFILE") return "too many processes or open files; use fewer jobs with -j";
  if (code !== "ENOENT" && code !== "EACCES") return undefined;
  if (!existsSync(file)) {
    if (code === "EACCES") return undefined;
    return /\s/.test(file) ? "no such program; no shell is used, so leave the command unquoted" : "no such program";
  }
  if (statSync(file).isDirectory()) return "it is a folder";
  if (code === "EACCES") return "it is not executable; compile it, or put its interpreter in front";
  return /[/\\]/.test(file)
    ? "the interpreter that it names, as on a #! line, does not exist"
    : `it is not on the PATH; write ./${file}, or put its interpreter in front`;
}
