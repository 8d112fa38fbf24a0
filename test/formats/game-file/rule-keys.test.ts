import { join } from "node:path";
import { expect, test } from "vitest";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { scratch } from "../../support/cli.js";

const HEAD = "deck: {suits: [s, h], ranks: 9}\nhandSize: 5\n";
const load = (text: string) => loadGame({ game: join(scratch({ "g.yaml": text }), "g.yaml") }).definition;
const withRule = (rule: string, keys = "") => `${HEAD}${keys}rules:\n  - {name: X, ${rule}}\n`;

test.each([
  [withRule("when: max(s, h) >= 4"), "line 4: rules.1.when: YAML has cut this at a comma; put it in quotes"],
  [withRule("pattern: a, score: sum(rank, h)"), "rules.1.score: YAML has cut this at a comma"],
  [withRule("pattern: a, score: 1,000"), "write numbers without commas"],
  [withRule("pattern: a", 'board: "2"\n'), 'not "2" in quotes'],
  ['// my game\n{\n"handSize": 5\n}', "a comment starts with #"],
  [withRule("pattern: aa, when: a <= 4"), /rules.1.when: .*letter/],
  [withRule("when: score > 3"), "cannot use score or rule"],
  [withRule("pattern: a, score: h + 1"), /rules.1.score: .*count\(h\)/],
  [withRule("run: true"), 'only a rule with "when" may leave it out'],
  [withRule("pattern: aaa, use: 2"), "the rule may use only 2"],
  [withRule("pattern: a", "use: 6\n"), "line 3: use: it takes 6 cards, and a hand has 5"],
  [withRule("pattern: a", "use: {own: 2, board: 3}\n"), '"board" is 0'],
  [withRule("pattern: a, score: 1", "tieBreak: low\n"), "this is for ranked games"],
  [withRule("pattern: a", "tieBreak: lowest\n"), 'expected "high" or "low"'],
  [withRule("pattern: a", "splitLow: 4\n"), "a low is five different ranks"],
  [withRule("pattern: a").replace("handSize: 5", "handSize: 10"), '"use" on every rule'],
  [`${withRule("pattern: a")}---\n${HEAD}`, "line 5: a second document starts here"],
  [`\`\`\`yaml\n${withRule("pattern: a, sutied: true")}\`\`\`\n`, "line 5: rules.1.sutied"],
])("a fault is named: %#", (text, message) => expect(() => load(text)).toThrow(message));

test.each([
  ["in a Markdown fence", (text: string) => `Here is the game:\n\n\`\`\`yaml\n${text}\`\`\`\n\nEnjoy: it is fun.\n`],
  ["between two rules, as front matter is", (text: string) => `---\n${text}---\n`],
])("a game %s is the same game", (_, wrap) => {
  const text = withRule('when: "max(s, h) >= 4", use: 4');
  expect(load(wrap(text))).toEqual(load(text));
});

test("keys that a game does not use are left out of its definition", () => {
  expect(Object.keys(load(withRule("pattern: a", "use:\n")))).toEqual([
    "format",
    "name",
    "deck",
    "handSize",
    "board",
    "rules",
  ]);
});

test.each([
  ["razz", "deck.ranks=15", 1],
  ["razz", "deck.ranks=9", 1],
  ["deuce-seven", "deck.ranks=14", 1],
  ["double-double-bonus", "deck.ranks=14", 1],
  ["razz", "deck.suits=5", 0],
  ["badugi", "deck.ranks=9", 0],
  ["poker", "deck.ranks=9", 0],
])("%s with %s warns of conditions that name ranks: %i", (game, setting, count) => {
  const warnings: string[] = [];
  loadGame({ game, set: [setting], onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual(Array(count).fill(expect.stringContaining("do not follow the change of deck.ranks")));
});
