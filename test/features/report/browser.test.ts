import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { chromiumForTests, tablesInSight } from "../../support/browser.js";
import { csvRows, outputOf, ROOT, scratch } from "../../support/cli.js";
import { gameNamed, KOREAN_GAME } from "./games.js";

const REPORTS = join(ROOT, "reports");
const browser = chromiumForTests();

async function open(folder: string, javaScriptEnabled: boolean) {
  const page = await browser().newPage({ javaScriptEnabled });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  return { page, requests };
}

/** At a desktop's width and a phone's: labels that touch, labels and cells that are cut off, and a page that scrolls sideways. */
async function layoutFaults(page: Page) {
  const faults: string[] = [];
  for (const width of [1000, 360]) {
    await page.setViewportSize({ width, height: 800 });
    const found = await page.evaluate(() =>
      [...document.querySelectorAll("svg")].flatMap((svg) => {
        const frame = svg.getBoundingClientRect();
        const labels = [...svg.querySelectorAll("text")].map((text) => ({ text, box: text.getBoundingClientRect() }));
        const touch = (a: DOMRect, b: DOMRect) =>
          a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
        return labels
          .filter(({ box }, index) => {
            const isCut = box.left < frame.left - 1 || box.right > frame.right + 1;
            return isCut || labels.slice(0, index).some((other) => touch(box, other.box));
          })
          .map(({ text }) => `${svg.ariaLabel}: ${text.textContent}`);
      }),
    );
    faults.push(...found, ...(await tablesInSight(page)).cutOff);
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width) faults.push(`wider than ${width}`);
  }
  return faults;
}

test("without scripts or requests, the charts show the figures of the CSV files", async () => {
  const { page, requests } = await open(REPORTS, false);
  const rows = (name: string) => csvRows(readFileSync(join(REPORTS, `${name}.csv`), "utf8"));
  const titles = (id: string) => page.locator(`#${id} .wide title`).allTextContents();
  const counts = async (id: string) => (await titles(id)).map((title) => title.replace(/, .*|,/g, "")).sort();
  const countsOf = (table: Record<string, string>[]) =>
    table.map((row) => `${row.rule}: ${row.count} of ${row.total}`).sort();
  expect(await page.locator("svg:visible").count()).toBe(7);
  expect(await counts("frequencies")).toEqual(countsOf(rows("rules")));
  expect(await counts("agreement")).toEqual(countsOf(rows("simulation")));
  expect(await counts("funnel")).toEqual(countsOf(rows("convergence").filter(({ rule }) => rule === "One pair")));
  expect((await titles("distribution")).map((title) => title.split(":").map(Number.parseFloat))).toEqual(
    rows("scores")
      .reverse()
      .map((row) => [Number(row.score), expect.closeTo(100 * Number(row.probability), 2)]),
  );

  const dots = await page.locator("#frequencies .wide circle").all();
  const xs = await Promise.all(dots.map(async (dot) => Number(await dot.getAttribute("cx"))));
  const logs = rows("rules").map(({ probability }) => Math.log(Number(probability)));
  const shares = (values: number[]) => values.map((value) => (value - values[0]) / (values[8] - values[0]));
  expect(shares(xs)).toEqual(shares(logs).map((share) => expect.closeTo(share, 3)));

  const runs = csvRows(outputOf("simulate -n 100 --runs 60 --seed cardstats -f csv"));
  const misses = runs.filter(
    (row) => row.rule === "One pair" && (+row.ci_low > +row.exact || +row.ci_high < +row.exact),
  );
  const marked = await page.locator('#small-samples .wide [aria-description="missed"] title').allTextContents();
  expect(marked.map((title) => title.split(":")[0])).toEqual(misses.map(({ run }) => `Sample ${run}`));
  expect(await page.locator("#frequencies .wide text", { hasText: "†" }).allTextContents()).toEqual(["0.1284% †"]);
  expect(requests).toHaveLength(1);
  expect(await layoutFaults(page)).toEqual([]);
});

test("markup in a name stays text, and long Korean names fit", async () => {
  const name = `"></title></svg><script>document.title="ran"</script><img src=x>&amp;`;
  const game = gameNamed([name, ...KOREAN_GAME.rules.slice(1).map((rule) => rule.name)]);
  const cwd = scratch({ "game.json": JSON.stringify(game) });
  outputOf(["report", ".", "-g", "game.json", "-n", "5k", "--seed", name], { cwd });
  const { page, requests } = await open(cwd, true);
  expect(await page.locator("script, img").count()).toBe(0);
  expect(await page.title()).toContain(name);
  expect(await page.locator(".rules tbody th").first().textContent()).toBe(`1 ${name}`);
  expect(await page.locator("#frequencies .wide").textContent()).toContain(`1 ${name}`);
  expect(requests).toHaveLength(1);
  expect(await layoutFaults(page)).toEqual([]);
});

test("a pay table keeps its main columns on any screen, and the CSV files are links", async () => {
  const cwd = scratch();
  outputOf("report . -g jacks-or-better -n 1k", { cwd });
  const { page } = await open(cwd, false);
  const main = ["Pays", "Probability", "Return", "Count", "Estimate", "95% interval", "Exact", "Missed"];
  for (const width of [1280, 640, 390, 360]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await tablesInSight(page)).toEqual({ headings: expect.arrayContaining(main), cutOff: [] });
  }
  const links = await page.locator("a").evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
  const files = readdirSync(cwd).filter((name) => name.endsWith(".csv"));
  expect(links.sort()).toEqual(files.map((name) => pathToFileURL(join(cwd, name)).href));
});
