import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { chromiumForTests } from "../support/browser.js";
import { outputOf } from "../support/cli.js";
import { addressWith, openPage, PAGE, repeatedByItsCommand } from "./support.js";

const browser = chromiumForTests();

const oddsAddress = (fields: Record<string, string>) =>
  addressWith(Object.fromEntries(Object.entries(fields).map(([name, text]) => [`odds.${name}`, text])));
const markedLine = (page: Page) => page.locator(".cm-gutterElement.faulty-line").allTextContents();
const PATIENCE = { timeout: 10_000 };

test("the games that are played out have their known answers, and their commands repeat them", async () => {
  const { region, button, answer } = await openPage(browser());
  for (const [example, figure] of Object.entries({
    "The first ace": "Mean 10.6 = 53/5",
    "A London mulligan, by turn": "London mulligan: keep a hand with 2 ≤ Land ≤ 5",
    "A dealer's table": "42.08%",
    "A cribbage hand": "Of 48 deals",
    "When to stop": "Mean 1.11905 = 47/42",
  })) {
    await button(example).dispatchEvent("click");
    expect(await answer()).toContain(figure);
    await repeatedByItsCommand(region());
  }
  expect(await answer("Strategy")).toMatch(/Red = 5\s+always/);
  expect(await repeatedByItsCommand(region("Strategy"))).toMatch(/^line,situation,chance/);
});

test("the working comes under the answer, and with steps is one game", async () => {
  const { region, field, button, answer } = await openPage(browser());
  expect(await answer()).not.toContain("Working");
  await field("Show the working").check();
  expect(await answer()).toMatch(
    /2 ≤ Land ≤ 4\s+77\.46%\s+77\.46% =[^]*Working[^]*C\(24,3\) × C\(36,4\)\s+119,223,720/,
  );
  expect(await region().locator(".command").textContent()).toContain("--explain");
  await button("A London mulligan, by turn").click();
  await field("Show the working").check();
  expect(await answer()).toMatch(/set mulligans = mulligans \+ 1[^]*One game/);
});

test("fields are folded until they are wanted, and the keyboard opens, fills and removes them", async () => {
  const { page, field, button, answer } = await openPage(browser(), oddsAddress({ game: "poker", question: "A" }));
  await answer();
  expect(await page.locator(".form :is(input, select, textarea, .editor)").count()).toBe(6);
  await button("Add Steps").press("Enter");
  await page.locator("#steps:focus[role=textbox]").waitFor();
  await page.keyboard.type("repeat 2:\ndraw");
  expect(await answer()).toContain("Mean 0.153846 = 2/13");
  await page.keyboard.press("Tab");
  await expect.poll(() => page.url(), PATIENCE).toContain("odds.steps=repeat");
  expect(await page.locator(":focus").textContent()).toBe("What a step can say");

  await button("Add Held cards").press("Enter");
  await field("Held cards").and(page.locator(":focus")).waitFor();
  await page.keyboard.type("As");
  expect(await answer()).toContain("Mean 1.11765 = 19/17");
  await field("Held cards").fill("");
  await button("Remove Steps").press("Enter");
  await button("Add Steps").and(page.locator(":focus")).waitFor();
  expect(await answer()).toContain("5 cards drawn from 52");
  expect(await field("Held cards").count()).toBe(1);
  await page.goBack();
  await expect.poll(() => field("Steps").locator(".cm-line").allTextContents()).toEqual(["repeat 2:", "  draw"]);
});

test("a mistake stands at its field, in words without flags", async () => {
  const { page, fault } = await openPage(browser());
  const london = { mulligan: "london", keep: "Land >= 2" };
  for (const [label, words, fields] of [
    ["Names", "Frest", { draw: "7", tag: "Green = Frest" }],
    ["Held cards", 'no card "Bolt"', { draw: "7", hold: "Bolt" }],
    ["Held cards", "too many cards held", { ...london, hold: "8 Land" }],
    ["Dead cards", "too few copies", { draw: "7", dead: "25 Land" }],
    ["Mulligan", "unknown mulligan", { mulligan: "oslo" }],
    ["Mulligan", 'london under "Mulligan"', { draw: "7", keep: "Land" }],
    ["Keep", 'under "Keep"', { mulligan: "london", steps: "draw" }],
    ["Keep", "Lnad", { ...london, keep: "Lnad" }],
    ["First to the bottom", "Lnad", { ...london, bottom: "Lnad" }],
    ["Steps", '"Aim"', { steps: "while deck and best: draw" }],
    ["Steps", "never", { steps: "draw\nwhile hand > 0: set x = 1" }],
    ["Aim", "Lnad", { steps: "if best: draw", aim: "Lnad" }],
  ] as const) {
    await page.goto(oddsAddress({ deck: "24 Land, 36 Spell", question: "Land", ...fields }));
    await expect.poll(fault, { ...PATIENCE, message: words }).toEqual([label, expect.stringContaining(words)]);
    expect((await fault())[1]).not.toContain("--");
  }
});

test("the line of an error is marked, in steps and far down a game file", async () => {
  const steps = "draw 2\n\n# then\nif A = 0 draw 2";
  const { page, edit, answer } = await openPage(browser(), oddsAddress({ game: "poker", steps, question: "A" }));
  await expect.poll(() => markedLine(page), PATIENCE).toEqual(["4"]);
  await edit("Steps", steps.replace("0", "0:"));
  expect(await answer()).toContain("Poker: exact");
  expect(await markedLine(page)).toEqual([]);

  const lines = outputOf("games jacks-or-better").trimEnd().split("\n");
  const file = [...lines, "colour: blue"].join("\n");
  await page.goto(addressWith({ "odds.game": "game.yaml", "odds.question": "A", file }));
  await expect.poll(() => markedLine(page), PATIENCE).toEqual([String(lines.length + 1)]);
  const [frame, line] = await Promise.all(
    [".editor", ".cm-line.faulty-line"].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(line!.y + line!.height).toBeLessThanOrEqual(frame!.y + frame!.height);
});

test("a pasted deck shows its cards, and ticking names them", async () => {
  const { page, region, field, button, answer, fault } = await openPage(browser());
  await button("How many lands?").click();
  await field("Deck list").fill("10 Forest\n4 Urza's Saga\n6 Han, Solo\n20 OP01-016 Han, Solo\n\nSideboard\n3 Shock");
  await page.getByText("Cards read: 40. Left out: 3.").waitFor();
  expect(await page.locator(".left-out").textContent()).toBe("Left out: 3 Shock");
  expect(await fault()).toEqual(["Question", expect.stringContaining(`Land = Forest under "Names"`)]);
  await field("10 Forest").check();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  expect(await answer()).toContain("Land: 14 cards");
  await button("Another name").click();
  await field("Call the ticked cards").fill("Pilot");
  await field("6 Han, Solo").check();
  await field("Question").fill("Land and Pilot");
  expect(await answer()).toContain("Land: 14 cards; Pilot: 6 cards");
  expect(await region().locator(".command").textContent()).toContain("--tag 'Land = Forest, ");
  expect(await answer()).toContain("The command reads deck.txt. Download it");
  await repeatedByItsCommand(region());
  await button("Land").click();
  await field("4 Urza's Saga").uncheck();
  expect(await field("Names").inputValue()).toBe(
    'Land = Forest\nPilot = name = "Han, Solo" and not "OP01-016 Han, Solo"',
  );
});

test("an example's \"Fill up to\" lasts while its list is edited, and the user's own for good", async () => {
  const { field, button } = await openPage(browser());
  await button("How many lands?").click();
  await field("Deck list").press("End");
  await field("Deck list").pressSequentially(", Key");
  expect(await field("Fill up to").inputValue()).toBe("60");
  await field("Deck list").fill("17 Land, 23 Spell");
  expect(await field("Fill up to").inputValue()).toBe("");
  await field("Fill up to").fill("60");
  await field("Deck list").fill("20 Land");
  expect(await field("Fill up to").inputValue()).toBe("60");
});

test("another game leaves no draw, steps or held cards of an example behind", async () => {
  const { page, field, button, answer } = await openPage(browser());
  for (const example of [
    "A hand to keep",
    "A pasted deck",
    "A London mulligan, by turn",
    "A dealer's table",
    "When to stop",
  ]) {
    await button(example).dispatchEvent("click");
    await field("Cards from").selectOption("boj2621");
    expect(await answer()).toContain("exact, 5 cards drawn from 36");
    expect(await page.locator(".fold").count()).toBe(0);
  }
});

test("a tooltip names its line", async () => {
  const { page, button } = await openPage(browser());
  await button("How many lands?").click();
  await page.locator("figure svg").waitFor();
  const tooltips = await page.locator("figure title").allTextContents();
  expect(tooltips).toEqual(expect.arrayContaining(["24 Land", "24 Land, 9 cards drawn: 52.20%"]));
});

test("on a phone, a mean, a span and a shape have a figure on the first screen", async () => {
  const { button } = await openPage(browser(), PAGE, 360);
  for (const [example, gist] of Object.entries({
    "The first ace": "Mean: 10.6",
    "A London mulligan, by turn": "Answer: 31.48% to 92.33%",
    "Suit shapes": "Likeliest: 4-4-3-2, 21.55%",
  })) {
    await button(example).click();
    await expect.poll(() => button("Go to the answer").textContent(), PATIENCE).toBe(gist);
  }
});

test("a released link opens whole", async () => {
  const link =
    "#tab=odds&odds.game=&odds.deck=12+Basic%2C+2+Key&odds.deckSize=60&odds.draw=hand%3D7%2C+prizes%3D6" +
    "&odds.question=count%28Key+in+prizes%29&odds.given=count%28Basic+in+hand%29+%3E%3D+1";
  const { page, region } = await openPage(browser(), PAGE + link);
  expect(await region().locator(".command").textContent()).toBe(
    "cardstats odds --deck '12 Basic, 2 Key' --deck-size 60 --draw 'hand=7, prizes=6' --given 'count(Basic in hand) >= 1' 'count(Key in prizes)'",
  );
  expect(await page.locator(".fold").count()).toBe(0);
});

test("the page has the licence of its editor", () => {
  const html = readFileSync(fileURLToPath(PAGE), "utf8");
  for (const name of ["@codemirror/view", "@codemirror/state", "style-mod"])
    expect(html).toMatch(new RegExp(`\n${name}\n\n(?:MIT License\n\n)?Copyright`));
});
