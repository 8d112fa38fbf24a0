import { inspect } from "node:util";
import { expect, test } from "vitest";
import * as library from "../src/index.js";

const HAND = "R1 R2 R3 R4 Y9";

test("the library exports what the manual lists, and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
    "deal",
    "enumerate",
    "equity",
    "hold",
    "odds",
    "score",
    "simulate",
  ]);
});

test.each([
  ["enumerate", ["poker"], "options: expected the keys"],
  ["enumerate", [{ gaem: "poker" }], 'did you mean "game"?'],
  ["enumerate", [{ set: "deck.suits=6" }], "options.set: expected a list"],
  ["enumerate", [{ hold: 5 }], "options.hold: expected cards"],
  ["simulate", [{ n: 10 }], "options.n: unknown key"],
  ["simulate", [{ hands: "10" }], "expected a number, not a value of type string"],
  ["simulate", [{ seed: {} }], "options.seed"],
  ["score", [], "cards: expected cards"],
  ["equity", ["R1 R2"], "hands: expected a list"],
  ["odds", [], "questions: expected text"],
  ["odds", [[]], "ask a question"],
  ["odds", [["red", 2]], "questions: expected text"],
  ["odds", ["red", { drw: 3 }], 'did you mean "draw"?'],
  ["odds", ["red", { draw: true }], "options.draw: expected a number"],
  ["odds", ["red", { deck: 60 }], "options.deck: expected text"],
  ["odds", ["red", { given: [1] }], "options.given: expected text"],
  ["odds", ["red", { replace: "yes" }], "options.replace: expected true or false"],
  ["hold", [], "cards: expected cards"],
  ["hold", ["R1 R2"], "too few cards"],
  ["hold", [HAND, { hold: "R1" }], "options.hold: unknown key"],
  ["hold", [HAND, { aim: 5 }], "options.aim: expected text"],
  ["hold", [HAND, { aim: "purple" }], 'unknown name "purple"'],
  ["hold", [HAND, { dead: "R1" }], "R1 is repeated"],
])("%s with the arguments %j is refused", async (name, args, cause) => {
  const call = async () => ({ ...library })[name](...args);
  await expect(call()).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(cause) });
});

// Quick calls, and the options that each takes beside the game's.
const JOB = ["dead", "threads", "signal", "onProgress"];
const SAMPLE = [...JOB, "hands", "seed", "confidence", "precision", "rng", "exact"];
const CALLS: [string, unknown[], object, string[]][] = [
  ["score", [HAND], {}, []],
  ["enumerate", [], { hold: HAND }, [...JOB, "hold", "method", "overlap"]],
  ["simulate", [], { hold: HAND, hands: 1 }, [...SAMPLE, "hold"]],
  ["equity", [[HAND, "B1 B2 B3 B4 B9"]], {}, [...SAMPLE, "opponents", "board", "by"]],
  ["odds", ["red"], {}, [...SAMPLE, "hold", "deck", "deckSize", "encoding", "draw", "given", "replace"]],
  ["hold", [HAND], { set: ["redraw=1"] }, [...JOB, "aim"]],
];
const bare = Object.assign(Object.create(null), { odd: 1 });
const ODD_VALUES = [5n, Symbol("odd"), null, new Map(), new Date(0), bare, [5n], [bare], Array(1), { aborted: false }];

test.each(CALLS)("%s refuses odd values wherever they stand", async (name, args, options, keys) => {
  const isRefused = async (...given: unknown[]) => {
    const call = async () => ({ ...library })[name](...given);
    await expect(call(), inspect(given, { depth: 5 })).rejects.toBeInstanceOf(library.InputError);
  };
  await { ...library }[name](...args, options);
  for (const odd of ODD_VALUES) {
    if (args.length > 0) await isRefused(odd, options);
    await isRefused(...args, odd);
    for (const key of ["game", "handSize", "set", "onWarning", ...keys])
      await isRefused(...args, { ...options, [key]: odd });
    await isRefused(...args, {
      game: { deck: { suits: 2, ranks: 3 }, handSize: 2, rules: [{ name: "X", when: odd, y: null }] },
    });
  }
  for (const threads of [-1, 0, 1.5, NaN, 257]) await isRefused(...args, { ...options, threads });
});

test("editing a result changes no later one", async () => {
  (await library.enumerate()).game.rules[0].name = "Changed";
  expect(library.score("R1 R2 R3 R4 R5").rule).toBe("Straight flush");
  expect((await library.enumerate()).game.rules[0].name).toBe("Straight flush");
});

test.each([
  [() => library.enumerate({ set: ["deck.suits=0"] }), 'set: ["deck.suits=0"]: deck.suits: expected'],
  [() => library.enumerate({ game: "poker", handSize: 4 }), "handSize: 4: rules: no rule"],
  [() => library.equity(["R1"]), 'add the option "opponents"'],
  [() => library.equity([], { game: "holdem", opponents: 9, exact: true }), 'leave out the option "exact"'],
  [() => library.equity(["", ""], { set: ["board=5"] }), 'try set: ["board=0"]'],
])("an error names the library's options, not flags: %#", async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});
