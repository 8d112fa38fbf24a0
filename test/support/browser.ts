import type { Browser, Page } from "playwright-core";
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

/** The headings of the columns that are shown, and the text of any cell that its frame or the screen cuts off. */
export function tablesInSight(page: Page) {
  return page.evaluate(() => {
    const cells = [...document.querySelectorAll(".scroll :is(th, td)")].filter((cell) => cell.checkVisibility());
    const edgeOf = (cell: Element) => Math.min(innerWidth, cell.closest(".scroll")!.getBoundingClientRect().right);
    return {
      headings: cells.filter((cell) => cell.matches("thead th")).map((cell) => cell.textContent),
      cutOff: cells
        .filter((cell) => cell.getBoundingClientRect().right > edgeOf(cell) + 1)
        .map((cell) => cell.textContent),
    };
  });
}
