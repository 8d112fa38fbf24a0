import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { chromiumForTests } from "../support/browser.js";
import { addressWith, openPage } from "./support.js";

const browser = chromiumForTests();

const table = (players: string, board = "2c 3c 4d 8d Jh") =>
  addressWith({ tab: "equity", "equity.players": players, "equity.board": board });

async function middleOf(button: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await button.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** Once errors have unfolded, and the page has been drawn with them. */
const settled = (within: Locator) =>
  within.evaluate(async () => {
    await Promise.all(document.getAnimations().map(({ finished }) => finished.catch(() => {})));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

test("a pick that ends an error or causes one picks once, and moves nothing under the pointer", async () => {
  const { page, field, button, answer, fault } = await openPage(browser(), table("As Ks\nAA", "Ah Ad 2c 3c 4c"));
  expect(await fault()).toEqual(["Board", expect.stringContaining("has no hand")]);
  await settled(button("KK"));
  const place = await middleOf(button("KK"));
  for (const [range, words] of [
    ["KK+", "exact, 3 deals"],
    ["AA", "No answer yet"],
  ]) {
    await page.mouse.move(...place);
    await page.mouse.down();
    await expect.poll(answer).toContain(words);
    await settled(button("KK"));
    await page.mouse.move(place[0] + 1, place[1]);
    await page.mouse.up();
    expect(await field("Player 2").inputValue()).toBe(range);
    expect(await middleOf(button("KK"))).toEqual([place[0], expect.closeTo(place[1], -0.3)]);
  }

  await field("Player 2").fill("KK+");
  await answer();
  const without = await middleOf(button("KK"));
  await page.mouse.click(...without);
  await fault();
  await settled(button("KK"));
  expect(await middleOf(button("KK"))).toEqual([without[0], expect.closeTo(without[1], -0.3)]);
});

test("a pick keeps all the text that it cannot show", async () => {
  const { page, field, button } = await openPage(browser(), table("As Ks\nQQ"));
  for (const [label, typed, pick, expected] of [
    ["Player 2", "TT+,AQs+,KQx", "99", "99+,AQs+,KQx"],
    ["Player 2", "where A >= 2", "99", "where A >= 2"],
    ["Player 2", "Qd Kv", "9 ♦", "Qd 9d Kv"],
    ["Board", "2c 3x 4d", "9 ♥", "2c 4d 9h 3x"],
  ]) {
    await field(label).fill(typed);
    await button(pick).dispatchEvent("click");
    expect(await field(label).inputValue()).toBe(expected);
  }
  await field("Player 2").fill("TT+");
  await button("Cards").click();
  await button("9 ♠").dispatchEvent("click");
  expect(await field("Player 2").inputValue()).toBe("TT+");
  expect(await page.locator(".picker .hint").textContent()).toContain("Clear it first");
  await button("Clear").click();
  await button("9 ♠").click();
  expect(await field("Player 2").inputValue()).toBe("9s");
});

test("a quick sweep takes the whole row, even where it overshoots", async () => {
  const { page, field, button } = await openPage(browser(), table("As Ks\nAA"));
  const [x, y] = await middleOf(button("K2s"));
  for (const [overshoot, expected] of [
    [0, "AA,K2s+"],
    [60, "AA"],
  ] as const) {
    await button("KQs").hover();
    await page.mouse.down();
    await page.mouse.move(x + overshoot, y);
    await page.mouse.up();
    expect(await field("Player 2").inputValue()).toBe(expected);
  }

  // A press between two squares does not take up the sweep before it.
  await button("22").click();
  const { x: left, y: top } = (await button("77").boundingBox())!;
  await page.mouse.move(left - 1, top - 1);
  await page.mouse.down();
  await page.mouse.move(left - 1, top);
  await page.mouse.up();
  expect(await field("Player 2").inputValue()).toBe("AA,22");
});

test("a card in use cannot be picked, and every picker can be cleared", async () => {
  const { field, button } = await openPage(browser(), table("As Ks\nQhQd,JsJd", "2c 3c"));
  await field("Dead cards").fill("7h");
  await field("Board").focus();
  for (const card of ["A ♠", "7 ♥", "Q ♥"]) await button(card).dispatchEvent("click");
  expect(await field("Board").inputValue()).toBe("2c 3c Qh");
  await button("Clear").click();
  expect(await field("Board").inputValue()).toBe("");
  await field("Game").selectOption("stud");
  await field("Player 1").focus();
  await button("Clear").click();
  expect(await field("Player 1").inputValue()).toBe("");
});
