import { expect, test } from "vitest";
import { cpuQuota } from "../../src/host/node/cpu-quota.js";

test.each<[string, string, Record<string, string>, number]>([
  ["a container", "0::/", { "cpu.max": "150000 100000\n" }, 1.5],
  ["no quota", "0::/", { "cpu.max": "max 100000\n" }, Infinity],
  ["a parent's quota", "0::/a/b", { "a/b/cpu.max": "800000 100000\n", "a/cpu.max": "200000 100000\n" }, 2],
  [
    "version 1, in a container that knows its group by the host's name",
    "5:cpuset:/docker/x\n4:cpu,cpuacct:/docker/x\n0::/",
    { "cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n" },
    3,
  ],
  [
    "version 1 without a quota",
    "4:cpu:/",
    { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "1\n" },
    Infinity,
  ],
  ["another system", "", {}, Infinity],
])("the CPU quota of %s", (_, groups, files, cores) => {
  const read = (path: string) =>
    path === "/proc/self/cgroup" ? `${groups}\n` : (files[path.replace("/sys/fs/cgroup/", "")] ?? "");
  expect(cpuQuota(read)).toBe(cores);
});
