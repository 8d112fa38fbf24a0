import { isatty } from "node:tty";
import { Option } from "commander";
import { encodingNamed } from "../text/encoding.js";
import { tell } from "./failure.js";

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "such as cp949 or big5 (default: detected)").argParser(encodingNamed);

/** A command that silently waits for the keyboard looks as if it hung. */
export function announceWait(path: string, what: string): void {
  if (path === "-" && isatty(0)) tell(`Waiting for ${what}. Ctrl-D ends the input.`);
}
