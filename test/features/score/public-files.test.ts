import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { asFlag, InputError } from "../../../src/basics/errors.js";
import { type HandFileOptions, openHandFile } from "../../../src/features/score/hand-file.js";
import { handsOutput } from "../../../src/features/score/hand-list-view.js";
import { fileHands } from "../../../src/features/score/hand-lists.js";
import { showdownList, showdownsOutput } from "../../../src/features/score/showdowns.js";
import { loadGame } from "../../../src/formats/game-file/load-game.js";
import { renderChunks } from "../../../src/formats/write/write.js";
import { cardstats, csvRows, scratch } from "../../support/cli.js";

const fixture = (name: string) => readFileSync(join(import.meta.dirname, "fixtures", name));

async function scored(content: string | Buffer, options: HandFileOptions & { game?: string } = {}) {
  const game = loadGame({ game: options.game ?? "poker" });
  const file = await openHandFile(game, join(scratch({ hands: content }), "hands"), options);
  const output =
    file.players > 1 ? showdownsOutput(game, showdownList(game, file)) : handsOutput(game, fileHands(game, file));
  const rows = csvRows([...renderChunks(output, "csv")].join(""));
  return { rows, remarks: [...file.remarks, ...file.lateRemarks()] };
}

const refusal = (...given: Parameters<typeof scored>) =>
  scored(...given).then(
    () => "accepted",
    (error: unknown) => (error instanceof InputError ? error.messageWith(asFlag) : error),
  );

test.each([
  ["cribbage", "name,starter,hand\nAnn,5c,5s 5h 5d Jc", "5s 5h 5d Jc 5c"],
  ["cribbage", "cut,c1,c2,c3,c4\n5c,5s,5h,5d,Jc", "5s 5h 5d Jc 5c"],
  ["omaha", "board,hand\n2c 3c 4c 9d Jh,As Ah Ks Kh", "As Ah Ks Kh 2c 3c 4c 9d Jh"],
])("in %s, a column of the board may come first: %j", async (game, text, hand) => {
  expect((await scored(text, { game })).rows).toMatchObject([{ hand }]);
});

test.each([
  ["stray-quote-hands.csv", { game: "boj2621" }, ["Straight flush", "Straight flush", "Straight flush"]],
  ["big5-header.csv", { game: "boj2621" }, ["Straight flush"]],
  ["spelled-hands.txt", {}, ["Flush", "One pair", "Full house"]],
  ["labelled-hands.txt", {}, ["One pair", "Straight"]],
  ["numbered-hands.csv", { numbered: true }, ["Royal flush", "One pair"]],
])("scores %s", async (name, options, rules) => {
  expect((await scored(fixture(name), options)).rows.map(({ rule }) => rule)).toEqual(rules);
});

const hand = "As Ks Qs Js 9d";

test.each([
  ["['SA', 'SK', 'SQ', 'SJ', 'D9']", {}],
  ['["As","Ks","Qs","Js","9d"],', {}],
  ["Ace,Spades,King,Spades,Queen,Spades,Jack,Spades,Nine,Diamonds", {}],
  ["Ace of Spades, King of Spades, Queen of Spades, Jack of Spades and 9 of Diamonds", {}],
  ["c_1,c_2,c_3,c_4,c_5,room\nAs,Ks,Qs,Js,9d,C-2", { room: "C-2" }],
  ["h_1,h_2,h_3,h_4,h_5\nAs,Ks,Qs,Js,9d", {}],
  ["Ace of Hearts,A,s,K,s,Q,s,J,s,9,d", { column_1: "Ace of Hearts" }],
  ["c_1,c_2,c_3,c_4,c_5\nA-S,K-S,Q-S,J-S,9-D", {}],
  ["who,dealt\nAnn,A-S K-S Q-S J-S 9-D", { who: "Ann" }],
  [`${hand}: Ace high`, { label: "Ace high" }],
  [`${hand} Ace high`, { label: "Ace high" }],
  [`\x1b[32m${hand}\x1b[0m`, {}],
  [`1. ${hand}`, { label: "1." }],
  [`Seat C2: ${hand} -> nothing, As high`, { label: "Seat C2", note: "nothing, As high" }],
  ["Hand 7: A s K s Q s J s 9 d", { label: "Hand 7" }],
  ["12:00:01 dealt=As,Ks,Qs,Js,9d net -5", { label: "12:00:01 dealt", note: "net -5" }],
])("reads %j", async (text, others) => {
  expect((await scored(text)).rows).toEqual([{ ...others, hand, rule: "High card", score: expect.any(String) }]);
});

test("a first hand in another spelling is no header", async () => {
  expect((await scored(`Ann,A-S K-S Q-S J-S 9-D\nBob,${hand}`)).rows).toMatchObject([{ hand }, { hand }]);
});

test("a log's other lines are counted", async () => {
  const { rows, remarks } = await scored(`Table 5\nDealt to Ann [${hand}]\nAnn: folds\nBob shows [2s 2d 4s 5s 5d]`);
  expect(rows.map(({ label }) => label)).toEqual(["Dealt to Ann", "Bob shows"]);
  expect(remarks).toContain("passed over 2 lines without a hand; the first is line 1");
});

test.each([
  [`a: ${hand}\nb: ${hand}\nc: ${hand} 9x`, /line 3: unknown card "9x"/],
  [`a: ${hand}\nb: ${hand}\nSeat C2: As Ks Qs Js`, /line 3: too few/],
  [`a: ${hand}\nb: ${hand}\nc: 1x 2x 3x 4x 5x`, /line 3: unknown card "1x"/],
  [`a: ${hand}\nb: ${hand}\nHand 7 s A s K s Q s J d 9`, /line 3: .*part of a card or of a label/],
  [`who,hand\nAnn,${hand} oops\nBob,${hand}`, /line 2: unknown card "oops"/],
  [`Ace of Spades Twoo of Clubs 3 of Clubs 4 of Clubs 5 of Clubs\n${hand}`, /line 1: unknown card "Twoo"/],
  [`🂡🂱🃁🃂🂬\n${hand}`, /line 1: unknown card/],
  [fixture("numbered-hands.csv"), /give --numbered$/],
  ["S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,hand\n1,10,2,2,3,3,3,8,1,1,0", /give --numbered$/],
  [fixture("two-hands-a-line.txt"), /line 1: too many cards.*give --players 2$/],
  [`Ann,Bob\n${hand},2s 2d 4s 5s 5d`, /head one of them "hand", or give --players 2$/],
])("refuses %#", async (content, message) => {
  expect(await refusal(content)).toMatch(message);
});

describe("--numbered", () => {
  test.each([
    ["2 1 2 13 2 12 2 11 3 9", {}],
    ["@relation hands\n@attribute s1 {1,2,3,4}\n@data\n2,1,2,13,2,12,2,11,3,9,0", { column_11: "0" }],
    ["id,S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,hand\n7,2,1,2,13,2,12,2,11,3,9,0", { id: "7", hand_2: "0" }],
    ["S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,bet\n-,-,-,-,-,-,-,-,-,-,USD\n2,1,2,13,2,12,2,11,3,9,5", { bet: "5" }],
    ["rank1,rank2,rank3,rank4,rank5,suit1,suit2,suit3,suit4,suit5\n1,13,12,11,9,2,2,2,2,3", {}],
  ])("reads %j", async (text, others) => {
    expect((await scored(text, { numbered: true })).rows).toMatchObject([{ ...others, hand }]);
  });

  test("counts another deck in its own order", async () => {
    expect((await scored("1,1,2,2,3,3,4,4,1,9", { numbered: true, game: "boj2621" })).rows[0].hand).toBe(
      "R1 B2 Y3 G4 R9",
    );
  });

  test.each([
    ["0,1,2,13,2,12,2,11,3,9", /line 1: column 1: "0" is no suit/],
    ["#N/A,1,2,13,2,12,2,11,3,9\n2,1,2,13,2,12,2,11,3,9", /line 1: column 1: "#N.A" is no suit/],
    ["2,14,2,13,2,12,2,11,3,9", /column 2: "14" is no rank/],
    ["2,1,2,13,2,12,2,11,3", /column 10 has no rank/],
    ["2,1,2,1,2,12,2,11,3,9", /As is repeated/],
    [hand, /leave out --numbered/],
  ])("refuses %j", async (text, message) => {
    expect(await refusal(text, { numbered: true })).toMatch(message);
  });
});

describe("--players", () => {
  test("the command names the winners, and counts them", () => {
    const input = fixture("two-hands-a-line.txt");
    const { stdout, stderr } = cardstats("score -g poker --file - --players 2 -f csv", { input });
    expect(stdout).toMatch(/^hand_1,rule_1,score_1,hand_2,rule_2,score_2,winner\n.*,2\n.*,1\n$/);
    expect(stderr).toContain("player 1 wins 1, player 2 wins 1; 0 ties");
    const tally = cardstats("score -g poker --file - --players 2 --by rule -f json", { input });
    expect(JSON.parse(tally.stdout).total).toBe(4);
  });

  test.each([
    [`Black: ${hand}  White: Ah Kh Qh Jh 9c`, {}, "1 2"],
    [`game,Ann,Bob\n1,${hand},2s 2d 4s 5s 5d`, {}, "2"],
    [`hand_1,rule_1,score_1,hand_2,rule_2,score_2,winner\n${hand},x,1,2s 2d 4s 5s 5d,y,1,1`, {}, "2"],
    ["2,1,2,13,2,12,2,11,3,9,1,2,2,2,3,2,1,5,1,7", { numbered: true }, "2"],
    ["AsKs 9h9c 2s 2d 4s 5s 8d", { game: "holdem" }, "1"],
    ["board,p1,p2\n2s 2d 4s 5s 9d,AsKs,9h9c", { game: "holdem" }, "2"],
    ["AsKs2s2d4s5s9d 9h9c2s2d4s5s9d", { game: "holdem" }, "2"],
  ])("finds the winner of %j", async (text, options, winner) => {
    expect((await scored(text, { ...options, players: 2 })).rows).toMatchObject([{ winner }]);
  });

  test("two players cannot have one card", async () => {
    expect(await refusal(`${hand} As 2d 4s 5s 5d`, { players: 2 })).toMatch(/As is repeated/);
  });
});
