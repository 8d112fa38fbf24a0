import { CommanderError } from "commander";
import { asFlag, errorCode, InputError } from "../basics/errors.js";
import { printable } from "../basics/printable.js";
import { caretLines } from "./caret.js";

export const EXIT = { fault: 1, badInput: 2, internal: 70, interrupted: 130 } as const;

/** A line on standard error. */
export function tell(message: string): void {
  // If even this fails, as on a full disk, there is nowhere to say so, and the exit status must stand.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(`${printable(message)}\n`);
}

/** The same, unless the user asked for quiet. */
export function note(flags: { quiet?: boolean }, message: string): void {
  if (!flags.quiet) tell(message);
}

/** `-n` caps `--precision`, and a capped run must not pass for a precise one. */
export function noteMissedPrecision(
  flags: { quiet?: boolean; precision?: number },
  rows: readonly { ci_low: number | null; ci_high: number | null }[],
): void {
  const widest = rows.reduce((most, { ci_low, ci_high }) => Math.max(most, ((ci_high ?? 0) - (ci_low ?? 0)) / 2), 0);
  if (flags.precision === undefined || widest <= flags.precision) return;
  note(flags, `-n ended the run short of the precision: the widest half-width is ${widest.toPrecision(2)}.`);
}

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
