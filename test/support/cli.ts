import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BINARY = join(ROOT, "dist", "cardstats.cjs");
/** Without NODE_EXTRA_CA_CERTS, which adds 50 ms to every start of Node. */
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NO_COLOR: undefined, FORCE_COLOR: undefined };

/** Runs the built command. A string of arguments is split at spaces. */
export function cardstats(args: string | string[], options: SpawnSyncOptions = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const settings = { env: ENV, maxBuffer: 1 << 28, ...options, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BINARY, ...words], settings);
  return { status, stdout, stderr };
}

/** The output of a run that must succeed. */
export function outputOf(args: string | string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = cardstats(args, options);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The one line of a run that must be refused as bad input. */
export function refusalOf(args: string | string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = cardstats(args, options);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^cardstats: .+\n$/);
  return stderr;
}

export function csvRows(text: string) {
  return parse<Record<string, string>>(text, { columns: true, bom: true });
}

/** A folder with these files, removed after the test. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cardstats-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
