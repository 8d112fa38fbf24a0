import { expect, test } from "vitest";
import { chromiumForTests, tablesInSight } from "../support/browser.js";
import { addressWith, openPage } from "./support.js";

const browser = chromiumForTests();

const HI_LO = { "equity.game": "omaha-hilo", "equity.players": "As 2s 3h 4h\nAd 2d Kc Kh", "equity.board": "5c" };
const GRID = { "equity.players": "random\nAs Ks", "equity.board": "Kh 7h 2d 3c", "equity.by": "hand" };

test.each([
  [{ tab: "equity", ...HI_LO }, "Answer", ["Half", "Wins", "Ties", "Equity", "Then wins", "Then ties"]],
  [{ tab: "equity", ...GRID }, "Answer", "AKQJT98765432".split("")],
  [{ tab: "game", "game.hands": "30M" }, "Simulation", ["Count", "Estimate", "95% interval", "Exact", "Probability"]],
  [{ tab: "hold" }, "Pay table", ["Hold", "Mean", "Pays", "Probability", "Return"]],
])("no table hides its main columns: %j", async (fields, name, main) => {
  const { page, answer } = await openPage(browser(), addressWith(fields));
  await expect.poll(() => answer(name), { timeout: 60_000 }).toContain(main.at(-2));
  for (const width of [390, 360]) {
    await page.setViewportSize({ width, height: 700 });
    await expect.poll(() => tablesInSight(page)).toEqual({ headings: expect.arrayContaining(main), cutOff: [] });
  }
});

test("a wide screen has every column, and a narrower one as many as fit", async () => {
  const { page, region, answer } = await openPage(browser(), addressWith({ tab: "game", "game.hands": "1" }));
  await answer("Exact table");
  const headings = () => region("Exact table").getByRole("columnheader").allTextContents();
  await expect.poll(headings).toEqual(["Rule", "Count", "Probability", "1 in", "At least"]);
  await page.setViewportSize({ width: 470, height: 700 });
  await expect.poll(headings).toEqual(["Rule", "Count", "Probability", "1 in"]);
});

test("an answer that waits for a field leads to it", async () => {
  const { page, field, button } = await openPage(browser(), addressWith({ tab: "hold", "hold.cards": "Kx" }), 360);
  await page.setViewportSize({ width: 360, height: 400 });
  await button("Show the field").click();
  const isShown = (input: Element) => input === document.activeElement && input.getBoundingClientRect().top > 0;
  expect(await field("Your hand").evaluate(isShown)).toBe(true);
});

test.each([
  ["odds", "Answer", "Answer: 77.46%"],
  ["equity", "Answer", "Answer: 52.07% · 47.93%"],
  ["hold", "Best holds", "Hold K♥ Q♥ J♥ 10♥"],
])("the first screen of %s has the answer's gist, which leads to the rest", async (tab, name, gist) => {
  const { page, region, button, answer } = await openPage(browser(), addressWith({ tab }), 360);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => scrollTo(0, 0));
  await answer(name);
  const bar = button("Go to the answer");
  await expect.poll(() => bar.textContent()).toBe(gist);
  expect((await bar.boundingBox())!.y).toBeLessThan(620);
  await bar.click();
  await bar.waitFor({ state: "hidden" });
  expect((await region(name).boundingBox())!.y).toBeLessThan(320);
});
