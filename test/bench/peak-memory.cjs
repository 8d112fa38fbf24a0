// Prints the process's peak resident memory in KiB as it exits. On Linux, maxRSS would include the parent's.

const { existsSync, readFileSync } = require("node:fs");

const STATUS = "/proc/self/status";

if (require("node:worker_threads").isMainThread) {
  process.on("exit", () =>
    console.error(
      existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1] : process.resourceUsage().maxRSS,
    ),
  );
}
