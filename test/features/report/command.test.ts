import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test, vi } from "vitest";
import { BINARY, csvRows, ENV, outputOf, ROOT, refusalOf, scratch } from "../../support/cli.js";
import { KOREAN_GAME } from "./games.js";
import { README_CHART, readmeChart } from "./readme-chart.js";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const filesIn = (folder: string) => Object.fromEntries(readdirSync(folder).map((name) => [name, read(folder, name)]));

test("the committed report and chart are fresh (if not: npm run report)", () => {
  const cwd = scratch();
  outputOf("report", { cwd });
  const files = filesIn(join(cwd, "reports"));
  expect(filesIn(join(ROOT, "reports"))).toEqual(files);
  expect(read(ROOT, README_CHART)).toBe(readmeChart(files["index.html"]));
  expect(Buffer.byteLength(files["index.html"])).toBeLessThan(500_000);
});

test("the files equal the other commands' output, and other files are left alone", () => {
  const cwd = scratch({ "notes.txt": "mine", "rules.csv": "old" });
  const game = "-g holdem --hold As --dead 2c";
  outputOf(`report . ${game} -n 600k --seed 7`, { cwd });
  const files = filesIn(cwd);
  expect(Object.keys(files)).toHaveLength(6);
  expect(files["notes.txt"]).toBe("mine");
  expect(files["rules.csv"]).toBe(outputOf(`enumerate ${game} -f csv`));
  expect(files["scores.csv"]).toBe(outputOf(`enumerate ${game} --by score -f csv`));
  expect(files["simulation.csv"]).toBe(outputOf(`simulate ${game} -n 600k --seed 7 -f csv`));
  for (const total of ["20", "500000"]) {
    const rows = csvRows(files["convergence.csv"]).filter((row) => row.total === total);
    expect(rows).toEqual(csvRows(outputOf(`simulate ${game} -n ${total} --seed 7 -f csv`)));
  }
  expect(Buffer.byteLength(files["index.html"])).toBeLessThan(1_000_000);
});

test.each(["it's a game.json", "-"])("the page's command remakes the page, for the game %s", (game) => {
  const input = JSON.stringify(KOREAN_GAME);
  const cwd = scratch({ "it's a game.json": input });
  const known = ["--set", "deck.jokers=1", "--hold", "joker", "--seed", "$(a) <b>\n'씨'"];
  outputOf(["report", "first", "-g", game, ...known, ..."-n 1k --confidence 90 --threads 1".split(" ")], {
    cwd,
    input,
  });
  const first = filesIn(join(cwd, "first"));
  const command = parseHTML(first["index.html"]).document.querySelector("#remake code").textContent;
  const script = `cardstats() { "$NODE" "$BINARY" "$@" -q; }; ${command}`;
  execFileSync("bash", ["-c", script], { cwd, env: { ...ENV, NODE: process.execPath, BINARY } });
  expect(filesIn(join(cwd, "reports"))).toEqual(first);
  expect(first["rules.csv"]).toMatch(/^\ufeffrule,/);
});

test("a file that cannot be written fails before the work, and old files stay", () => {
  const cwd = scratch({ "rules.csv": "old" });
  mkdirSync(join(cwd, "index.html"));
  expect(refusalOf("report . -n 1T", { cwd })).toContain("index.html: it is a folder");
  expect(refusalOf("report rules.csv -n 1T", { cwd })).toContain("a file is in the way");
  expect(readdirSync(cwd)).toEqual(["index.html", "rules.csv"]);
  expect(read(cwd, "rules.csv")).toBe("old");
});

test("a game out of reach is refused, and leaves no folder", () => {
  const cwd = scratch();
  const game = "-g poker --set deck.suits=8 --set deck.copies=8 --hand-size 9";
  expect(refusalOf(`report a/b ${game}`, { cwd })).toContain("a report needs the exact table");
  expect(readdirSync(cwd)).toEqual([]);
});

test("an interrupted report leaves nothing behind", async () => {
  const cwd = scratch();
  const child = spawn(process.execPath, [BINARY, ..."report out -n 1T --threads 1".split(" ")], { cwd, env: ENV });
  await vi.waitUntil(() => existsSync(join(cwd, "out")), { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("only report loads the plotting code", () => {
  const loaded = (args: string) =>
    execFileSync(
      "bash",
      ["-c", `"$0" "$1" ${args} 2>&1 | grep -cE 'observablehq|linkedom' || true`, process.execPath, BINARY],
      {
        cwd: scratch(),
        env: { ...ENV, NODE_DEBUG: "esm,module" },
      },
    );
  expect(Number(loaded("simulate -n 10"))).toBe(0);
  expect(Number(loaded("report -n 10"))).toBeGreaterThan(0);
});
