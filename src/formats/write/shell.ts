// Command lines that a web page shows, for a POSIX shell.

import { printable } from "../../basics/printable.js";
import { shellWord } from "../../basics/words.js";

export interface Command {
  name: string;
  /** By flag. `true` is a flag without a value, and a list repeats its flag. */
  options: Record<string, string | number | boolean | readonly string[] | undefined>;
  words?: string[];
}

export function commandLine({ name, options, words = [] }: Command): string {
  const flags = Object.entries(options).flatMap(([flag, given = false]) => {
    if (typeof given === "boolean") return given ? flag : [];
    return [given].flat().flatMap((value) => [flag, shownWord(String(value))]);
  });
  const fence = words.some((word) => word.startsWith("-")) ? ["--"] : [];
  return ["cardstats", name, ...flags, ...fence, ...words.map(shownWord)].join(" ");
}

/** Text that a page cannot show as it is, such as a line break, is written as bytes between $'...'. */
export function shownWord(text: string): string {
  if (printable(text) === text) return shellWord(text);
  const escaped = Array.from(new TextEncoder().encode(text), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w ./=-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `$'${escaped.join("")}'`;
}
