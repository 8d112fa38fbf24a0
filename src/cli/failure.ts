import { CommanderError } from "commander";
import { asFlag, errorCode, InputError, type Pointer } from "../basics/errors.js";
import { printable } from "../basics/printable.js";
import { widthOf } from "../formats/write/terminal-text.js";
import { tell } from "./notes.js";

export const EXIT = { fault: 1, badInput: 2, internal: 70, interrupted: 130 } as const;

function tellUsage({ message }: CommanderError): void {
  const cause = message.replace(/^error: /, "").replace("\n(", " (");

  tell(`cardstats: ${cause.trim()}`);
}

/** Ends a failed command with one line and the right exit status. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // With no command, the help has been shown instead.
    if (error.exitCode !== 0 && error.code !== "commander.help") tellUsage(error);
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  } else if (error instanceof InputError) {
    tell(`cardstats: ${error.messageWith(asFlag)}`);
    if (error.pointer) caretLines(error.pointer).forEach(tell);
    process.exitCode = EXIT.badInput;
  } else if (error instanceof Error && error.name === "AbortError") {
    tell("cardstats: interrupted");
    process.exitCode = EXIT.interrupted;
  } else if (errorCode(error) !== "EPIPE") {
    tell(`cardstats: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = EXIT.internal;
  }
  if (process.env.CARDSTATS_DEBUG && error instanceof Error) process.stderr.write(`${error.stack}\n`);
}

const INDENT = "  ";
/** Characters kept on each side of the place, so that even wide ones seldom wrap. */
const CONTEXT = 36;

/** The text in which a fault lies, and under it a caret. */
function caretLines({ text, offset }: Pointer): string[] {
  const isLong = text.length > 2 * CONTEXT + 4;
  const [start, end] = isLong ? [Math.max(0, offset - CONTEXT), offset + CONTEXT] : [0, text.length];
  const before = printable((start > 0 ? "..." : "") + text.slice(start, offset));
  const after = printable(text.slice(offset, end) + (end < text.length ? "..." : ""));
  return [INDENT + before + after, `${INDENT}${" ".repeat(widthOf(before))}^`];
}
