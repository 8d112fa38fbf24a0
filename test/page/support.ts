import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { BINARY, ENV, ROOT, scratch } from "../support/cli.js";

export const PAGE = pathToFileURL(join(ROOT, "dist/page.html")).href;

export const addressWith = (fields: Record<string, string>) => `${PAGE}#${new URLSearchParams(fields).toString()}`;

const surprises: string[] = [];
/** One for all the tests of a browser, since a new one takes half a second. */
let tab: Page | undefined;

async function watchedTab(browser: Browser) {
  const context = await browser.newContext({ offline: true });
  context.on("request", (request) => {
    if (!/^blob:|^file:.*\.html(?:#|$)/.test(request.url())) surprises.push(request.url());
  });
  context.on("console", (message) => surprises.push(message.text()));
  context.on("weberror", (fault) => surprises.push(fault.error().message));
  context.on("dialog", (dialog) => surprises.push(dialog.message()));
  return context.newPage();
}

/** Opens the page from disk. The test fails if it asks for anything but itself, opens a dialog, or logs an error. */
export async function openPage(browser: Browser, address = PAGE, width = 1280) {
  const page = (tab = tab?.context().browser() === browser ? tab : await watchedTab(browser));
  onTestFinished(() => expect(surprises.splice(0)).toEqual([]));
  await page.setViewportSize({ width, height: 800 });
  await page.goto(address);
  const region = (name = "Answer") => page.getByRole("region", { name, exact: true });
  return {
    page,
    region,
    field: (label: string) => page.getByLabel(label, { exact: true }),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    /** Replaces all the text of an editor, which draws only the lines in sight. */
    edit: async (label: string, text: string) => {
      await page.getByRole("textbox", { name: label, exact: true }).press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    /** The answer's text, once its work is done. */
    answer: (name?: string) => region(name).and(page.locator('[aria-busy="false"]')).innerText(),
    /** The label of the field that is marked as faulty, and the message that describes it. */
    fault: () =>
      page.locator('[aria-invalid="true"]').evaluate((control) => {
        const notes = document.getElementById(control.getAttribute("aria-describedby")!)!;
        return [
          document.getElementById(`${control.id}-label`)!.textContent,
          notes.querySelector(".fault")!.firstChild!.textContent,
        ];
      }),
  };
}

/** Downloads an answer's files, and runs its command line beside them in a shell. Gives the CSV, which must be the same. */
export async function repeatedByItsCommand(answer: Locator) {
  const page = answer.page();
  await answer.and(page.locator('[aria-busy="false"]')).waitFor();
  const cwd = scratch();
  const names: string[] = [];
  for (const button of await answer.getByRole("button", { name: "Download" }).all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.dispatchEvent("click")]);
    names.push(download.suggestedFilename());
    await download.saveAs(join(cwd, download.suggestedFilename()));
  }
  const script = `cardstats() { "$NODE" "$BINARY" "$1" -o command.csv "\${@:2}"; }; ${await answer.locator(".command").textContent()}`;
  execFileSync("bash", ["-c", script], { cwd, env: { ...ENV, NODE: process.execPath, BINARY }, stdio: "pipe" });
  const csv = readFileSync(join(cwd, names[0]), "utf8");
  expect(csv).toBe(readFileSync(join(cwd, "command.csv"), "utf8"));
  return csv;
}
