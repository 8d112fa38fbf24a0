// Command lines that a web page shows, for a POSIX shell.

import { printable } from "../../basics/printable.js";
import { shellWord } from "../../basics/words.js";

/** Nothing where there is no value. */
export function shellOption(flag: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [flag, shownWord(String(value))];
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
