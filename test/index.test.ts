import { expect, test } from "vitest";
import * as library from "../src/index.js";

test("the library exports what the manual lists, and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "InputError",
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
])("%s with the arguments %j is refused", async (name, args, cause) => {
  const call = async () => ({ ...library })[name](...args);
  await expect(call()).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(cause) });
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
