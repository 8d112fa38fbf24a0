import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** The environment variable that marks a run's processes, and that their children inherit. */
export const MARK = "CARDSTATS_RUN";

/** Windows has none, and would give a detached program a window of its own. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** Kills a program that was started as the leader of a process group, and the rest of that group. */
export function killGroup(leader: number, hasExited = false): void {
  if (HAS_PROCESS_GROUPS) kill(-leader);
  else if (!hasExited) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { stdio: "ignore" });
}

/** Kills the processes that left their group, as daemons do, if `isOver` says so of their mark. Linux only. */
export function killStrays(isOver: (mark: string) => boolean): void {
  if (process.platform !== "linux") return;
  const killed = new Set<string>();
  // A stray may start another while the list is being read.
  for (let before = -1; killed.size > before; ) {
    before = killed.size;
    for (const id of attempt(() => readdirSync("/proc")) ?? []) {
      const mark = /^\d+$/.test(id) && !killed.has(id) ? markOf(id) : undefined;
      if (mark === undefined || !isOver(mark)) continue;
      kill(Number(id));
      killed.add(id);
    }
  }
}

const MARK_ENTRY = new RegExp(`(?:^|\0)${MARK}=([^\0]*)`);

function markOf(id: string): string | undefined {
  return attempt(() => MARK_ENTRY.exec(readFileSync(`/proc/${id}/environ`, "latin1"))?.[1]);
}

function kill(id: number): void {
  attempt(() => process.kill(id, "SIGKILL"));
}

/** A process may be gone by the time we get to it, or be another user's. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
