import { describe, expect, test, vi } from "vitest";
import { host } from "#host";
import * as costs from "../../../src/engine/costs.js";
import * as cycles from "../../../src/engine/steps/cycles.js";
import { oddsOutput } from "../../../src/features/odds/view.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { enumerate, type OddsOptions, odds } from "../../../src/index.js";
import { csvRows, outputOf } from "../../support/cli.js";
import { fixture, fractionsOf } from "./support.js";

const poker = { game: "poker" };
const dice = { deck: "1..6", replace: true };
const short = { game: "three-card", set: ["deck.ranks=[9,10,J,Q,K,A]"] };
const LIST = "name,count,type\nMountain,3,Basic\nSacred Foundry,2,Dual\nBolt,4,Spell";

// Each is also asked without steps, of the other counter.
test.each<[string, OddsOptions, string, OddsOptions]>([
  ["sum(rank)", { ...dice, steps: "draw 25" }, "sum(rank)", { ...dice, draw: 25 }],
  ["count(6) >= 40", { ...dice, steps: "draw 200" }, "count(6) >= 40", { ...dice, draw: 200 }],
  ["most(rank)", { ...dice, steps: "draw 12; draw 8" }, "most(rank)", { ...dice, draw: 20 }],
  ["x", { ...dice, steps: "repeat 30: draw; set x = x + sum(rank); move to deck" }, "sum(rank)", { ...dice, draw: 30 }],
  ["shape(suit)", { ...poker, steps: "repeat 13: draw" }, "shape(suit)", { ...poker, draw: 13 }],
  ["shape(rank)", { ...poker, steps: "draw 7; move 2 to out" }, "shape(rank)", poker],
  ["run(rank)", { ...poker, dead: "5s 5h", steps: "draw 2; draw 3" }, "run(rank)", { ...poker, dead: "5s 5h" }],
  ["count(A and position <= 5)", { ...poker, draw: "all" }, "A", poker],
  ["count(A in rest)", { ...poker, draw: ["mine=47", "rest=all"] }, "A", poker],
  ["Land", { deck: LIST, draw: 3, tag: "Land = Mountain, 'Sacred Foundry'" }, "Basic + Dual", { deck: LIST, draw: 3 }],
  [
    "Red",
    { deck: LIST, steps: "draw 3", tag: ["Land = Basic, Dual", "Red = not Land, Mountain"] },
    "3 - Dual",
    { deck: LIST, draw: 3 },
  ],
  ["Spell", { deck: LIST, draw: 3, tag: "Spell = Dual" }, "Bolt + Dual", { deck: LIST, draw: 3 }],
  ["both > 4", { ...poker, let: ["both = points + h", "points = 4*A + 3*K"] }, "4*A + 3*K + h > 4", poker],
  ["x", { ...poker, steps: "draw; set x = 1; if A: set x = 1.5 * x" }, "1 + 0.5 * A", { ...poker, draw: 1 }],
  ["sum(pips)", { ...poker, draw: 2 }, "A + 10 * face + sum(rank, 2..10)", { ...poker, draw: 2 }],
  ["score(mine, table)", { ...short, steps: "draw 1 to mine; draw 2 to table" }, "score", { ...short }],
  ["rule", { ...short, steps: "draw 3" }, "rule", { ...short }],
  ["was >= Flush", { ...short, steps: "draw 3; set was = rule; move to deck" }, "rule >= Flush", { ...short }],
  [
    "rule(mine, table)",
    { game: "omaha", set: ["deck.ranks=[Q,K,A]"], steps: "draw 4 to mine; draw 5 to table" },
    "rule",
    { game: "omaha", set: ["deck.ranks=[Q,K,A]"] },
  ],
])("%s with %j", async (question, options, plainQuestion, plain) => {
  expect(await fractionsOf(question, options)).toEqual(await fractionsOf(plainQuestion, plain));
});

test("a score with jokers is the game's own", async () => {
  const options = { ...short, set: [...short.set, "deck.jokers=2"] };
  const { rows, total } = (await odds("score", { ...options, steps: "draw; draw 2" })).answers[0];
  const table = await enumerate(options);
  expect(
    Object.fromEntries(rows.map(({ value, count }) => [value, (Number(count) * table.total) / Number(total)])),
  ).toEqual(Object.fromEntries(table.scores.map(({ score, count }) => [score, count])));
});

test("counts are the smallest whole numbers that serve all rows", async () => {
  const { rows } = (await odds("hand", { deck: "2 Key, 2 Blank", until: "Key" })).answers[0];
  expect(rows.map(({ count, total }) => `${count}/${total}`)).toEqual(["3/6", "2/6", "1/6"]);
});

test("a span among the steps fills the column of draws, beside a span of copies", async () => {
  const figures = async (options: OddsOptions) =>
    (await odds("Key >= 1", { deck: "1..3 Key", deckSize: 10, ...options })).answers.map(({ draw, copies, rows }) => [
      draw,
      copies,
      rows[0].fraction,
    ]);
  expect(await figures({ steps: "draw 0..4" })).toEqual(await figures({ draw: "0..4" }));
});

test("a note gives the chance that first or last is 0", async () => {
  const { notes, answers } = await odds(["first(A) < last(K)", "A"], { ...poker, draw: 1 });
  expect(answers).toHaveLength(2);
  expect(notes).toEqual(
    ["first(A)", "last(K)"].map(
      (call) => `${call} is 0 where no such card is drawn, and the chance of that is 92.31%.`,
    ),
  );
  expect((await odds("first(A)", { ...poker, draw: 49 })).notes).toEqual([]);
});

test.each([
  "Best",
  "Position",
  "First",
  "Last",
  "Streak",
  "Previous",
  "Pips",
  "Deck",
  "Hand",
  "Mulligans",
  "All",
  "Until",
])("cards named %s keep their name", async (name) => {
  expect(
    await fractionsOf(`${name.toLowerCase()} >= 1 and count(${name}) < 2`, { deck: `1 ${name}, 3 Blank`, draw: 1 }),
  ).toBe("1/4");
});

test.each(["position", "pips", "first", "streak"])("a column named %s keeps its values", async (column) => {
  const deck = `name,count,rank,suit,${column}\nW,1,1,s,7\nX,1,2,h,8\nY,1,3,d,8\nZ,1,4,c,8`;
  for (const played of [{ draw: 1 }, { steps: "draw" }]) {
    expect(await fractionsOf(`sum(${column})`, { deck, ...played })).toEqual({ 7: "1/4", 8: "3/4" });
    expect(await fractionsOf(`count(${column} = 7) = 1`, { deck, ...played })).toBe("1/4");
  }
});

test("an option holds one question, whatever signs are in a card's name", async () => {
  const answersFor = (name: string) =>
    Promise.all(
      [
        { until: name },
        { mulligan: "paris", keep: name } as const,
        { mulligan: "london", keep: "Land > 3", bottom: name } as const,
      ].map((options) => fractionsOf("Land", { deck: `4 ${name}\n6 Land\n5 Dud`, ...options })),
    );
  for (const name of ["Circle of Protection: Red", "Path to Exile"])
    expect(await answersFor(name)).toEqual(await answersFor("Key"));
});

test("a list of 70 names has as few states as one of two, where only its lands are asked about", async () => {
  const lands = ["Forest,30,Land", ...Array.from({ length: 8 }, (_, index) => `Land ${index}a,1,Land`)];
  const spells = Array.from({ length: 61 }, (_, index) => `Spell ${index}a,1,Spell`);
  const ordering = vi.spyOn(cycles, "orderWithoutCycles");
  const options = { mulligan: "commander", keep: "3 <= Land <= 5", steps: "draw 4" } as const;
  const long = await fractionsOf("Land", { ...options, deck: ["name,count,type", ...lands, ...spells].join("\n") });
  expect(long).toEqual(await fractionsOf("Land", { ...options, deck: "38 Land, 61 Spell" }));
  const [ofLong, ofShort] = ordering.mock.calls.map(([graph]) => graph.size);
  expect([ofLong, ofShort > 10]).toEqual([ofShort, true]);
});

describe("out of reach", () => {
  const sampled = { method: "simulation", out_of_reach: true };
  /** Ends the simulation after its first games. */
  const briefly = () => {
    const controller = new AbortController();
    return { threads: 1, signal: controller.signal, onProgress: ({ done }) => done > 0 && controller.abort() };
  };

  test("a number that can grow without end is simulated, and the answer says so", async () => {
    const result = await odds("hand", { ...dice, until: "count(6)", ...briefly() });
    expect(result).toMatchObject(sampled);
    expect([...renderChunks(oddsOutput(result), "table")].join("")).toContain("out of reach");
    await expect(odds("hand", { ...dice, until: "count(6)", exact: true })).rejects.toThrow(
      /without end.*leave out .*exact/,
    );
  });

  test("a game that outgrows memory is simulated", async () => {
    vi.spyOn(costs, "MOST_STATE_BYTES", "get").mockReturnValue(1e5);
    expect(await odds("sum(rank)", { ...poker, until: "A", ...briefly() })).toMatchObject(sampled);
  });

  test("with exact, it ends with a message", async () => {
    vi.spyOn(host, "spareBytes").mockReturnValue(1e5);
    await expect(odds("sum(rank)", { ...poker, until: "A", exact: true, threads: 1 })).rejects.toThrow(
      /more memory.*leave out .*exact/,
    );
  });

  test("an abort keeps the games so far", async () => {
    const partial = await odds("hand", { ...poker, until: "A", hands: 1e12, seed: 1, exact: false, ...briefly() });
    expect(partial).toMatchObject({ complete: false });
    const again = await odds("hand", {
      ...poker,
      until: "A",
      hands: Number(partial.answers[0].deals),
      seed: 1,
      exact: false,
    });
    expect(again.answers).toEqual(partial.answers);
  });

  test.each([undefined, true])("a count tells of its progress, and an abort rejects (exact: %s)", async (exact) => {
    const controller = new AbortController();
    const shares: unknown[] = [];
    const onProgress = ({ preparing }: { preparing?: number }) => shares.push(preparing) > 0 && controller.abort();
    const options = { ...poker, draw: "all", exact, threads: 1, signal: controller.signal, onProgress };
    await expect(odds("count(rank > previous(rank))", options)).rejects.toMatchObject({ name: "AbortError" });
    expect(shares[0]).toBeLessThan(1);
  });
});

describe("output", () => {
  const args = ["odds", "--deck", "1..6", "--replace", "--steps", fixture("craps.steps"), "win = 1"];

  test("the command writes the library's result, and reads steps from standard input", async () => {
    const steps = "draw 2; move 1 to aside";
    const typed = [
      "odds",
      "-g",
      "poker",
      "--steps",
      "-",
      "--until",
      "big",
      "--let",
      "big = Top > 1",
      "--tag",
      "Top = A, K",
      "--exact",
      "hand",
    ];
    const result = await odds("hand", { ...poker, steps, until: "big", let: "big = Top > 1", tag: "Top = A, K" });
    expect(JSON.parse(outputOf([...typed, "-f", "json"], { input: steps }))).toEqual(result);
  });

  test("CSV has the columns of any exact answer", () => {
    const [row] = csvRows(outputOf([...args, "-f", "csv"]));
    expect(Object.keys(row).join()).toBe("question,draw,copies,value,count,total,probability,one_in,at_least,fraction");
    expect(row).toMatchObject({ value: "true", count: "244", total: "495", fraction: "244/495" });
  });

  test.each(["table", "markdown"] as const)("a %s leaves a long game's steps to --explain", async (format) => {
    const result = await odds("win = 1", { ...dice, steps: fixture("craps.steps") });
    const [brief, whole] = [false, true].map((explains) =>
      [...renderChunks(oddsOutput(result, explains), format)].join(""),
    );
    expect(brief).toMatch(/--explain[^]*49\.29% = 244\/495/);
    expect([brief, whole].map((text) => text.includes("move all from hand to deck"))).toEqual([false, true]);
  });
});
