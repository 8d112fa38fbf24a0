// The page in Chromium, opened from disk. Each measure gets a new browser context, so that nothing is cached or warm.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { CHROMIUM, launchChromium } from "../support/chromium.js";
import { local, median, rateOf } from "./measure.js";
import { heading, row, time } from "./table.js";

const PAGE = local("../../dist/page.html");
const ROUNDS = 5;

/** Notes by the page's own clock when each answer was last begun and finished. */
const STOPWATCH = `window.times = {};
  new MutationObserver(() => {
    for (const { ariaLabel, ariaBusy } of document.querySelectorAll(".answer")) {
      if (ariaBusy === "false") (times[ariaLabel] ??= {}).end ??= performance.now();
      else if (!times[ariaLabel] || times[ariaLabel].end) times[ariaLabel] = { start: performance.now() };
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });`;
const ONE_CORE = `Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });`;

async function opened(browser: Browser, address: string, script = "") {
  const tab = await browser.newPage();
  await tab.addInitScript(STOPWATCH + script);
  await tab.goto(`${pathToFileURL(PAGE).href}#${address}`);
  const timesOf = async (answer: string) => {
    await tab.locator(`[aria-label="${answer}"][aria-busy="false"]`).waitFor({ timeout: 120_000 });
    return tab.evaluate<{ start: number; end: number }>(`times["${answer}"]`);
  };
  return { tab, timesOf };
}

/** From the start of loading the file. */
async function firstAnswer(browser: Browser, name: string, answer: string) {
  const { tab, timesOf } = await opened(browser, `tab=${name}`);
  const { end } = await timesOf(answer);
  await tab.close();
  return end;
}

/** Like Node's rate, after a warm-up of a million hands. It includes the exact table, and drawing the drafts. */
async function simulationRate(browser: Browser, game: string, hands: number) {
  const { tab, timesOf } = await opened(browser, `tab=game&game.game=${game}&game.hands=1M&game.seed=bench`, ONE_CORE);
  await Promise.all([timesOf("Exact table"), timesOf("Simulation")]);
  await tab.getByLabel("Hands to deal").fill(String(hands));
  const { start, end } = await timesOf("Simulation");
  await tab.close();
  return (1000 * hands) / (end - start);
}

export async function page() {
  if (CHROMIUM === undefined) throw new Error("the page's section needs chromium on PATH");
  const browser = await launchChromium();
  heading(`The page, in Chromium ${browser.version().split(".")[0]}`, "Measured", "Value");
  const { size } = statSync(PAGE);
  row("Its size", `${size.toLocaleString("en")} bytes`, size / 1e6, "MB", { atMost: 1.5 });
  for (const [name, answer] of Object.entries({
    Odds: "Answer",
    Game: "Exact table",
    Equity: "Answer",
    Hold: "Best holds",
  })) {
    const times: number[] = [];
    while (times.length < ROUNDS) times.push(await firstAnswer(browser, name.toLowerCase(), answer));
    row(`First answer, opened on ${name}`, time(median(times)), median(times) / 1000, "s", { atMost: 1 });
  }
  for (const [work, game, hands] of [
    ["default", "boj2621", 2e9],
    ["holdem", "holdem", 5e8],
  ] as const) {
    const [ours, nodes]: number[][] = [[], []];
    while (ours.length < ROUNDS) {
      nodes.push(rateOf(work)());
      ours.push(await simulationRate(browser, game, hands));
    }
    const rates = [ours, nodes].map((all) => (median(all) / 1e6).toFixed(0)).join("; ");
    row(
      `Simulating \`${game}\` on one thread: million a second; Node's`,
      rates,
      median(ours.map((rate, round) => rate / nodes[round])),
      "× Node",
      { atLeast: 0.7 },
    );
  }
  await browser.close();
}
