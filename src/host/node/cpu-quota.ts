import { readFileSync } from "node:fs";
import { posix } from "node:path";

const ROOT = "/sys/fs/cgroup";

/**
 * How many cores' worth of time Linux allows this process, as `docker run --cpus` or a scheduler sets it; Infinity
 * without a quota. Node 20 takes no notice of it. `read` gives a file's text, or "" if there is none.
 */
export function cpuQuota(read: (path: string) => string = textOf): number {
  const quotas = [...read("/proc/self/cgroup").matchAll(/^\d+:([^:\n]*):(\/.*)$/gm)].flatMap(
    ([, controllers, group]) => {
      // Version 2 of cgroups has one tree, and version 1 has a tree for each list of controllers.
      if (controllers === "")
        return withParents(group).map((path) => share(...read(`${ROOT}${path}/cpu.max`).split(" ")));
      if (!controllers.split(",").includes("cpu")) return [];
      return withParents(group).map((path) =>
        share(...["quota", "period"].map((name) => read(`${ROOT}/cpu${path}/cpu.cfs_${name}_us`))),
      );
    },
  );
  return Math.min(...quotas);
}

/** A parent's quota binds its children, and a container sees its own group as the root, which is "" here. */
function withParents(group: string): string[] {
  return group === "/" ? [""] : [group, ...withParents(posix.dirname(group))];
}

/** No quota is written as "max" or -1. */
function share(quota = "", period = ""): number {
  const cores = Number(quota) / Number(period);
  return cores > 0 ? cores : Infinity;
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
