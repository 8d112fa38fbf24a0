import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const local = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const BINARY = local("../../dist/cardstats.cjs");

// NODE_EXTRA_CA_CERTS adds 50 ms to every start of Node, which would flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs Node to its end, with its output through a pipe. */
export function node(args: string[], input?: string) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, input, maxBuffer: 1 << 30 });
  const milliseconds = performance.now() - start;
  // `check` ends with 1 on a wrong table.
  if (status !== 0 && !(status === 1 && args[1] === "check"))
    throw new Error(`node ${args.join(" ")} failed: ${String(stderr)}`);
  return { milliseconds, stdout: String(stdout), stderr: String(stderr) };
}

export const command = (args: string | string[]) => [BINARY, ...(typeof args === "string" ? args.split(" ") : args)];

export const timeOf = (args: string[], input?: string) => () => node(args, input).milliseconds;

export const rateOf =
  (...args: string[]) =>
  () =>
    Number(node([local("rate.mjs"), ...args]).stdout);

/** Time, and peak resident memory in MB. */
export function footprint(args: string[]) {
  const { milliseconds, stdout, stderr } = node(["--require", local("peak-memory.cjs"), ...args]);
  return { milliseconds, stdout, megabytes: (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of each measure. They take turns, so that a slow spell of the machine hits all alike. */
export function medians<Name extends string>(rounds: number, measures: Record<Name, () => number>) {
  const names = Object.keys(measures) as Name[];
  const table = Array.from({ length: rounds }, () => names.map((name) => measures[name]()));
  return Object.fromEntries(names.map((name, column) => [name, median(table.map((row) => row[column]))])) as Record<
    Name,
    number
  >;
}
