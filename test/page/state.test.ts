import { expect, test } from "vitest";
import { addressOf, DEFAULTS, stateOf } from "../../src/page/state.js";

test("an address gives back all that was typed", () => {
  const odds = { ...DEFAULTS.odds, deck: "4 A&B #1\n2 100% é", question: "A+B = 2", replace: "yes" };
  const state = { ...DEFAULTS, odds, tab: "hold" as const, file: "name: Mine\n" };
  expect(stateOf(addressOf(state))).toEqual(state);
});

test("a box is not ticked by a link that says no", () => {
  const boxes = ["", "no", "False", "0", "yes", "true", "1"].map(
    (word) => stateOf(`#odds.replace=${word}`).odds.replace,
  );
  expect(boxes).toEqual(["", "", "", "", "yes", "yes", "yes"]);
});

test("a link that names no game has the tab's usual one", () => {
  expect(stateOf("#equity.players=AA%0AKK").equity).toMatchObject({ game: "holdem", players: "AA\nKK", board: "" });
  expect(stateOf("#odds.deck=1..6").odds.game).toBe("");
});

test("a stored link that leaves out the Game tab still has poker there, and only a bare address the default game", () => {
  const games = ["#tab=game", "#tab=odds", "#game.hands=1M", "", "#"].map((hash) => stateOf(hash).game.game);
  expect(games).toEqual(["poker", "poker", "poker", "boj2621", "boj2621"]);
});
