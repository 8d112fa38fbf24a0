import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The path of the first program on PATH that has one of these names. */
export const programOnPath = (...names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const CHROMIUM = programOnPath("chromium", "chromium-browser");

export const launchChromium = () =>
  chromium.launch({ executablePath: CHROMIUM, args: ["--disable-background-networking", "--disable-quic"] });
