import { defineConfig } from "vitest/config";

/** What is handed to users, tried from outside: the installed tarball, the pages in Chromium, and the manual's examples. */
const SHIPPED = [
  "test/package.test.ts",
  "test/page/page.test.ts",
  "test/page/odds-tab.test.ts",
  "test/page/choose-game.test.ts",
  "test/page/pickers.test.ts",
  "test/page/answers.test.ts",
  "test/page/phone.test.ts",
  "test/page/firefox.test.ts",
  "test/features/report/browser.test.ts",
  "test/docs.test.ts",
  // These are here because they are slow.
  "test/known-figures.test.ts",
  "test/features/combinations/known-figures.test.ts",
  "test/features/check/published.test.ts",
  "test/features/check/returns.test.ts",
  "test/features/odds/deals.test.ts",
  "test/cli/stop.test.ts",
];

const SETTINGS = {
  maxWorkers: "100%",
  // The source is loaded, and the scorers' tables are filled, once for each worker and not for each file.
  isolate: false,
  restoreMocks: true,
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...SETTINGS, name: "code", include: ["test/**/*.test.ts"], exclude: SHIPPED } },
      { test: { ...SETTINGS, name: "shipped", include: SHIPPED } },
    ],
    globalSetup: "test/support/build.ts",
    // No test imports the kernel's source or the command's, so watch mode would not notice a change there.
    forceRerunTriggers: ["**/src/**"],
  },
});
