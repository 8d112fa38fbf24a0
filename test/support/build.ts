import { execFileSync } from "node:child_process";
import type { TestProject } from "vitest/node";

/** The tests use the kernel, the worker and the command in dist/, so every run of them starts with a build. */
export default function buildFirst(project: TestProject) {
  const build = () =>
    void execFileSync(process.execPath, ["--import", "tsx", "src/build/main.ts"], {
      cwd: project.config.root,
      stdio: "inherit",
    });
  build();
  project.onTestsRerun(build);
}
