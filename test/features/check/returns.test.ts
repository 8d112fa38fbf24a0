import { expect, test } from "vitest";
import { exactHands } from "../../../src/engine/plan/hands.js";
import { RuleNames } from "../../../src/features/check/words/names.js";
import { exactResult } from "../../../src/features/frequencies/exact-result.js";
import { exactOutput } from "../../../src/features/frequencies/exact-view.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { FORMATS } from "../../../src/formats/write/output.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { checkerFor } from "./support.js";

const TOTAL = 19_933_230_517_200;
type Rows = [name: string, pay: number, count: number][];
const JACKS: Rows = [
  ["Royal Flush", 800, 493512264],
  ["Straight Flush", 50, 2178883296],
  ["4 of a kind", 25, 47093167764],
  ["Full House", 9, 229475482596],
  ["Flush", 6, 219554786160],
  ["Straight", 4, 223837565784],
  ["3 of a kind", 3, 1484003070324],
  ["Two pair", 2, 2576946164148],
  ["Pair of jacks or better", 1, 4277372890968],
  ["All other", 0, 10872274993896],
];
/** With 12,000 hands moved from Flush to Straight, which pays the same. */
const DEUCES: Rows = [
  ["Natural royal", 800, 440202756],
  ["4 Deuces", 200, 4060462824],
  ["Wild royal", 25, 35796957696],
  ["5 of a kind", 15, 63818309856],
  ["Straight flush", 9, 82122481680],
  ["4 of a kind", 5, 1294427430576],
  ["Full house", 3, 423165297240],
  ["Flush", 2, 330506220804],
  ["Straight", 2, 1127512251276],
  ["3 of a kind", 1, 5671888316712],
  ["Loser", 0, 10899492585780],
];

function cellsOf(rows: Rows, { coins = 1, divisor = 1 } = {}) {
  const count = (hands: number) => (hands / divisor).toLocaleString("en");
  const paid = rows.reduce((total, [, pay, hands]) => total + pay * hands, 0);
  return [
    ["Hand", "Payoff", "Combinations", "Probability", "Return"],
    ...rows.map(([name, pay, hands]) => [
      name,
      String(pay * coins),
      count(hands),
      (hands / TOTAL).toFixed(8),
      ((pay * hands) / TOTAL).toFixed(6),
    ]),
    ["Total", "", count(TOTAL), "1.00000000", (paid / TOTAL).toFixed(6)],
  ];
}

const csv = (rows: string[][]) => rows.map((row) => row.map((cell) => `"${cell}"`).join()).join("\n");
const LAYOUTS = {
  csv,
  markdown: (rows: string[][]) =>
    rows
      .map((row) => `| ${row.join(" | ")} |`)
      .toSpliced(1, 0, "|---|---|---|---|---|")
      .join("\n"),
  html: (rows: string[][]) => `<table>${rows.map((row) => `<tr><td>${row.join("<td>")}`).join("\n")}</table>`,
  aligned: (rows: string[][]) =>
    rows.map(([name, ...rest]) => name.padEnd(25) + rest.map((cell) => cell.padStart(21)).join("")).join("\n"),
};
const mistyped = (cell: string) => cell.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 5) % 10));
const jacks = checkerFor({ game: "jacks-or-better" }, { strict: true });

test.each(Object.entries(LAYOUTS))("a return table passes as %s", async (_, layout) => {
  for (const scale of [{}, { coins: 5, divisor: 12 }]) {
    expect(await jacks(layout(cellsOf(JACKS, scale)))).toMatchObject({ findings: [], problems: [], cells: 43 });
  }
});

test("a slip in any cell is the one error", async () => {
  const rows = cellsOf(JACKS, { coins: 5, divisor: 12 });
  for (const [line, row] of rows.entries()) {
    for (const [column, cell] of row.entries()) {
      if (line === 0 || column === 0 || cell === "") continue;
      const { errors } = await jacks(csv(rows.with(line, row.with(column, mistyped(cell)))));
      expect(errors, cell).toMatchObject([{ line: line + 1, column: rows[0][column] }]);
    }
  }
});

test("another pay names the option for it", async () => {
  const { hints } = await jacks(csv(cellsOf(JACKS.with(3, ["Full house", 8, JACKS[3][2]]), { coins: 5 })));
  expect(hints).toMatch(/another pay table.*--set .rules.Full house.score=8/);
});

test("another choice among equal holds passes with a note, but not with a slip", async () => {
  const deuces = checkerFor({ game: "deuces-wild" });
  const table = csv(cellsOf(DEUCES));
  expect(await deuces(table)).toMatchObject({ status: "right", hints: expect.stringContaining("equally good holds") });
  expect((await deuces(table.replace("220,804", "220,805"))).status).toBe("wrong");
  expect((await deuces(table.replace("0.033161", "0.033261"))).errors).toHaveLength(1);
});

test.each([
  ["Four 2s-4s w/ A-4", "Four 2-4 with A-4"],
  ["4 2s, 3s, 4s with ace, 2, 3 or 4", "Four 2-4 with A-4"],
  ["4 Aces + 2,3,4 kicker", "Four aces with 2-4"],
  ["Four 5s-Ks", "Four 5-K"],
  ["Four fives thru kings", "Four 5-K"],
  ["4 Aces", "Four aces"],
  ["Four 5s-Qs", undefined],
])("%s is %s", (text, name) => {
  const { game } = loadSituation({ game: "double-double-bonus" });
  expect(game.rules[new RuleNames(game).find(text) as number]?.name).toBe(name);
});

test.each([
  [JACKS, "-g jacks-or-better"],
  [JACKS.slice(0, 8), "-g jacks-or-better"],
  [DEUCES, "-g deuces-wild"],
])("a return table without -g is told its game %#", async (rows, option) => {
  expect((await checkerFor()(csv(cellsOf(rows)))).hints).toContain(option);
});

const sideBet = {
  name: "Side bet",
  deck: { suits: 4, ranks: 13 },
  handSize: 3,
  rules: [
    { name: "Trips", pattern: "aaa", score: 30.5 },
    { name: "Flush", pattern: "???", suited: true, score: 2.125 },
    { name: "Pair", pattern: "aa", score: 0 },
    { name: "Junk", pattern: "a", score: -1 },
  ],
};

test("pays and returns are judged without a redraw too, but only in a pay table", async () => {
  const table = "Hand,Pays,Count,Return\nTrips,30.5 to 1,52,7.18%\nJunk,-1,17160,-77.65%\nTotal,,,-70.47%";
  const check = checkerFor({ game: sideBet });
  expect(await check(table)).toMatchObject({ status: "right", cells: 7 });
  expect((await check(table.replace("-77", "77"))).errors).toMatchObject([{ expected: "-77.65%" }]);
  expect((await checkerFor()("Hand,Pays,Count\nFlush,6,484")).leftOut).toEqual(['the column "Pays"']);
});

test.each([
  { game: "jacks-or-better" },
  { game: "razz", hold: "As 2d 3c" },
  { game: "badugi", hold: "As" },
  { game: "omaha-hilo", hold: "As 2s Kd Kc" },
  { game: sideBet },
])("our exact tables pass, and fail with a changed count %#", async (game) => {
  const situation = loadSituation(game);
  const check = checkerFor(game, { strict: true });
  const result = exactResult(situation, await exactHands(situation, { threads: 1 }));
  const count = Math.max(...result.rules.map((row) => row.count));
  for (const format of FORMATS) {
    for (const by of situation.game.ranked ? (["rule"] as const) : (["rule", "score"] as const)) {
      const text = [...renderChunks(exactOutput(situation.game, result, { by }), format, false)].join("");
      expect(await check(text), text.slice(0, 900)).toMatchObject({ findings: [], problems: [] });
      const changed = text.replace(new RegExp(`${count}|${count.toLocaleString("en")}`), mistyped);
      expect((await check(changed)).status).toBe("wrong");
    }
  }
});
