// Bad steps. The advice that comes with some of these errors is followed in test/model/hints.test.ts.

import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { host } from "#host";
import { InputError, type OddsOptions, odds } from "../../../src/index.js";
import { cardstats, scratch } from "../../support/cli.js";

const play = (options: OddsOptions, question = "hand") =>
  odds(question, { ...(!options.deck && { game: "poker" }), threads: 1, ...options });

async function errorOf(options: OddsOptions, question?: string) {
  const error = await play(options, question).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error as InputError;
}

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

// ^ marks where the caret belongs.
test.each<[string, string, OddsOptions?]>([
  ["draw\nif A^\n  draw", "a colon is missing"],
  ["draw\nwhile A^ draw", "a colon is missing"],
  ["draw^: 5", "only if, else, while and repeat end in a colon"],
  ["^: draw", 'unexpected ":"'],
  ["draw\nif A^:\n  # nothing\ndraw", "no steps follow this colon"],
  ["draw\n\n  ^draw", "this line is indented"],
  ["draw\nif A: draw\n  ^draw", "this line is indented"],
  ["draw\nif A:\n    draw\n  ^draw", "uneven indentation"],
  ["draw\nif A:\n    if K:\n        draw\n\t^draw", "how wide a tab is"],
  ["draw\n^else: draw", '"else" has no "if"'],
  ["draw\nif A: draw; ^else: stop", '"else" has no "if"'],
  ["draw\nif A: draw\nelse: stop\n^else: stop", '"else" has no "if"'],
  ["draw\nif A: draw\nelse ^K: stop", 'needs "if"'],
  ["draw; if^: draw", "expected a condition"],
  ["draw; repeat^: draw", "expected a number"],
  ["draw; repeat ^1.5: draw", "must be a whole number"],
  ["draw; ^break", "outside any loop"],
  ["draw; stop ^now", "stop stands alone"],
  ["^deal 5", "the step is draw"],
  ["draw; ^discard 1", "with move"],
  ["^shuffle", "always shuffled"],
  ["draw\nif A: draw\n^elif K: draw", '"else if"'],
  ["^for 3: draw", '"repeat" or "while"'],
  ["draw\n^end", "where its indentation does"],
  ["^1. draw 5", "no numbers or bullets"],
  ["^- draw 5", "no numbers or bullets"],
  ["draw\nif A: draw else^: draw 2", '"else" has no "if"'],
  ["draw to ^score", "a word of the language"],
  ["draw; set x = 1; repeat 7: ^set x = 0.1 * x", "decimals"],
  ["repeat ^2..4: draw", "repeat takes one number"],
  ["draw; move to ^top of deck", "always shuffled"],
  ["^frobnicate", "a step starts with"],
  ["draw ^2.5", "a whole number up to 10,000"],
  ["draw ^10001", "a whole number up to 10,000"],
  ["draw ^(0.5 * deck)", "must be a whole number"],
  ["draw 5 to^", "expected a pile"],
  ["draw until^", "expected a condition"],
  ["draw 5 to x ^to y", '"to" stands twice'],
  ["draw 1..2; ^draw 1..2", "only one draw may have a span"],
  ["^draw 1..2", "only one draw may have a span", { draw: "1..2" }],
  ["draw 2 from ^top", "nothing fills it"],
  ["^move to top", "nothing fills the pile hand"],
  ["draw to top; if ^A: draw to top", "which nothing fills"],
  ["^draw 2 to deck", "to itself"],
  ["^draw all", "never runs out", { replace: true }],
  ["draw 2 ^A in deck", '"from"'],
  ["draw 2; move 1 ^position = 1 to top", "a pile has no order"],
  ["draw to ^the table", "one word"],
  ["draw to ^all", "a word of the language"],
  ["draw to ^hearts", "would hide the cards"],
  ["draw; set ^aces = 1", "would hide the cards"],
  ["draw; set ^hand = 1", "the name of a pile already"],
  ["draw; let x = 1; set ^x = 2", "the name of a let already"],
  ["draw; let x = 1; let ^x = 2", "the name of a let already"],
  ["draw; let ^x = y; let y = x + 1", "worked out from itself"],
  ["draw; set ^x", 'expected a name, "=" and a value'],
  ["draw; set x =^", "expected a value"],
  ["draw; set x = ^shape(suit)", "a shape is none"],
  ["draw 5; set x = rule; set x = ^2", "a rule in one place"],
  ["draw; if x: draw\n\nlet x = A + ^kinks", "unknown name"],
  ["draw; set x = count(A in ^top)", "unknown pile"],
  ["draw; set x = 1; draw 1 ^x", "is a number"],
  ["draw; set x = ^position", "each card has its own"],
  ["draw; set x = first(^A in hand)", "takes no pile"],
  ["draw; set x = count(^position > x)", "no number that may change"],
  ["draw; set x = count(^previous(suit) > 1)", "suit is text"],
  ["draw 3\n^set x = score", "a hand of this game is 5 cards"],
  ["draw 1; draw 1 to top\nif ^rule(hand, top) = Flush: stop", "a hand of this game is 5 cards"],
  ["draw\n^while 1:\n  repeat 2: break", "can never end"],
  ["draw\n^while A < 2:\n  move to deck\n  draw", "can never end"],
  ["draw\n^while A: set x = 1", "never end"],
  ["^draw until count(7) = 5", "never end", { replace: true, dead: "7s 7h 7d 7c" }],
  ["^draw 0 until A", "never end"],
  ["draw; set x = 1\nwhile hand: ^set x = x * 10", "limit of 15 digits"],
  ["set x = 2000000; ^draw (x)", "limit of 1,000,000 moves", { replace: true }],
  ["draw\nif ^best: draw", "something to play for"],
  ["draw; if A or ^best: draw", '"best" stands alone', { aim: "A" }],
  ["draw; if not ^best: draw", '"best" stands alone', { aim: "A" }],
  ["draw until ^best", "while best:", { aim: "A" }],
  ["draw 3; move ^best to top", "how many cards", { aim: "A" }],
  ["draw 3; move 2^ best to top", "right after the verb", { aim: "A" }],
  ["while ^best: draw", "while deck and best", { aim: "A" }],
  ["draw 3; move ^best all to top", "how many cards", { aim: "A" }],
  ["draw\nwhile ^best: move to deck; draw", "come back to the same state", { aim: "A" }],
  ["draw\nwhile not A:\n  ^move best 0..1 to deck; draw (1 - hand)", "come back to the same state", { aim: "A" }],
  ["^repeat 2000000: set x = 1", "limit of 1,000,000 moves"],
])("%j: %s", async (marked, problem, options) => {
  const line = marked.split("\n").findIndex((text) => text.includes("^"));
  const text = marked.split("\n")[line];
  const { message, pointer } = await errorOf({ steps: marked.replace("^", ""), ...options });
  expect(message).toContain(problem);
  expect([message.split(":")[0], pointer]).toEqual([
    `steps, line ${line + 1}`,
    { text: text.replace("^", ""), offset: text.indexOf("^") },
  ]);
});

test.each<[string, number, (size: number) => string]>([
  ["500 steps", 500, (size) => lines(size, () => "draw 0")],
  ["20,000 characters", 19_999, (size) => "draw #".padEnd(size, ".")],
  ["20 levels", 20, (size) => `${"repeat 1: ".repeat(size)}draw`],
  ["16 piles", 14, (size) => lines(size, (index) => `draw to pile${index}`)],
  ["100 names", 100, (size) => lines(size, (index) => `${index % 2 ? "set" : "let"} name${index} = deck`)],
  [
    "5,000 operations",
    10,
    (size) => `let n0 = deck % 7\n${lines(size, (index) => `let n${index + 1} = max(n${index}, n${index})`)}`,
  ],
  ["32 uses of the order", 32, (size) => `draw\n${lines(size, (index) => `set x = count(position = ${index + 1})`)}`],
])("the limit of %s", async (limit, most, stepsOf) => {
  expect((await play({ steps: stepsOf(most) })).method).toBe("exact");
  expect((await errorOf({ steps: stepsOf(most + 1) })).message).toContain(`up to ${limit}`);
});

const lands = { deck: "24 Land, 36 Spell" };

test.each<[OddsOptions, RegExp]>([
  [{ steps: "# only\n\n" }, /no steps/],
  [{ steps: "missing.steps" }, /cannot read missing\.steps/],
  [{ steps: ["draw", "draw", "drw"] }, /^steps, line 3/],
  [{ until: "kinks" }, /"until": unknown name/],
  [{ let: "x = kinks" }, /"let": unknown name/],
  [{ tag: "Top = A, kinks" }, /"tag": unknown name/],
  [{ tag: "A = K" }, /"tag": "A" would hide/],
  [{ draw: "all", replace: true }, /never runs out/],
  [{ steps: "if best: draw", aim: "kinks" }, /aim.*unknown name/],
  [{ steps: "draw 4; if best: draw", aim: "shape(suit)" }, /aim.*a number or a condition/],
  [{ steps: "draw", aim: "A", strategy: true }, /needs a decision/],
  [{ steps: "if best: draw 1..2", aim: "A", strategy: true }, /does not go with a span/],
  [
    { deck: "1..6", replace: true, steps: "while best: set x = x + 1", aim: "x" },
    /without end.*a rule in place of best/,
  ],
  [{ ...lands, mulligan: "pokemon", aim: "Land" }, /which hands to keep/],
  [{ ...lands, keep: "Land" }, /"keep" needs a mulligan/],
  [{ ...lands, bottom: "Land" }, /"bottom" needs a mulligan/],
  [{ ...lands, mulligan: "london" }, /which hands to keep/],
  [{ ...lands, mulligan: "hearthstone" }, /which cards to keep/],
  [{ ...lands, mulligan: "londn" as never, keep: "Land" }, /did you mean "london"/],
  [{ ...lands, mulligan: "paris", keep: "Land", bottom: "Land" }, /no cards on the bottom/],
  [{ ...lands, mulligan: "paris", keep: "Land", draw: ["a=1", "b=2"] }, /one hand/],
  [{ ...lands, mulligan: "london", keep: "Lnd > 2" }, /"keep": unknown name "Lnd"/],
  [{ ...lands, mulligan: "london", keep: "Land", bottom: "Spel" }, /"bottom": unknown name "Spel"/],
  [{ ...lands, mulligan: "pokemon", keep: "Land > 7" }, /"keep": this loop can never end/],
])("%j", async (options, message) => {
  expect((await errorOf(options)).message).toMatch(message);
});

test("a sample meets the same faults as a count", async () => {
  const sample = { hands: 100, seed: 1, exact: false };
  expect((await errorOf({ steps: "draw\nset x = score", ...sample })).message).toMatch(/line 2: a hand of this game/);
  expect((await errorOf({ steps: "draw\nwhile hand: set x = 1", ...sample })).message).toMatch(/line 2: .*never end/);
});

test.each([{}, { hands: 10, seed: 1, exact: false }, { exact: true }])(
  "best play that is out of reach is refused, with %j too",
  async (options) => {
    vi.spyOn(host, "spareBytes").mockReturnValue(1e5);
    const { message } = await errorOf({ steps: "while deck and best: draw", aim: "sum(rank) % 97", ...options });
    expect(message).toMatch(/out of reach.* states.*a rule in place of best/);
  },
);

test("an aim without a decision gets a note", async () => {
  expect((await play({ steps: "draw", aim: "A" })).notes).toEqual([expect.stringContaining("decides nothing")]);
});

test("a pile that may be a slip gets a note", async () => {
  expect((await play({ steps: "draw to discard; draw; move to discards" })).notes).toEqual([
    "discards is a pile of its own, apart from discard.",
  ]);
  expect((await play({ steps: "draw to seat1; draw to seat2" })).notes).toEqual([]);
});

test("the command names the file and its line, over a caret", () => {
  const cwd = scratch({ "my game.steps": "# A game\ndraw 2\nif A:\n  draw from dek\n" });
  const { status, stdout, stderr } = cardstats(["odds", "-g", "poker", "--steps", join(".", "my game.steps"), "A"], {
    cwd,
  });
  expect([status, stdout]).toEqual([2, ""]);
  const [message, text, caret] = stderr.split("\n");
  expect(message).toMatch(/^cardstats: my game\.steps, line 4: unknown pile "dek"/);
  expect(text.slice(caret.indexOf("^"))).toBe("dek");
});
