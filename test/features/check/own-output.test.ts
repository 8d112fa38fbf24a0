import { expect, test } from "vitest";
import { enumerate } from "../../../src/features/frequencies/enumerate.js";
import { exactOutput } from "../../../src/features/frequencies/exact-view.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { FORMATS } from "../../../src/formats/write/output.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { cardstats, csvRows, outputOf, refusalOf, scratch } from "../../support/cli.js";
import { checkerFor, fixture } from "./support.js";

const names = ["=SUM(1); a|b", "Total", "21", '*two*  gaps, "one"', "가 Count"];
const patterns = ["aaa", "aab", "abc", "aa", "ab"];
const odd = {
  name: "Odd, game",
  deck: { suits: 3, ranks: 6 },
  handSize: 3,
  rules: names.map((name, index) => ({ name, pattern: patterns[index], suited: index > 1, score: `${5 - index} + a` })),
};

test.each([
  {},
  { game: "three-card" },
  { game: "poker", hold: "As Ks Qs", dead: "2h" },
  { hold: "R1 R2 R3 R4 R5" },
  { hold: "R1 B1 Y1 G2" },
  { game: odd },
])("our exact tables pass in every format %#", async (game) => {
  const situation = loadSituation(game);
  const check = checkerFor(game, { strict: true });
  for (const [by, overlap] of [
    ["rule", false],
    ["score", false],
    ["rule", true],
  ] as const) {
    const result = await enumerate(situation, { overlap, threads: 1 });
    for (const format of FORMATS) {
      for (const fractions of [false, true]) {
        const text = [...renderChunks(exactOutput(situation.game, result, { by, fractions }), format, fractions)].join(
          "",
        );
        const { findings, problems, cells } = await check(text);
        expect({ findings, problems }, text.slice(0, 900)).toEqual({ findings: [], problems: [] });
        expect(cells).toBeGreaterThanOrEqual(2 * result[`${by}s`].length);
      }
    }
  }
});

test("JSON brings its own game, and its summary is checked too", async () => {
  const json = outputOf("enumerate -g three-card --hold As -f json");
  expect((await checkerFor()(json)).status).toBe("right");
  expect((await checkerFor()(json.replace(/"distinct_scores": \d+/, '"distinct_scores": 1'))).errors).toHaveLength(1);
});

test.each(["-f csv", "-f json", "-f table", "-f markdown --by score", "-f csv --runs 2", "-f json --runs 2"])(
  "simulate %s is known as a sample",
  async (flags) => {
    const result = await checkerFor()(outputOf(`simulate -n 5000 --seed 1 ${flags}`));
    expect(result).toMatchObject({
      problems: [],
      errors: [],
      sample: { hands: flags.includes("runs") ? 10_000 : 5000 },
    });
  },
);

test("the command marks a class, and goes on past an unreadable file", () => {
  const cwd = scratch({
    "a.csv": fixture("default-korean.csv"),
    "b.csv": fixture("default-ace-low.csv"),
    big: Buffer.alloc(10_000_001),
  });
  const { status, stdout, stderr } = cardstats("check a.csv gone.csv b.csv", { cwd });
  expect(stdout).toMatch(/a.csv: 9 of 9 rules right\ngone.csv: could not be checked\nb.csv: 5 of 9 rules right\n$/);
  expect([status, stderr]).toEqual([2, "cardstats: cannot read gone.csv: no such file or folder\n"]);
  const wrong = cardstats("check - -f csv", { input: fixture("default-ace-low.csv") });
  expect(wrong.status).toBe(1);
  expect(csvRows(wrong.stdout)[0]).toMatchObject({ line: "2", printed: "24", expected: "20", severity: "error" });
  expect(JSON.parse(outputOf("check a.csv -f json", { cwd }))).toMatchObject({ format: 1, ok: true, findings: [] });
  expect(refusalOf("check big", { cwd })).toContain("limit");
});
