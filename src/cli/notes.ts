import { printable } from "../basics/printable.js";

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
