import fc from "fast-check";
import { expect, test } from "vitest";
import { kernelSampler, plainSampler } from "../../../src/engine/sample/hand-sampler.js";
import { sourceOf } from "../../../src/engine/sample/source.js";
import { BATCH, blockSize } from "../../../src/engine/sample/stream.js";
import { entriesOf } from "../../../src/engine/tally.js";
import { loadSituation } from "../../../src/formats/game-file/load-game.js";
import { BUILT_IN_GAMES } from "../../../src/model/built-in.js";
import type { Situation } from "../../../src/model/situation.js";
import { smallSituations } from "../../support/games.js";

function expectSameHands(situation: Situation, lengths: number[]) {
  const samplers = [kernelSampler(situation), plainSampler(situation, sourceOf({ seed: 0 }, 1))];
  expect(samplers[0]).toBeDefined();
  for (const hands of lengths) {
    const [fast, plain] = samplers.map((sampler) => {
      sampler!.addBlock(`key ${hands}`, hands);
      return JSON.stringify(entriesOf(sampler!.take()));
    });
    expect(fast, `${hands} hands`).toBe(plain);
  }
}

test("the kernel deals the plain dealer's hands, for lengths around the edges of batches and blocks", () => {
  const around = (edge: number, reach: number) => Array.from({ length: 2 * reach + 1 }, (_, i) => edge - reach + i);
  const lengths = [
    1,
    2,
    ...around(16, 1),
    ...around(BATCH, 12),
    ...around(2 * BATCH, 16),
    blockSize(5) - 1,
    blockSize(5),
  ];
  expectSameHands(loadSituation({}), lengths);
});

test.each([...BUILT_IN_GAMES.keys()])("%s runs on the kernel, with known cards too", (game) => {
  const [a, b, c] = game === "boj2621" ? ["R7", "R8", "G9"] : ["7s", "8s", "Ac"];
  for (const known of [{}, { hold: [a, b] }, { hold: c }, { dead: c }, { hold: a, dead: [b, c] }]) {
    expectSameHands(loadSituation({ game, ...known }), [20_000]);
  }
});

test.each([
  { set: ["deck.suits=8", "deck.ranks=16"] },
  { set: ["deck.ranks=16"], handSize: 6 },
  { game: "poker", set: ["deck.copies=2", "deck.jokers=8", "deck.wild=2"] },
  { game: "holdem", handSize: 9, hold: "As Ks" },
])("the kernel holds at the edge of its reach: %j", (options) => expectSameHands(loadSituation(options), [30_000]));

test.each([
  { game: "poker", set: ["deck.copies=3"] },
  { game: "holdem", handSize: 8 },
  { game: "holdem", set: ["deck.jokers=1"] },
  { set: ["deck.ranks=16", "deck.jokers=1"] },
])("beyond its reach it stands aside: %j", (options) => expect(kernelSampler(loadSituation(options))).toBeUndefined());

test("the kernel agrees with the plain dealer on random games", () => {
  const reachable = smallSituations(100, 9).filter(({ draw }) => draw > 0 && draw <= 7);
  fc.assert(
    fc.property(reachable, (situation) => expectSameHands(situation, [1500])),
    { seed: 4, numRuns: 300 },
  );
});
