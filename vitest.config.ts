import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    // No test imports the kernel's source or the command's, so watch mode would not notice a change there.
    forceRerunTriggers: ["**/src/**"],
    maxWorkers: "100%",
    // Loading the source and filling the scorers' tables anew for each file would take a quarter of the time.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
