import { expect, test } from "vitest";
import { checkerFor } from "./support.js";

const contest = checkerFor();

test.each([
  ["Rule,Probability\nFlush,0.127%\nStraight,1.623%", "--set deck.aceLow=true"],
  ["Rule,Count,Distinct\nStraight flush,24,6\nStraight,6120,6", "--set deck.aceLow=true"],
  ["Rule,Count\nStraight flush,604\nFour of a kind,4464", "--hand-size 6"],
  ["Rule,Percent\nStraight flush,0.0015\nFlush,0.1965\nOne pair,42.26", "-g poker"],
  ["Rule,Count\nRoyal flush,4324\nFlush,4047644", "-g holdem"],
  ["Rule,Count\nOne pair,247968", "every hand that the rule applies to"],
])("%j is explained", async (table, hint) => {
  expect((await contest(table)).hints).toContain(hint);
});
