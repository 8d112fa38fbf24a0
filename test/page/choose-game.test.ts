import { expect, test } from "vitest";
import { chromiumForTests } from "../support/browser.js";
import { addressWith, openPage } from "./support.js";

const browser = chromiumForTests();

const TAROT =
  "name: Tarot\ndeck: { suits: [Cups, Wands], ranks: 7 }\nhandSize: 3\nrules:\n  - { name: Twins, pattern: aa }\n";

test.each([
  ["odds", "Cards from", "Answer"],
  ["equity", "Game", "Answer"],
  ["hold", "Game", "Best holds"],
])("every game that the %s tab offers has an answered example", async (tab, label, name) => {
  const { field, answer } = await openPage(browser(), addressWith({ tab, file: TAROT }));
  await answer(name);
  const titles = await field(label).locator("option").allTextContents();
  expect(titles.length).toBeGreaterThan(10);
  for (const title of titles.toReversed()) {
    await field(label).selectOption({ label: title });
    const heading = { "Your own game": "Tarot: ", "A deck list": "7 cards drawn from 60" }[title] ?? `${title}: `;
    await expect.poll(() => answer(name), { timeout: 60_000 }).toContain(heading);
    expect(await field(label).page().locator(".fault").count()).toBe(0);
  }
});

test("what the user typed stays, what an example filled in goes, and Back undoes the choice", async () => {
  const { page, field, answer } = await openPage(browser());
  await field("Question").fill("hearts >= 5");
  await field("Cards from").selectOption("poker");
  expect(await answer()).toContain("1,287 of 2,598,960 deals");
  await field("Cards drawn").fill("13");
  await field("Cards from").selectOption("short-deck");
  expect(await answer()).toContain("13 cards drawn from 36");
  await page.goBack();
  expect(await answer()).toContain("13 cards drawn from 52");
  expect(await field("Question").inputValue()).toBe("hearts >= 5");
});

test("an aim of the user's is not given a question", async () => {
  const { field } = await openPage(browser(), addressWith({ "odds.game": "poker", "odds.aim": "hearts" }));
  await field("Cards from").selectOption("short-deck");
  expect(await field("Question").inputValue()).toBe("");
});

test("the example follows a game file that is pasted in, and a link's cards are left alone", async () => {
  const start = { tab: "hold", "hold.game": "game.yaml", "hold.cards": "Kh Qh Jh 10h 9s", file: TAROT };
  const { edit, answer, fault } = await openPage(browser(), addressWith(start));
  expect(await fault()).toEqual(["Your hand", expect.stringContaining('unknown card "Kh"')]);
  await edit("Game file", TAROT.replace("Cups, Wands", "Coins, Swords"));
  await expect.poll(() => answer("Best holds"), { timeout: 60_000 }).toMatch(/Tarot: what to hold of .*(Coins|Swords)/);
});

test("advice names the page's fields, and a tab says when a game is not for it", async () => {
  const { page, field, answer, fault } = await openPage(browser(), addressWith({ tab: "hold" }));
  expect(await answer("Best holds")).toContain('"Show every hold" shows every one');
  await field("Your hand").fill("As Ks Qs Js 2d");
  await field("Game").selectOption("boj2621");
  expect((await fault())[1]).toMatch(/add Poker under "Game"$/);
  for (const [fields, expected] of [
    [{ tab: "hold", "hold.game": "omaha" }, ["Game", "this tab is not for a game with own cards and a board"]],
    [
      { tab: "hold", "hold.game": "gin", "hold.cards": "As Kd 9h 9c 5s 4s 2d 3d Jc 7h" },
      ["Play for", `"redraw: 3" in the game's file`],
    ],
    [{ tab: "equity", "equity.game": "deuces-wild" }, ["Game", `add "redraw: 0" in the game's file`]],
    [{ tab: "equity", "equity.players": "AsKsQsJs\nAhKhQhJh" }, ["Player 1", 'did you mean Omaha under "Game"?']],
  ] as const) {
    await page.goto(addressWith(fields));
    await expect.poll(fault).toEqual([expected[0], expect.stringContaining(expected[1])]);
  }
});
