import { join } from "node:path";
import { expect, test } from "vitest";
import { handResult } from "../../../src/engine/scorer/hand-result.js";
import { openHandFile } from "../../../src/features/score/hand-file.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { cardstats, csvRows, outputOf, refusalOf, scratch } from "../../support/cli.js";
import { workbook } from "../../support/workbook.js";

async function read(content: string | Buffer, name?: string) {
  const game = loadGame({ game: name });
  const file = await openHandFile(game, join(scratch({ hands: content }), "hands"));
  const rows = [...file.batches].flat();
  return {
    ...file,
    scores: rows.map(({ cards }) => handResult(game, cards).score),
    extra: rows.map((row) => row.extra),
  };
}

test.each([
  "B3 B7 R1 B2 Y7\n\nr5y5g7b5y7",
  "\ufeffhand\r\nB3 B7 R1 B2 Y7\r\nR5  Y5 G7 B5 Y7\r\n",
  "B3,B7,R1,B2,Y7\nR5,Y5,G7,B5,Y7\n",
  "B,3,B,7,R,1,B,2,Y,7\nR,5,Y,5,G,7,B,5,Y,7\n",
  "card 1;card 2;card 3;card 4;card 5\nB3;B7;R1;B2;Y7\nR5;Y5;G7;B5;Y7\n",
  '"B3,B7,R1,B2,Y7"\n"R5,Y5,G7,B5,Y7"\n',
  workbook({ Hands: [["Hand"], ["B3 B7 R1 B2 Y7"], ["R5 Y5 G7 B5 Y7"]] }),
])("reads layout %#", async (content) => {
  expect(await read(content)).toMatchObject({ scores: [207, 757], extraColumns: [], remarks: [] });
});

test("keeps other columns, also one that looks like a card", async () => {
  const file = await read("seat,hand,score,note\nB2,B3 B7 R1 B2 Y7,1,hi\n");
  expect(file).toMatchObject({ extraColumns: ["seat", "note"], replaced: ["score"], extra: [["B2", "hi"]] });
});

test("c1 to c5 is a header even in poker, and an unknown header is announced", async () => {
  expect((await read("c1,c2,c3,c4,c5\nAs,Ks,Qs,Js,Ts\n", "poker")).scores).toHaveLength(1);
  expect((await read("dealt\nB3 B7 R1 B2 Y7\n")).remarks).toEqual(['line 1: took "dealt" for a header']);
});

test.each([
  ["B3 B7 R1 B2 X7\nR5 Y5 G7 B5 Y7", /hands: line 1: unknown card "X7"/],
  ["X1,X2,X3,X4,X5\nR5,Y5,G7,B5,Y7", /line 1: unknown card/],
  ["B3 B7 R1 B2\nR5 Y5 G7 B5 Y7", /line 1: too few/],
  ["R5,Y5,G7,B5,Y7\nR5,Y5,G7,B5,Y7,R1", /line 2: too many/],
  ["id,hand\n1,R5 Y5 G7 B5 Y7\n\n2,R5 R5 G7 B5 Y7", /line 4: R5 is repeated/],
  ["id,hand\n1,R5 Y5 G7 B5 Y7\n2,", /line 3: too few/],
  ["player,hand\n", /no hands/],
])("refuses %j", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each(["csv", "table", "markdown"])("rescores what deal wrote as %s", (format) => {
  const deal = "deal -g poker -n 1500 --seed 3 -f";
  const { stdout, stderr } = cardstats("score -g poker --file - -f csv", { input: outputOf(`${deal} ${format}`) });
  expect(stdout).toBe(outputOf(`${deal} csv`));
  expect(stderr).toContain("replacing the columns");
});

test("the tally of dealt hands is the simulation without its seed", () => {
  const tally = outputOf("score --file - --by score -f csv", { input: outputOf("deal -n 5000 --seed 3 -f csv") });
  const simulated = csvRows(outputOf("simulate -n 5000 --seed 3 --by score -f csv"));
  expect(csvRows(tally).map((row) => ({ ...row, seed: "3" }))).toEqual(simulated);
  expect(tally).not.toContain("seed");
});

test("users' text stays text, and options that do not go together are refused", () => {
  const output = outputOf("score --file - -f csv", { input: "who,hand\n=1+1,B3 B7 R1 B2 Y7\n" });
  expect(output).toBe("who,hand,rule,score\n'=1+1,B3 B7 R1 B2 Y7,One pair,207\n");
  expect(refusalOf("score --by rule B3")).toContain("--file");
  expect(refusalOf("score --file - --encoding klingon")).toContain("unknown encoding");
});

test.each(["name,hand\nAnn,", "name,hand\nAnn,misdeal", "player,my hand\nAnn,n/a"])(
  "does not take a first row without a hand for a title: %j",
  async (start) => {
    await expect(read(`${start}\nBob,R1 Y5 G7 B5 Y7\n`)).rejects.toThrow(/line 2: /);
  },
);

test("passes over a row of units under the header", async () => {
  expect(await read("name,hand,bet\n,,(USD)\nBob,B3 B7 R1 B2 Y7,2\n")).toMatchObject({ scores: [207] });
});
