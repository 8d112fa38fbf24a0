import { expect, test } from "vitest";
import { chromiumForTests } from "../support/browser.js";
import { addressWith, openPage, PAGE, repeatedByItsCommand } from "./support.js";

const browser = chromiumForTests();

test("with the outs chosen, the river tells who won", async () => {
  const turn = { "equity.players": "Ah Kh\nQs Qd", "equity.board": "2h 7h 9c 3s", "equity.by": "next" };
  const { field, button, answer } = await openPage(browser(), addressWith({ tab: "equity", ...turn }));
  expect(await answer()).toContain("15 cards put player 1 ahead");
  await field("Board").focus();
  await button("4 ♥").click();
  expect(await answer()).toContain("Player 1 wins, with Flush.");
  await field("Board").fill("5c 6c 7d 8d 9s");
  expect(await answer()).toContain("Players 1 and 2 share the pot.");
  await field("Player 2").fill("QsQd:0.5");
  expect(await answer()).toContain("1 hand, which weighs 0.5.");
});

test("a simulation outlasts a visit to another tab, and a double tap on Stop", async () => {
  const endless = { tab: "game", "game.game": "boj2621", "game.hands": "1T" };
  const { page, region, button, answer } = await openPage(browser(), addressWith(endless));
  const simulation = region("Simulation");
  const dealt = async () => Number((await simulation.locator("h2").textContent())!.replace(/.*: |\D/g, ""));
  /** The first thing drawn on coming back, before a new run could have dealt anything. */
  const afterVisit = async () => {
    await page.getByRole("tab", { name: "Odds" }).dispatchEvent("click");
    return page.getByRole("tab", { name: "Game" }).evaluate(async (tab: HTMLElement) => {
      tab.click();
      await Promise.resolve();
      return Number(document.querySelector('[aria-label="Simulation"] h2')?.textContent.replace(/.*: |\D/g, ""));
    });
  };
  const before = await dealt();
  expect(await afterVisit()).toBeGreaterThanOrEqual(before);

  await button("Stop").hover();
  for (let tap = 0; tap < 2; tap++) {
    await page.mouse.down();
    await page.mouse.up();
    expect(await answer("Simulation")).toContain("Incomplete: interrupted.");
  }
  const stopped = await dealt();
  expect(await afterVisit()).toBe(stopped);
  expect(await answer("Simulation")).toContain(`put ${stopped} under "Hands to deal"`);
});

test("a long count tells the time left, stays stopped after a double tap, and can start again", async () => {
  const { region, answer } = await openPage(
    browser(),
    addressWith({ tab: "game", "game.game": "gin", "game.hands": "1" }),
  );
  const exact = region("Exact table");
  await exact.getByText(/^Exact table: working… .* left$/).waitFor();
  await exact.getByRole("button", { name: "Stop" }).dblclick();
  expect(await answer("Exact table")).toContain("Exact table: stopped.");
  await exact.getByRole("button", { name: "Start again" }).click();
  await exact.getByText("Exact table: working…").waitFor();
  // Or it would count on behind the next test.
  await exact.page().goto(PAGE);
});

test("a stopped estimate stays, and its command repeats it", async () => {
  const fields = { tab: "equity", "equity.game": "omaha-hilo", "equity.players": "\n".repeat(8) };
  const { region, button, answer } = await openPage(browser(), addressWith(fields));
  await button("Stop").click();
  expect(await answer()).toContain("Incomplete: interrupted.");
  expect(await button("Start again").isEnabled()).toBe(true);
  await repeatedByItsCommand(region());
});

test("Game opens on the default game, a stored link on its own, and spaces around a seed do not count", async () => {
  const { page, field, answer } = await openPage(browser(), PAGE);
  await page.getByRole("tab", { name: "Game" }).click();
  await page.reload();
  expect(await answer("Exact table")).toContain("Baekjoon 2621: ");
  await page.goto(addressWith({ tab: "game", "game.hands": "1000", "game.seed": "42" }));
  await expect.poll(() => answer("Simulation")).toContain("Poker: 1,000 random hands");
  const hands = await answer("Simulation");
  await field("Seed").fill(" 42 ");
  expect(await answer("Simulation")).toBe(hands);
});

test("the pays are fields, and the headings say that they were changed", async () => {
  const { page, region, field, button, answer, fault } = await openPage(browser(), addressWith({ tab: "hold" }));
  await field("Flush").fill("five");
  expect(await fault()).toEqual(["Flush", "expected a number, such as 8 or 1.5"]);
  await field("Flush").fill("5");
  await field("Full house").fill("8");
  expect(await answer("Best holds")).toMatch(/with changed pays: what to hold[^]*Flush pays 5, not 6/);
  // The published return of 8/5 Jacks or better.
  expect(await answer("Pay table")).toMatch(/with changed pays: exact[^]*Return: 97\.2984%/);
  await repeatedByItsCommand(region("Best holds"));
  await field("Game").selectOption("deuces-wild");
  expect(await answer("Best holds")).not.toContain("changed");
  await page.goBack();
  await button("Restore the pays").click();
  expect(await field("Full house").inputValue()).toBe("9");
});
