import { expect, test } from "vitest";
import { checkerFor } from "./support.js";

const poker = checkerFor({ game: "poker" });

test.each([
  ['Hand,Odds\nFour of a kind,"1 in 4,165"', 1],
  ["Hand,Odds\nOne pair,1 in 2.366", 1],
  ["Royal flush\t1 : 649,739", 1],
  ['Hand,1 in\nRoyal flush,"649,740"\nQuads,"4,165"', 2],
  ["| Hand | Odds |\n|---|---|\n| Royal flush | 649,739 : 1 |\n| Quads | 4,164 : 1 |", 2],
  ["- Flush: 1 in 509\n- Four of a kind: 1 in 4,165", 2],
  ["Hand;1 in\nRoyal flush;649.740\nQuads;4.165", 2],
])("settles the separators of %j", async (table, cells) => {
  expect(await poker(table)).toMatchObject({ status: "right", cells });
});

test("corrects a figure that is wrong either way", async () => {
  expect((await poker('Hand,Odds\nQuads,"1 in 4,164"')).errors).toMatchObject([{ expected: "1 in 4,165" }]);
});

test.each([
  "Hand;1 in\nQuads;4.165",
  "Hand,Odds\nQuads,1 in 4.165",
  'Hand,Odds\nOne pair,"1 in 2,366"',
  "Hand\tOdds\nQuads\t1 in 4,165\nOne pair\t1 in 2,366",
  "Hand\tOdds\nQuads\t1 in 4,165\nFlush\t1 in 508,8\nStraight\t1 in 254.8",
  "Main\tProbabilité\nQuads\t1 in 4,165",
])("leaves %j in doubt", async (table) => {
  expect((await poker(table)).problems.join()).toContain("two ways");
});
