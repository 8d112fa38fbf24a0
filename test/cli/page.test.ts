import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { outputOf, refusalOf, scratch } from "../support/cli.js";

test("page replaces a page of its own or an empty file, and no other", () => {
  const theirs = "<title>cardstats</title><p>My notes on it</p>";
  const older = "<title>cardstats</title>\n<footer>\n<p>cardstats 0.0.1.</p>";
  const cwd = scratch({ "index.html": theirs, "older.html": older, "empty.html": "" });
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  expect(refusalOf("page index.html", { cwd })).toContain("not a page that cardstats wrote");
  expect(read("index.html")).toBe(theirs);
  for (const name of ["empty.html", "older.html", "older.html"]) outputOf(`page ${name}`, { cwd });
  expect([read("empty.html"), read("older.html")]).toEqual(Array(2).fill(outputOf("page -")));
});
