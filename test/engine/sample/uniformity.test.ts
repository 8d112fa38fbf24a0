import { expect, test } from "vitest";
import { type Dealer, PlainDealer } from "../../../src/engine/sample/plain-dealer.js";
import { RNG_NAMES } from "../../../src/engine/sample/rng-names.js";
import { ShuffleDealer, wordsOf } from "../../../src/engine/sample/shuffle-dealer.js";
import { batchesOf } from "../../../src/engine/sample/source.js";
import { blockKey, drawGroups } from "../../../src/engine/sample/stream.js";
import { goodnessOfFit } from "../../../src/engine/stats/fit.js";

/** The smallest p-value over the cards at each draw, and over the ordered pairs at each two draws. */
function leastUniform(dealer: Dealer, cards: number, draws: number, hands: number) {
  const singles = Array.from({ length: draws }, () => new Float64Array(cards));
  const pairs = singles.flatMap((_, j) =>
    singles.slice(0, j).map((_, i) => ({ i, j, counts: new Float64Array(cards * cards) })),
  );
  for (const deals of batchesOf(dealer, blockKey("uniform", 1, 0), hands)) {
    for (let start = 0; start < deals * draws; start += draws) {
      for (let draw = 0; draw < draws; draw++) singles[draw][dealer.places[start + draw]]++;
      for (const { i, j, counts } of pairs) counts[dealer.places[start + i] * cards + dealer.places[start + j]]++;
    }
  }
  const distinct = pairs.map(({ counts }) => counts.filter((_, cell) => cell % (cards + 1) !== 0));
  for (const counts of distinct) expect(counts.reduce((a, b) => a + b)).toBe(hands);
  const pValue = (counts: Float64Array) =>
    goodnessOfFit(Array.from(counts, (observed) => ({ observed, expected: hands / counts.length })))!.p_value;
  return Math.min(...[...singles, ...distinct].map(pValue));
}

test.each([
  [36, 5],
  [52, 7],
  [6, 6],
  [66, 4],
  [250, 3],
])("cards and pairs of cards come up uniformly: %i cards, %i drawn", (cards, draws) => {
  expect(leastUniform(new PlainDealer(cards, draws), cards, draws, 400_000)).toBeGreaterThan(1e-4);
});

test.each(RNG_NAMES)("so they do with %s", (rng) => {
  expect(leastUniform(new ShuffleDealer(wordsOf(rng), { poolSize: 36, draws: 5 }), 36, 5, 50_000)).toBeGreaterThan(
    1e-4,
  );
});

test.each([
  ["favours a card", (hand: Uint16Array) => !hand.includes(0) && hand.fill(0, 0, 1)],
  ["favours neighbours", (hand: Uint16Array) => !hand.includes(hand[0] ^ 1) && hand.fill(hand[0] ^ 1, 1, 2)],
])("the same test fails for a dealer that in one hand of 128 %s", (_, cheat) => {
  class Biased extends PlainDealer {
    override nextBatch() {
      const deals = super.nextBatch();
      for (const hand of [0, 1, 2, 3]) cheat(this.places.subarray(5 * hand, 5 * hand + 5));
      return deals;
    }
  }
  expect(leastUniform(new Biased(36, 5), 36, 5, 400_000)).toBeLessThan(1e-6);
});

test("every draw or pair of draws is reached by equally many 16-bit numbers, for every size of deck", () => {
  for (let cards = 2; cards <= 1032; cards++) {
    const [{ size, threshold }] = drawGroups(cards, 2);
    const results = size === 2 ? cards * (cards - 1) : cards;
    const ways = new Int32Array(results);
    for (let number = 0; number < 65536; number++) {
      if (((number * results) & 0xffff) >= threshold) ways[(number * results) >>> 16]++;
    }
    expect(new Set(ways).size).toBe(1);
  }
});
