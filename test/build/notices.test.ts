import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { notices } from "../../src/build/notices.js";

const noticesOf = (path: string) => notices([{ inputs: { [path]: { bytes: 0, imports: [] } } }]);

test.each([
  ["saxes/saxes.js", /^saxes\s+The ISC License\s+Copyright \(c\) Contributors\s+Permission to use/],
  ["seedrandom/seedrandom.js", /^seedrandom\s+Copyright 2019 David Bau.\s+Permission is hereby granted/],
  ["seedrandom/lib/alea.js", /Copyright \(C\) 2010 by Johannes Baagøe.*\s+Permission is hereby granted/],
  ["marked/lib/marked.esm.js", /^marked[^]*Christopher Jeffrey/],
])("%s brings its copyright and permission", (path, text) => {
  expect(noticesOf(`node_modules/${path}`)).toMatch(text);
});

test("a package that only names its licence fails the build", () => {
  const root = mkdtempSync(join(tmpdir(), "notices-")).replaceAll("\\", "/");
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = `${root}/node_modules/bare`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/LICENSE`, "MIT");
  writeFileSync(`${folder}/index.js`, "// Copyright Ann. MIT licence.\n");
  expect(() => noticesOf(`${folder}/index.js`)).toThrow("bare is bundled but has no licence text");
});
