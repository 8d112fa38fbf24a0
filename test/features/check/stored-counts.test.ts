import { expect, test } from "vitest";
import { storedCounts } from "../../../src/features/check/stored-counts.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { csvRows, outputOf } from "../../support/cli.js";
import { checkerFor } from "./support.js";

const contest = checkerFor();

test.each(["--overlap", "--set deck.aceLow=true", "--hand-size 7", "-g poker"])(
  "the counts stored for %s are those of enumerate",
  (option) => {
    const rows = csvRows(outputOf(`enumerate --method count -f csv ${option}`));
    expect(rows.map(({ count }) => Number(count))).toEqual(storedCounts(loadSituation({}), option));
  },
);

test.each([
  ["Rule,Probability\nFlush,0.127%\nStraight,1.623%", "--set deck.aceLow=true"],
  ["Rule,Count,Distinct\nStraight flush,24,6\nStraight,6120,6", "--set deck.aceLow=true"],
  ["Rule,Count\nStraight flush,604\nFour of a kind,4464", "--hand-size 6"],
  ["Rule,Percent\nStraight flush,0.0015\nFlush,0.1965\nOne pair,42.26", "-g poker"],
  ["Rule,Count\nRoyal flush,4324\nFlush,4047644", "-g holdem"],
  ["Rule,Count\nOne pair,247968", "every hand that the rule applies to"],
])("%j is still explained", async (table, hint) => {
  expect((await contest(table)).hints).toContain(hint);
});

test("slips in a default-game table count no other game", async () => {
  const totals = new Set<number>();
  const check = checkerFor({}, { onProgress: ({ total }) => totals.add(total) });
  expect((await check("Rule,Count\nStraight flush,21\nFour of a kind,289")).errors).toHaveLength(2);
  expect([...totals]).toEqual([376_992]);
});
