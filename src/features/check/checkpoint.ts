import { host } from "#host";
import type { WorkOptions } from "../../engine/work/job.js";

/** Between two pieces of a long document: shows how far the work is, and lets Ctrl-C be heard. */
export async function checkpoint({ signal, onProgress }: WorkOptions, done: number, total: number): Promise<void> {
  onProgress?.({ done, total });
  await host.pause();
  signal?.throwIfAborted();
}
