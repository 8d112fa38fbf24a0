// Playwright drives only its own build of Firefox. Puppeteer drives the one that users have.

import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { programOnPath } from "../support/chromium.js";
import { addressWith } from "./support.js";

const FIREFOX = programOnPath("firefox", "firefox-esr");

test.skipIf(!FIREFOX)("in Firefox, every tab answers and draws, and the chart and the editor work", async () => {
  const browser = await launch({ browser: "firefox", executablePath: FIREFOX, timeout: 100_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const shows = (words: string) =>
    expect.poll(() => page.$eval("body", (body) => body.innerText), { timeout: 60_000 }).toContain(words);

  await page.goto(addressWith({ "game.game": "boj2621", "game.hands": "1M" }));
  await shows("299,143,152 of 386,206,920 deals");
  await page.click("#tab-game");
  await shows("1,000,000 random hands");
  await page.waitForSelector('[aria-label="Simulation"] svg');
  await page.click("#tab-equity");
  await shows("52.0676%");
  await page.click(".ranges button:last-child");
  await shows("TT+,22,AQs+,AKo is 36 hands");
  await page.click("#tab-hold");
  await shows("mean 921/47");
  await page.click(".game-field button");
  await page.waitForSelector(".cm-line");
  expect(errors).toEqual([]);
});
