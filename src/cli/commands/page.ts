import { readFileSync } from "node:fs";
import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { builtFile } from "../../host/node/require.js";
import { note } from "../notes.js";
import * as options from "../options.js";
import { print } from "../outlet.js";
import { StagedFile } from "../staged-file.js";

export const PAGE: options.CommandSpec = {
  name: "page",
  description: "write cardstats as one web page that works offline",
  argument: ["[file]", "the HTML file to write, or - to print it", "cardstats.html"],
  options: [options.quietOption()],
  examples: ["page", "page site/index.html"],
  run,
};

async function run(path: string, flags: { quiet?: boolean }): Promise<void> {
  const page = [readFileSync(builtFile("page.html"), "utf8")];
  if (path === "-") return print(page);
  // Whoever types `page my-game.yaml` wants a page of that game, and must not lose it.
  if (!/\.html?$/i.test(path)) {
    throw new InputError(`the argument is the page to write, so it must end in .html, and ${quoted(path)} does not`);
  }
  const file = new StagedFile(path);
  await file.write(page);
  file.commit();
  note(flags, `Wrote ${path}. Open it in a browser.`);
}
