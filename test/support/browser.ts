import type { Browser } from "playwright-core";
import { afterAll, beforeEach } from "vitest";
import { CHROMIUM, launchChromium } from "./chromium.js";

/** One browser for the tests of a file, or of a `describe`. They are skipped without it. */
export function chromiumForTests() {
  let browser: Browser | undefined;
  beforeEach(async ({ skip }) => {
    skip(CHROMIUM === undefined, "no chromium on PATH");
    browser ??= await launchChromium();
  });
  afterAll(() => browser?.close());
  return () => browser!;
}
