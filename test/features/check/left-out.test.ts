import { expect, test } from "vitest";
import { checkerFor } from "./support.js";

const poker = checkerFor({ game: "poker" });
const contest = checkerFor();

test.each([
  "Flush: 5108\nStraight: 10,240 hands.\nFull house: 3744",
  "Flush: 5108\nStraight: 1O200\nFull house: 3744",
  "Hand,Count\nFlush,5108\nFour of a kind;625\nFull house,3744",
  "Hand,Count\nFlush,5108\nStrait,10 200ish",
])("does not take the broken row of %j for a note", async (table) => {
  expect((await poker(table)).problems.join()).toMatch(/line \d: cannot read .* as a row/);
});

test("leaves out a note that starts with a rule", async () => {
  const table = "Hand,Count\nFlush,5108\nStraight,10200\nFlush: 5 cards\nRoyal flush: 4 of the straight flushes";
  expect(await poker(table)).toMatchObject({ status: "right", leftOut: ["the text on lines 4 and 5"] });
});

test.each([
  ["Hand,Anzahl,Probability\nFlush,5148,0.197%\nStraight,10240,0.392%", ["5108", "10200"]],
  ["Flush,5148,0.197%\nStraight,10240,0.392%\nFull house,3744,0.144%\nQuads,624,0.024%", ["5108", "10200"]],
  ["Hand,No.,Probability\nFlush,5148,0.197%\nStraight,10200,0.392%", ["5108"]],
  ["Hand,Count,Exact\nFlush,5108,0.297%\nStraight,10200,0.392%", ["0.197%"]],
  ["Hand,Count,Hand,Count\nFlush,5108,Two pair,123553\nStraight,10200,One pair,1098240", ["123552"]],
  ["Hand,Odds against\nFlush,508/1\nStraight,255/1", ["254/1"]],
])("finds the wrong figures of %j", async (table, expected) => {
  expect((await poker(table)).errors.map((error) => error.expected)).toEqual(expected);
});

test.each([
  [poker, "Number,Hand,Count\n1,Royal flush,4\n2,Straight flush,36\n3,Quads,624", 3],
  [poker, "Hand,Count,Per million hands,Wins\nFlush,5108,1965,6\nStraight,10200,3925,4", 2],
  [poker, "Hand,Count\nFlush,5108\nAll possible hands,2598960", 2],
  [contest, "909,4\n908,4\n907,4", 3],
  [contest, "Score,Count,,Score,Count\n909,4,,907,4\n908,4,,,", 3],
] as const)("passes right table %#", async (check, table, cells) => {
  expect(await check(table)).toMatchObject({ status: "right", cells });
});

test("names no mistake for a bound", async () => {
  expect((await poker("Hand,Probability\nFlush,<0.1%")).errors).toMatchObject([{ hint: null }]);
});

test("says that a summary of runs has no counts", async () => {
  const table = "Baekjoon 2621: 3 runs of 5,000 random hands\nRule  Exact  Mean\n4 Flush  0.128%  0.173%";
  expect((await contest(table)).problems.join()).toContain("-f csv");
});
