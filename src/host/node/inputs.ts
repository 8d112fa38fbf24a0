// The files that this process reads. Every command opens its input here, so none can forget to protect it.

import { type BigIntStats, closeSync, fstatSync, openSync, statSync } from "node:fs";
import type { OpenFile } from "../host.js";
import { readChunk } from "./descriptors.js";

/** Paths, since a deleted file's number goes to the next new one. */
const opened = new Set<string>();
let openPipes = 0;

/** `onChange` is called when `isReadingPipe` changes. */
export const pipeWatcher: { onChange?: () => void } = {};

/** Whether an input is open whose next read may wait for ever: a pipe, a terminal, a socket. */
export function isReadingPipe(): boolean {
  return openPipes > 0;
}

/** "-" is standard input. */
export function openInput(path: string): OpenFile {
  const stats = statsOf(path);
  const countPipe = (change: number): void => {
    if (!stats || stats.isFile()) return;
    openPipes += change;
    pipeWatcher.onChange?.();
  };
  rememberInput(path);
  // Before it is opened, since a named pipe waits there for its writer.
  countPipe(1);
  try {
    const descriptor = path === "-" ? 0 : openSync(path, "r");
    return {
      size: Number(stats?.size ?? 0),
      read: () => readChunk(descriptor),
      close() {
        countPipe(-1);
        if (descriptor !== 0) closeSync(descriptor);
      },
    };
  } catch (error) {
    countPipe(-1);
    throw error;
  }
}

/** For a file that will be read later, or by another program. Text that names no file is passed over. */
export function rememberInput(path: string): void {
  if (identityOf(path) !== undefined) opened.add(path);
}

/** Under this name or any other. */
export function isInput(path: string): boolean {
  return [...opened].some((input) => isSameFile(path, input));
}

export function isSameFile(path: string, other: string): boolean {
  return identityOf(path) !== undefined && identityOf(path) === identityOf(other);
}

/** Alike for all the links to a file. Some network drives number no files, and then there is none. */
function identityOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats?.isFile() && stats.ino !== 0n ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Whoever opens the file will say what is wrong with it. */
function statsOf(path: string): BigIntStats | undefined {
  try {
    return path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
