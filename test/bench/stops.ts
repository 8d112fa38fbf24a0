import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { argumentsOf, SLOW_FILES, SLOWEST_JOBS } from "../support/slowest-jobs.js";
import { BINARY, local } from "./measure.js";
import { heading, row, time } from "./table.js";

const RUNNING_MS = 4000;

/** Ctrl-C waits for the end of a stretch without events, so the longest stretch bounds it wherever it falls. */
export async function stopping(folder: string, jobs = SLOWEST_JOBS) {
  for (const [name, content] of Object.entries(SLOW_FILES)) writeFileSync(join(folder, name), content);
  heading("Stopping a slow job", "After Ctrl-C", "Longest stretch without events");
  for (const [name, args] of jobs) {
    const child = spawn(process.execPath, ["--require", local("longest-stretch.cjs"), BINARY, ...argumentsOf(args)], {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const ended = Promise.all([text(child.stderr), once(child, "exit")]);
    await sleep(RUNNING_MS);
    const start = performance.now();
    child.kill("SIGINT");
    const [stderr, [status]] = await ended;
    const waited = performance.now() - start;
    if (status !== 130) console.log(`${name} was not interrupted: ${stderr}`);
    const stretch = Math.max(waited, Number(stderr.trim().split("\n").at(-1)) || RUNNING_MS);
    row(name, time(waited), stretch, "ms", { atMost: 500 });
  }
}
