import { readFileSync, statSync } from "node:fs";
import { fileError, InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { builtFile } from "../../host/node/require.js";
import { note } from "../notes.js";
import * as options from "../options.js";
import { StagedFile } from "../staged-file.js";
import { print } from "../write-chunks.js";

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
  if (holdsOtherText(path))
    throw new InputError(`${path} exists, and is not a page that cardstats wrote; delete it, or name another file`);
  await file.write(page);
  file.commit();
  note(flags, `Wrote ${path}. Open it in a browser.`);
}

/** The page of any release has this title, and the version in its footer. */
function holdsOtherText(path: string): boolean {
  try {
    // A device or a pipe has no size, and nothing to lose.
    if (!statSync(path, { throwIfNoEntry: false })?.size) return false;
    const bytes = readFileSync(path);
    return !(bytes.includes("<title>cardstats</title>") && bytes.includes("<footer>\n<p>cardstats "));
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}
