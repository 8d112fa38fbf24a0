import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import type { OpenFile } from "../host.js";

/** The only files that there are, by name. The page keeps its long fields here, to be read as the command reads them. */
export const files = new Map<string, string>();

export function openFile(path: string): OpenFile {
  const text = files.get(path);
  if (text === undefined) {
    throw new InputError(`cannot read ${quoted(path)}: a browser opens no files; give the game, list or range itself`);
  }
  const chunks = [new TextEncoder().encode(text)];
  return { size: chunks[0].length, read: () => chunks.pop() ?? new Uint8Array(), close() {} };
}
