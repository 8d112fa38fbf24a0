import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../src/index.js";
import { libraryExamples } from "./library-examples.js";
import { ROOT, scratch } from "./support/cli.js";
import { blocksOf, filesOf, transcriptOf } from "./support/examples.js";

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

test.each(PAGES.filter((page) => read(page).includes("```console")))(
  "the commands in %s print what it shows",
  (page) => {
    const cwd = scratch(filesOf(read(page)));
    const blocks = blocksOf(read(page), "console");
    expect(blocks.length).toBeGreaterThan(0);
    for (const block of blocks) expect(transcriptOf(block, cwd)).toBe(block);
  },
);

test.each(libraryExamples())("the program of $place prints what its comments say", ({ program }) => {
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    cwd: ROOT,
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(printed.trimEnd().split("\n")).toEqual(program.match(/(?<=; \/\/ ).*/g));
});

test("each function of the library has an example", () => {
  const places = libraryExamples().map(({ place }) => place);
  expect(places).toEqual(expect.arrayContaining(Object.keys(library).filter((name) => name !== "InputError")));
});

test("every link between pages leads somewhere", () => {
  for (const page of PAGES) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file === "" ? page : join(dirname(page), file);
      expect(existsSync(join(ROOT, target)), `${page}: ${link}`).toBe(true);
      if (anchor === undefined) continue;
      const headings = read(target)
        .toLowerCase()
        .match(/(?<=^#+ ).*/gm)!;
      expect(
        headings.map((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-")),
        `${page}: ${link}`,
      ).toContain(anchor);
    }
  }
});
