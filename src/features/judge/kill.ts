import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** The environment variable that holds a run's id. Child processes inherit it. */
export const RUN_ID = "CARDSTATS_RUN";

/** Windows has none, and would give a detached program a window of its own. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** Kills a program that was started as the leader of a process group, and the rest of that group. */
export function killGroup(leader: number, hasExited = false): void {
  if (HAS_PROCESS_GROUPS) kill(-leader);
  else if (!hasExited) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { stdio: "ignore" });
}

/** Kills the processes that left their group, as daemons do, if `isOver` says that their run has ended. Linux only. */
export function killOrphans(isOver: (runId: string) => boolean): void {
  if (process.platform !== "linux") return;
  const killed = new Set<string>();
  // An orphan may start another while the list is being read.
  for (let before = -1; killed.size > before; ) {
    before = killed.size;
    for (const id of unlessFailed(() => readdirSync("/proc")) ?? []) {
      const runId = /^\d+$/.test(id) && !killed.has(id) ? runIdOf(id) : undefined;
      if (runId === undefined || !isOver(runId)) continue;
      kill(Number(id));
      killed.add(id);
    }
  }
}

const RUN_ID_ENTRY = new RegExp(`(?:^|\0)${RUN_ID}=([^\0]*)`);

function runIdOf(id: string): string | undefined {
  return unlessFailed(() => RUN_ID_ENTRY.exec(readFileSync(`/proc/${id}/environ`, "latin1"))?.[1]);
}

function kill(id: number): void {
  unlessFailed(() => process.kill(id, "SIGKILL"));
}

/** A process may be gone by the time we get to it, or be another user's. */
function unlessFailed<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
