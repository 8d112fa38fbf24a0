// What judging cannot avoid: starts a program once for each case in a folder, some at a time, and reads its answer.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [folder, jobs, program, ...args] = process.argv.slice(2);
const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));

async function work() {
  for (let name = inputs.pop(); name !== undefined; name = inputs.pop()) {
    const child = spawn(program, args);
    child.stdout.resume();
    child.stdin.end(readFileSync(join(folder, name)));
    await once(child, "close");
  }
}

await Promise.all(Array.from({ length: Number(jobs) }, work));
