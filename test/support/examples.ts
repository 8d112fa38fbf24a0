import { spawnSync } from "node:child_process";
import { shellWord } from "../../src/basics/words.js";
import { BINARY, ENV } from "./cli.js";

export function blocksOf(markdown: string, language: string) {
  return [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map(([, body]) => body);
}

/** A YAML block that starts with "# name.yaml" is a file that the page's examples may use. */
export function filesOf(markdown: string) {
  const named = blocksOf(markdown, "yaml").map((body) => [/^# (\S+\.yaml)\n/.exec(body)?.[1], body]);
  return Object.fromEntries(named.filter(([name]) => name));
}

/** Runs the "$ " lines of a console block, and returns the block as it should read. */
export function transcriptOf(block: string, cwd: string) {
  const prelude = `cardstats() { ${shellWord(process.execPath)} ${shellWord(BINARY)} "$@"; }; exec 2>&1;`;
  return block
    .split("\n")
    .filter((line) => line.startsWith("$ "))
    .map(
      (line) =>
        `${line}\n${spawnSync("bash", ["-c", prelude + line.slice(2)], { cwd, env: ENV, encoding: "utf8" }).stdout}`,
    )
    .join("");
}
