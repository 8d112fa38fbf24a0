import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { suiteOf } from "../../../src/features/judge/cases.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { cardstats, csvRows, outputOf, refusalOf, scratch } from "../../support/cli.js";

const TINY = "--hand-size 1 --set deck.suits=1 --set deck.ranks=2";

const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

it("writes the judge's cases as NAME.in and NAME.out, and lists them", () => {
  const cwd = scratch();
  const rows = csvRows(outputOf("cases new/tests --set deck.ranks=5 -f csv", { cwd }));
  const { cases } = suiteOf(loadGame({ set: ["deck.ranks=5"] }));
  const files = cases.flatMap(({ name, input, score }) => [
    [`${name}.in`, input],
    [`${name}.out`, `${score}\n`],
  ]);
  expect(filesIn(join(cwd, "new/tests"))).toEqual(Object.fromEntries(files));
  expect(rows.map((row) => row.case)).toEqual(cases.map(({ name }) => name).sort());
});

it("replaces a file only with --force, and leaves the others", () => {
  const mine = { "2-class.out": "mine", "own.in": "mine" };
  const cwd = scratch(mine);
  expect(refusalOf(`cases . ${TINY}`, { cwd })).toContain("2-class.out already exists; use --force");
  expect(filesIn(cwd)).toEqual(mine);
  const { status, stderr } = cardstats(`cases . --force ${TINY}`, { cwd });
  expect([status, stderr]).toEqual([0, ". also holds 1 other .in file, such as own.in.\n"]);
  expect(filesIn(cwd)).toMatchObject({ "2-class.out": "102\n", "own.in": "mine" });
});

it("writes nothing when it is refused", () => {
  const cwd = scratch({ file: "" });
  mkdirSync(join(cwd, "2-class.out"));
  expect(refusalOf(`cases . --force ${TINY}`, { cwd })).toContain("it is a folder");
  expect(refusalOf(`cases file ${TINY}`, { cwd })).toContain("a file is in the way");
  expect(refusalOf("cases tests -g poker", { cwd })).toContain("ranked game");
  expect(readdirSync(cwd).sort()).toEqual(["2-class.out", "file"]);
});
