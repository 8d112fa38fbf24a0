import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { chromiumForTests } from "../support/browser.js";
import { csvRows, outputOf, refusalOf, scratch } from "../support/cli.js";
import { addressWith, openPage, repeatedByItsCommand } from "./support.js";

test("the command writes no file but a page", () => {
  const cwd = scratch({ "mine.yaml": "name: Mine" });
  expect(refusalOf("page mine.yaml", { cwd })).toContain("must end in .html");
  expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toBe("name: Mine");
  outputOf("page other.html", { cwd });
  expect(readFileSync(join(cwd, "other.html"), "utf8")).toBe(outputOf("page -"));
});

describe("in Chromium", () => {
  const browser = chromiumForTests();

  test("each tab opens on the command's answer, and fits a phone, offline", async () => {
    const cwd = scratch();
    outputOf("page", { cwd });
    const file = join(cwd, "cardstats.html");
    expect(statSync(file).size).toBeLessThanOrEqual(1_500_000);
    const { page, region, answer } = await openPage(browser(), pathToFileURL(file).href, 360);
    const tabs = {
      Odds: { Answer: "299,143,152 of 386,206,920 deals" },
      Game: { "Exact table": "193,536", Simulation: "100,000,000 random hands" },
      Equity: { Answer: "Board: Qs 7h 2s." },
      Hold: { "Best holds": "mean 921/47", "Pay table": "Return: 99.5439%" },
    };
    await page.getByRole("tab", { name: "Odds" }).focus();
    for (const [tab, answers] of Object.entries(tabs)) {
      expect(await page.locator(":focus[aria-selected=true]").textContent()).toBe(tab);
      for (const [name, words] of Object.entries(answers)) {
        expect(await answer(name)).toContain(words);
        await repeatedByItsCommand(region(name));
      }
      const layout = await page.evaluate(() => ({
        isTooWide: document.documentElement.scrollWidth > innerWidth,
        unlabelled: [...document.querySelectorAll<HTMLInputElement>("input, select, textarea")].filter(
          ({ labels }) => labels!.length === 0,
        ).length,
        charts: document.querySelectorAll("figure").length,
      }));
      expect(layout).toEqual({ isTooWide: false, unlabelled: 0, charts: Object.keys(answers).length });
      await page.keyboard.press("ArrowRight");
    }
  });

  test("every example of Odds has an answer, and a fault stands at its field", async () => {
    const { page, region, answer, fault } = await openPage(browser());
    for (const example of await page.locator(".examples button").all()) {
      await example.dispatchEvent("click");
      expect(await answer()).toContain(": exact, ");
      expect(await region().locator("figure, .bar i").count()).toBeGreaterThan(0);
    }
    const good = { deck: "24 Land", deckSize: "60", draw: "7", question: "Land", given: "Land" };
    for (const [label, change, words] of [
      ["Deck list", { deck: "4 Thalia, Guardian" }, '"Deck list": '],
      ["Fill up to", { deckSize: "10" }, 'the list has 24 cards, more than 10 under "Fill up to"'],
      ["Cards drawn", { draw: "9..7" }, '9..7 under "Cards drawn": '],
      ["Cards drawn", { draw: "" }, 'add 7 under "Cards drawn", for example'],
      ["Question", { question: "Land = 2 or 3" }, "Land = 3"],
      ["Given that", { given: "Lnad" }, 'did you mean "Land"?'],
      ["Given that", { given: "Land > 7" }, "never"],
    ] as const) {
      await page.goto(
        addressWith(
          Object.fromEntries(Object.entries({ ...good, ...change }).map(([name, text]) => [`odds.${name}`, text])),
        ),
      );
      await expect.poll(fault).toEqual([label, expect.stringContaining(words)]);
      expect(await answer()).toContain("No answer yet: see the marked field.");
    }
  });

  test("a link, a reload and Back restore every tab", async () => {
    const { page, region, field, answer } = await openPage(browser());
    await field("Question").fill("Land >");
    await field("Question").pressSequentially("= 1");
    await page.keyboard.press("Control");
    expect(await page.evaluate(() => location.hash)).toContain("question=Land+%3E%3D+1");
    await field("Cards drawn").fill("1");
    expect(await answer()).toContain("24 of 60 deals");
    expect(await region().getByRole("status").textContent()).toMatch(/Land ≥ 1\. 40(?:\.0+)?%$/);
    await page.getByRole("tab", { name: "Equity" }).click();
    await page.reload();
    expect(await page.getByRole("tab", { selected: true }).textContent()).toBe("Equity");
    await page.goBack();
    expect(await answer()).toContain("24 of 60 deals");
    await page.goBack();
    expect([await field("Question").inputValue(), await field("Cards drawn").inputValue()]).toEqual(["Land >= 1", "7"]);
    expect(await answer()).toContain("377,859,240 of 386,206,920 deals");
  });

  test("what an address or a list holds stays text, and keeps to the limits", async () => {
    const name = "<img src=x onerror=alert(1)> $(touch x) é";
    const fields = { "odds.deck": `4 ${name}\n6 Other`, "odds.draw": "2", "odds.question": `-count("${name}")` };
    const { page, region, field, answer, fault } = await openPage(browser(), addressWith(fields));
    expect(await answer()).toContain(`${name}: 4 cards`);
    expect(await page.locator("img").count()).toBe(0);
    expect(csvRows(await repeatedByItsCommand(region())).map(({ count }) => count)).toEqual(["6", "24", "15"]);

    await page.goto(addressWith({ "odds.deck": "1..5000", "odds.draw": "1", "odds.question": "sum(rank)" }));
    await expect.poll(fault).toEqual(["Deck list", expect.stringContaining("2,000")]);
    await field("Deck list").fill("1..2000");
    expect(await answer()).toContain("Only the first 400 rows are shown.");
    await page.goto(addressWith({ tab: "hold", "hold.game": "../game.yaml" }));
    await expect.poll(fault).toEqual(["Game", expect.stringContaining("a browser opens no files")]);
  });

  test("a simulation narrows as it runs, can be stopped and repeated, and goes when its input changes", async () => {
    const endless = { tab: "game", "game.game": "boj2621", "game.hands": "1T", "game.seed": "é 1" };
    const { region, field, button, answer } = await openPage(browser(), addressWith(endless));
    const simulation = region("Simulation");
    const width = () =>
      simulation
        .locator('[role="img"] [aria-label="rule"][stroke-width] line')
        .last()
        .evaluate((bar) => bar.getBoundingClientRect().width);
    const early = await width();
    await expect.poll(width, { timeout: 60_000 }).toBeLessThan(early);
    expect(await simulation.getByRole("progressbar").count()).toBe(1);
    await button("Stop").dispatchEvent("click");
    expect(await answer("Simulation")).toContain("Incomplete: interrupted.");
    await repeatedByItsCommand(simulation);

    await button("Deal again").dispatchEvent("click");
    await simulation.locator("table").waitFor();
    // Before the browser can draw again, or hear from a worker.
    const tablesLeft = await field("Hands to deal").evaluate(async (input: HTMLInputElement) => {
      input.value = "1000";
      input.dispatchEvent(new Event("input"));
      await Promise.resolve();
      return document.querySelectorAll('[aria-label="Simulation"] table').length;
    });
    expect(tablesLeft).toBe(0);
    expect(await answer("Simulation")).toContain("1,000 random hands");
  });

  test("a game is edited as its file, and its cards are picked by mouse and keyboard", async () => {
    const start = { tab: "hold", "hold.game": "boj2621", "hold.cards": "R5 Y5 G7 B1" };
    const { page, region, field, button, edit, answer, fault } = await openPage(browser(), addressWith(start));
    expect(await fault()).toEqual(["Your hand", "too few cards: a hand has 5 cards, and this has 4"]);
    await button("8 Y").click();
    for (const key of ["Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await field("Your hand").inputValue()).toBe("R5 Y5 G7 B1 Y9");

    await button("Edit its file").click();
    await field("Game file").and(page.locator(":focus")).waitFor();
    const file = new URLSearchParams(page.url().split("#")[1]).get("file")!;
    expect(file).toBe(outputOf("games boj2621"));
    await edit("Game file", file.replace("handSize: 5", "handSize: many"));
    expect(await fault()).toEqual(["Game file", expect.stringMatching(/^game\.yaml: line \d+: handSize/)]);
    await edit("Game file", file.replace("name: Baekjoon 2621", "name: Mine").replace("800", "80000"));
    expect(await answer("Best holds")).toContain("Mine: what to hold of R5 Y5 G7 B1 Y9");
    await repeatedByItsCommand(region("Best holds"));
  });

  test("an empty player is an unknown hand, which the command says in its own way", async () => {
    const table = { "equity.game": "holdem", "equity.players": "\nAs Ks\n", "equity.board": "2s 3h 4d 5c 9c" };
    const { region, answer } = await openPage(browser(), addressWith({ tab: "equity", ...table }));
    expect(await answer()).toContain("exact, 893,970 deals");
    await repeatedByItsCommand(region());
  });

  test("a range is swept on its chart, and a fault is laid at the right player", async () => {
    const { page, region, field, button, answer, fault } = await openPage(browser(), addressWith({ tab: "equity" }));
    await button("99").hover();
    await page.mouse.down();
    await button("88").hover();
    await page.mouse.up();
    await button("AKo").click();
    expect(await field("Player 2").inputValue()).toBe("88+,AQs+");
    await field("Board").focus();
    await button("3 ♦").click();
    await button("Add a player").press("Enter");
    await field("Player 3").and(page.locator(":focus")).waitFor();
    await field("Player 3").fill("AK-J9");
    expect(await fault()).toEqual(["Player 3", expect.stringContaining('the ends of "AK-J9" do not match')]);
    await field("Player 3").fill("Qs Jd");
    expect(await fault()).toEqual(["Board", expect.stringContaining("Qs is repeated")]);
    await field("Player 3").fill("where h = 2");
    await field("Also show").selectOption("next");
    expect(await answer()).toContain("Board: Qs 7h 2s 3d.");
    expect(await repeatedByItsCommand(region())).toMatch(/^card,player,hand/);

    const file = outputOf("games holdem").replace("handSize: 7", "handSize: 9");
    const table = { "equity.players": "AsKsQsJs\nAhKhQhJh", "equity.board": "2s 3h 4d 5c 9c" };
    await page.goto(addressWith({ tab: "equity", "equity.game": "game.yaml", ...table, file }));
    await expect.poll(answer).toContain("That is not omaha");
  });
});
