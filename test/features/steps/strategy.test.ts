import { describe, expect, test } from "vitest";
import { strategyCardOf } from "../../../src/features/odds/strategy-card.js";
import { strategyOutput } from "../../../src/features/odds/strategy-view.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { type OddsOptions, odds } from "../../../src/index.js";
import { csvRows, outputOf } from "../../support/cli.js";
import { randomGame } from "../../support/steps/random-games.js";
import { fixture } from "./support.js";

const strategyOf = async (options: OddsOptions) =>
  (await odds([], { ...options, strategy: true, threads: 1 })).strategy!;
const colours = (count: number) => ({
  deck: `${count} Red, ${count} Black`,
  steps: "while deck and best: draw",
  aim: "Red - Black",
});
const commandOf = ({ deck, steps, aim }, format: string) =>
  outputOf(["odds", "--deck", deck, "--steps", steps, "--aim", aim, "--strategy", "-f", format]);

test("CSV has each situation that best play can meet, in order of play", () => {
  const rows = csvRows(commandOf(colours(1), "csv"));
  expect(Object.keys(rows[0]).join()).toBe("line,situation,chance,choice,mean,next_choice,next_mean");
  expect(new Set(rows.map((row) => Object.values(row).toSpliced(1, 1).join()))).toEqual(
    new Set(["1,1,draw,0.5,stop,0", "1,0.5,draw,0,stop,-1", "1,0.5,stop,1,draw,0"]),
  );
  expect(rows[0].chance).toBe("1");
});

test("a terminal says how many rows it left out, and Markdown and JSON have them all", async () => {
  const rows = await strategyOf(colours(10));
  const [table, markdown] = ["table", "markdown"].map((format) => commandOf(colours(10), format));
  const shown = (text: string) => text.split("\n").filter((line) => /%.* (?:draw|stop) /.test(line)).length;
  expect([shown(table) + Number(/Left out: (\d+)/.exec(table)![1]), shown(markdown)]).toEqual([
    rows.length,
    rows.length,
  ]);
  expect(JSON.parse(commandOf(colours(10), "json")).strategy).toEqual(rows);
});

test("hit or stand is told by the total", async () => {
  const rows = await strategyOf({
    game: "poker",
    hold: "9s 3h",
    steps: ["draw 1 7d to dealer", fixture("hit-or-stand.steps")],
    aim: "win",
  });
  const choiceAt = (total: number) =>
    [
      ...new Set(rows.filter(({ situation }) => situation.startsWith(`mine = ${total}`)).map(({ choice }) => choice)),
    ].join();
  expect([12, 13, 15, 19, 20].map(choiceAt)).toEqual(["draw", "draw", "draw", "stop", "stop"]);
  expect(rows.length).toBeLessThan(15);
});

test("blocks that start alike are told apart, as in higher or lower", async () => {
  const guess = (sign: string) => `  draw\n  set win = max(rank) ${sign} before`;
  const steps = `draw\nset before = max(rank)\nmove to discard\nif best:\n${guess(">")}\nelse:\n${guess("<")}`;
  const rows = await strategyOf({ game: "poker", steps, aim: "win" });
  // From the deuce up. An eight is a tie, and so declined.
  expect(rows.map(({ choice }) => choice)).toEqual([
    ...Array(6).fill("if: draw ..."),
    ...Array(7).fill("else: draw ..."),
  ]);
});

test("a mulligan says which hands to keep", async () => {
  const rows = await strategyOf({ deck: "24 Land, 36 Spell", mulligan: "paris", aim: "2 <= Land <= 4" });
  const opening = rows.filter(({ situation }) => situation.startsWith("mulligans = 0"));
  expect(opening.filter(({ choice }) => choice === "keep").map(({ situation }) => situation.at(-1))).toEqual([
    "2",
    "3",
    "4",
  ]);
  expect(opening.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

test.each<OddsOptions>([
  { deck: "1..3", steps: "draw to aside; draw; if best: draw", aim: "run(rank)" },
  { deck: "1 Head, 1 Tail", replace: true, steps: "draw; if best: stop\ndraw 4", aim: "count(any) = count(Head)" },
])("situations with different choices are told apart: $steps", async (options) => {
  const situations = (await strategyOf(options)).map(({ situation }) => situation);
  expect([situations.length > 1, [...new Set(situations)]]).toEqual([true, situations]);
});

test("a card's name stays text", async () => {
  const options = {
    deck: "name,count\n=1+1,1\na|<b>,1\nc,1",
    draw: 2,
    steps: "move best 1 to out",
    aim: "3 * '=1+1' + 2 * 'a|<b>' + c",
  };
  const output = strategyOutput(await odds([], { ...options, strategy: true }), false, true);
  expect([...renderChunks(output, "markdown")].join("")).not.toMatch(/a\|<b>/);
  const cells = csvRows([...renderChunks(output, "csv")].join("")).flatMap((row) => Object.values(row));
  expect(cells.filter((cell) => cell.includes("=1+1")).length).toBeGreaterThan(0);
  expect(cells.filter((cell) => cell.startsWith("="))).toEqual([]);
});

test("on random games, no row's next best is better, and a step has no situation twice", async () => {
  let listed = 0;
  for (let seed = 0; seed < Number(process.env.GAMES ?? 25); seed++) {
    const { options } = randomGame(seed, true);
    const steps = String(options.steps).replace(/\ndraw 0\.\.2$/, "");
    const game = { ...options, steps, given: undefined };
    if (!(await odds([], game).catch(() => false))) continue;
    const rows = await strategyOf(game);
    listed += rows.length;
    for (const { chance, mean, next_mean: next } of rows)
      expect([chance > 0, mean >= (next ?? mean) - 1e-9], steps).toEqual([true, true]);
    expect(new Set(rows.map(({ step, situation }) => step + situation)).size, steps).toBe(rows.length);
  }
  expect(listed).toBeGreaterThan(25);
});

describe("the strategy card", () => {
  const cardOf = async (options: OddsOptions) => strategyCardOf(await strategyOf(options))!;
  /** Whether a cell such as "Red = 0..2, 5" has a value. */
  const covers = (cell: string, value: number) =>
    cell === "always" ||
    Array.from(cell.matchAll(/(\d+)(?:\.\.(\d+))?/g)).some(
      ([, from, to = from]) => Number(from) <= value && value <= Number(to),
    );

  test("read as a player would, it wins the full value of red and black", async () => {
    const size = 6;
    const { choices, lines } = await cardOf(colours(size));
    const worth = (drawn: { Red: number; Black: number }): number => {
      const { Red, Black } = drawn;
      if (Red + Black === 2 * size) return 0;
      const [{ situation, cells }, ...others] = lines.filter((line) =>
        Object.entries(drawn).some(([name, count]) => line.situation === `${name} = ${count}`),
      );
      const along = situation.startsWith("Red") ? Black : Red;
      const advised = choices.filter((_, place) => covers(cells[place], along));
      expect([advised.length, others]).toEqual([1, []]);
      if (advised[0] === "stop") return Red - Black;
      const ifRed = Red < size ? (size - Red) * worth({ Red: Red + 1, Black }) : 0;
      const ifBlack = Black < size ? (size - Black) * worth({ Red, Black: Black + 1 }) : 0;
      return (ifRed + ifBlack) / (2 * size - Red - Black);
    };
    expect(worth({ Red: 0, Black: 0 })).toBeCloseTo((await odds([], colours(size))).answers[0].mean!, 12);
  });

  test("a span stops short of a value that has lines of its own", () => {
    const rows = [
      [13, "stop"],
      [14, "stop"],
      ["15, A = 0", "stop"],
      ["15, A = 1", "draw"],
      [16, "stop"],
    ].map(([facts, choice]) => ({ situation: `mine = ${facts}`, choice }));
    const { choices, lines } = strategyCardOf(rows as never)!;
    const general = lines.find(({ situation }) => situation === "")!.cells[choices.indexOf("stop")];
    expect([13, 14, 15, 16].map((total) => covers(general, total))).toEqual([true, true, false, true]);
  });

  test("a rare exception has a row of its own, and leaves the total its line", async () => {
    const options = {
      game: "poker",
      hold: "2s 3h",
      steps: ["draw 1 7d to dealer", fixture("hit-or-stand.steps")],
      aim: "win",
    };
    const rows = await strategyOf(options);
    const fifteens = rows.filter(({ situation }) => situation.startsWith("mine = 15"));
    expect(fifteens).toHaveLength(2);
    for (const { situation, choice } of fifteens)
      expect(choice).toBe(situation.endsWith("otherwise") ? "draw" : "stop");
    const { choices, lines, hasExceptions } = strategyCardOf(rows)!;
    const cells = lines.map((line) => line.cells[choices.indexOf("draw")]);
    expect([hasExceptions, cells.some((cell) => covers(cell, 15))]).toEqual([true, true]);
  });
});

describe("with known cards", () => {
  const crib = { game: "cribbage", steps: "move best 2 to crib; draw to starter", aim: "score(hand, starter)" };

  test("a cribbage player can read off which two to throw, and the next best", async () => {
    const result = await odds([], { ...crib, hold: "As 2d 4c 5h 7s Jd", strategy: true, threads: 1 });
    expect(result.strategy).toMatchObject([
      { situation: "hand: As 2d 4c 5h 7s Jd", choice: "move 2d 7s", mean: 343 / 46, next_mean: 240 / 46 },
    ]);
    expect(result.strategy_is_symmetric).toBe(false);
    expect([...renderChunks(strategyOutput(result, false, true), "markdown")].join("")).toContain("move 4c Jd: 5.2174");
  });

  test.each([
    { hold: "Kc 7d", dead: "", aim: "most(suit) + sum(rank)" },
    { hold: "Kc Kd", dead: "Ks", aim: "most(suit) + sum(rank)" },
    { hold: "Kc Qd", dead: "2s 2h", aim: "most(suit) + most(rank)" },
  ])("every row has the held cards $hold, and no dead one", async ({ hold, dead, aim }) => {
    const rows = await strategyOf({ game: "poker", hold, dead, aim, steps: "draw; move best 1 to out; draw" });
    for (const { situation } of rows) {
      const cards = situation.split(/,? /);
      expect(cards).toEqual(expect.arrayContaining(hold.split(" ")));
      expect(cards.filter((card) => dead.split(" ").includes(card))).toEqual([]);
    }
    expect(rows.reduce((all, { chance }) => all + chance, 0)).toBeCloseTo(1, 10);
  });
});
