import { fileURLToPath } from "node:url";
import { launchChromium } from "../support/chromium.js";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 1110 } });
await page.goto(new URL("../../dist/page.html", import.meta.url).href);
await page.getByRole("button", { name: "A London mulligan, by turn" }).click();
await Promise.all(["figure svg", ".cm-line"].map((part) => page.locator(part).waitFor()));
await page.screenshot({ path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)) });
await browser.close();
