import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./support/cli.js";
import { blocksOf } from "./support/examples.js";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

/** The programs that users are shown: the manual's `js` blocks, and the `@example` of each function of the library. */
export function libraryExamples() {
  const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
  const inManual = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((place) => blocksOf(read(place), "js").map((program) => ({ place, program })))
    .filter(({ program }) => program.includes('from "cardstats"'));
  const inComments = Array.from(
    read("src/index.ts").matchAll(/@example\n([^]*?) \*\/\nexport (?:async )?function\*? (\w+)/g),
    ([, lines, place]) => ({
      place,
      program: `import { ${place} } from "cardstats";\n${lines.replace(/^ \* ?/gm, "")}`,
    }),
  );
  return [...inManual, ...inComments];
}
