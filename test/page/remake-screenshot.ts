import { fileURLToPath } from "node:url";
import { launchChromium } from "../support/chromium.js";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 925 } });
await page.goto(new URL("../../dist/page.html", import.meta.url).href);
await page.getByRole("button", { name: "How many lands?" }).click();
await page.locator("figure svg").waitFor();
await page.screenshot({ path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)) });
await browser.close();
