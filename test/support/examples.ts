import { spawnSync } from "node:child_process";
import { shellWord } from "../../src/basics/words.js";
import { BINARY, ENV } from "./cli.js";

export function blocksOf(markdown: string, language: string) {
  return [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map(([, body]) => body);
}

/**
 * The files that a page's examples may use: a YAML block that starts with "# name.yaml", and any block after a line that
 * ends with "`name.ext`:".
 */
export function filesOf(markdown: string) {
  const named = blocksOf(markdown, "yaml").map((body) => [/^# (\S+\.yaml)\n/.exec(body)?.[1], body]);
  const introduced = [...markdown.matchAll(/`([\w-]+\.\w+)`:\n\n```(?:markdown|text|csv)\n([^]*?)^```$/gm)].map(
    (match) => match.slice(1),
  );
  return Object.fromEntries([...named.filter(([name]) => name), ...introduced]);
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
