// Evidence at scale that the sampler is fair: `npm run prove [HANDS]`. The seeds are fixed, so the figures repeat.

import { sum } from "../../src/basics/combinatorics.js";
import { PlainDealer } from "../../src/engine/sample/plain-dealer.js";
import { fillWords } from "../../src/engine/sample/sfc32.js";
import { ShuffleDealer, streamWords } from "../../src/engine/sample/shuffle-dealer.js";
import { batchesOf } from "../../src/engine/sample/source.js";
import { blockKey, blockSize, generatorState } from "../../src/engine/sample/stream.js";
import { scorerOf } from "../../src/engine/scorer/scorer-of.js";
import { type FitCell, goodnessOfFit } from "../../src/engine/stats/fit.js";
import { loadSituation } from "../../src/formats/game-file/load-game.js";
import { type EquityOptions, equity, type OddsOptions, odds, simulate } from "../../src/index.js";

const SEED = "proof";
const HANDS = Number(process.argv[2] ?? 1e11);
/** For each line, after correcting for the tests that it sums up. */
const ALPHA = 0.001;

const pValue = (cells: FitCell[]) => goodnessOfFit(cells)!.p_value;
const range = (length: number) => Array.from({ length }, (_, index) => index);

function report(what: string, pValues: number[]) {
  // Šidák: the chance that the smallest of this many is so small.
  const p = 1 - (1 - Math.min(...pValues)) ** pValues.length;
  if (p < ALPHA) process.exitCode = 1;
  console.log(`| ${what} | ${pValues.length} | ${p.toFixed(3)}${p < ALPHA ? " FAILED" : ""} |`);
}

/** A table of pairs, tested against independent values with these chances. */
function pairTable(chances: number[]) {
  const counts = new Float64Array(chances.length ** 2);
  return {
    add: (a: number, b: number) => counts[a * chances.length + b]++,
    pValue() {
      const total = counts.reduce((a, b) => a + b);
      const expected = chances.flatMap((a) => chances.map((b) => total * a * b));
      return pValue(expected.map((value, cell) => ({ observed: counts[cell], expected: value })));
    },
  };
}

const uniform = (size: number) => Array<number>(size).fill(1 / size);
const situation = loadSituation({});
const scorer = scorerOf(situation.game);
const dealer = new PlainDealer(36, 5);
const ruleChances = (await simulate({ hands: 1 })).rules.map(({ exact }) => exact!);

/** The first card and the rule of a block's first hands. */
function traitsOf(key: string, hands: number) {
  const [cards, rules] = [new Uint8Array(hands), new Uint8Array(hands)];
  let hand = 0;
  for (const deals of batchesOf(dealer, key, hands)) {
    for (let start = 0; start < 5 * deals; start += 5, hand++) {
      cards[hand] = dealer.places[start];
      rules[hand] = scorer.rules[scorer.outcomeOf(dealer.places, start)];
    }
  }
  return { cards, rules };
}

type Traits = ReturnType<typeof traitsOf>;

function handPairs() {
  const [cards, rules] = [pairTable(uniform(36)), pairTable(ruleChances)];
  return {
    add(a: Traits, i: number, b: Traits, j: number) {
      cards.add(a.cards[i], b.cards[j]);
      rules.add(a.rules[i], b.rules[j]);
    },
    pValues: () => [cards.pValue(), rules.pValue()],
  };
}

async function scoreDistribution(game: string, hands: number) {
  const { scores } = await simulate({ game, hands, seed: SEED });
  const cells = scores.map(({ count, exact }) => ({ observed: count, expected: hands * exact! }));
  report(`${game}: ${hands.toExponential()} hands against its ${scores.length} exact scores`, [pValue(cells)]);
}

/** The exact values come from the question counter, which never sees a deal. */
async function answerDistribution(what: string, question: string, options: OddsOptions, hands: number) {
  const exact = await odds(question, options);
  if (exact.method !== "exact") throw new Error(`${what}: no exact answer`);
  const [sample] = (await odds(question, { ...options, hands, seed: SEED, exact: false })).answers;
  const seen = new Map(sample.rows.map(({ value, count }) => [value, Number(count)]));
  const cells = exact.answers[0].rows.map(({ value, probability }) => ({
    observed: seen.get(value) ?? 0,
    expected: hands * probability!,
  }));
  if (sum(cells.map(({ observed }) => observed)) !== hands) throw new Error(`${what}: an impossible value came up`);
  report(`${what}: ${hands.toExponential()} deals against ${cells.length} exact values`, [pValue(cells)]);
}

/** A long deal shuffles what the last one left, so a fault there would tie each deal to the next. */
function oneAtATime(what: string, cards: number, draws: number, replace: boolean) {
  const shuffler = new ShuffleDealer(streamWords, { poolSize: cards, draws, replace });
  const ends = [0, draws - 1];
  const successive = ends.flatMap((a) => ends.map((b) => ({ a, b, table: pairTable(uniform(cards)) })));
  const byDraw = range(draws).map(() => new Float64Array(cards));
  for (const block of range(Math.ceil(4e6 / blockSize(draws)))) {
    for (const deals of batchesOf(shuffler, blockKey(SEED, 1, block), blockSize(draws))) {
      const { places } = shuffler;
      for (let index = 0; index < deals * draws; index++) byDraw[index % draws][places[index]]++;
      for (let start = 0; start < deals * draws; start += 2 * draws)
        for (const { a, b, table } of successive) table.add(places[start + a], places[start + draws + b]);
    }
  }
  const evenness = (counts: Float64Array) =>
    pValue(Array.from(counts, (observed) => ({ observed, expected: sum(counts) / cards })));
  report(`${what}: the card at each draw; first and last cards of successive deals`, [
    ...byDraw.map(evenness),
    ...successive.map(({ table }) => table.pValue()),
  ]);
}

async function neighbouringSeeds() {
  const bins = Array(20).fill(0);
  for (const seed of range(1000)) bins[Math.floor(20 * (await simulate({ seed })).fit!.p_value)]++;
  report("p-values of seeds 0 to 999, 1e+6 hands each, in 20 bins", [
    pValue(bins.map((observed) => ({ observed, expected: 50 }))),
  ]);
}

function lanes() {
  const pairs = range(8).flatMap((b) => range(b).map((a) => ({ a, b, table: pairTable(uniform(64)) })));
  const numbers = new Uint16Array(2 ** 18);
  for (const block of range(400)) {
    fillWords(generatorState(blockKey(SEED, 1, block)), new Int32Array(numbers.buffer));
    for (const { a, b, table } of pairs) {
      for (let step = 0; step < numbers.length; step += 8) table.add(numbers[step + a] >> 10, numbers[step + b] >> 10);
    }
  }
  report(
    "Lanes: top 6 bits of each two of a step's eight numbers",
    pairs.map(({ table }) => table.pValue()),
  );
}

function successiveHands() {
  const lags = [1, 2, 3, 4, 8, 16, 508, 512].map((lag) => ({ lag, table: handPairs() }));
  for (const block of range(200)) {
    const traits = traitsOf(blockKey(SEED, 1, block), blockSize(5));
    for (const { lag, table } of lags) {
      // No hand is in two pairs of one table, which would make the pairs depend on each other.
      for (let hand = 0; hand + lag < blockSize(5); hand++)
        if (hand % (2 * lag) < lag) table.add(traits, hand, traits, hand + lag);
    }
  }
  report(
    "Hands 1, 2, 3, 4, 8, 16, 508 and 512 apart: first card, rule",
    lags.flatMap(({ table }) => table.pValues()),
  );
}

function neighbours(what: string, keyOf: (index: number) => string) {
  const table = handPairs();
  for (const pair of range(20_000)) {
    const [a, b] = [0, 1].map((side) => traitsOf(keyOf(2 * pair + side), 256));
    for (let hand = 0; hand < 256; hand++) table.add(a, hand, b, hand);
  }
  report(`Like-placed hands of neighbouring ${what}: first card, rule`, table.pValues());
}

/** For each player, the rule that it ends with and whether it wins. The exact values come from the class counter or the visitor. */
async function showdownDistribution(hands: string[], options: EquityOptions, deals: number) {
  const exact = await equity(hands, { ...options, exact: true });
  const sample = await equity(hands, { ...options, hands: deals, seed: SEED });
  const cellsOf = (seat: number) =>
    exact.players[seat].rules
      .flatMap((row, rule) =>
        (["wins", "ties", "losses"] as const).map((ending) => ({
          observed: sample.players[seat].rules[rule][ending],
          expected: (deals * row[ending]) / exact.total,
        })),
      )
      .filter(({ observed, expected }) => observed + expected > 0);
  report(
    `${hands.map((hand) => `\`${hand}\``).join(" ")}: ${deals.toExponential()} deals against each player's exact endings`,
    hands.map((_, seat) => pValue(cellsOf(seat))),
  );
}

console.log("| Chi-squared test | Tests | p |\n|---|--:|--:|");
await scoreDistribution("boj2621", HANDS);
await scoreDistribution("holdem", HANDS / 10);
await scoreDistribution("omaha", HANDS / 100);
await scoreDistribution("jacks-or-better", HANDS / 100);
await scoreDistribution("deuces-wild", HANDS / 100);
await neighbouringSeeds();
await answerDistribution(
  "Piles of 7, 6 and 3 from 60",
  "100 * count(Land in hand) + 10 * count(Land in prizes) + count(Land in top)",
  { deck: "24 Land, 36 Spell", draw: ["hand=7", "prizes=6", "top=3"] },
  HANDS / 1000,
);
await answerDistribution(
  "Five dice",
  "100 * most(rank) + sum(rank)",
  { deck: "1..6", draw: 5, replace: true },
  HANDS / 1000,
);
await answerDistribution(
  "Four bridge hands",
  "100 * count(h in north) + count(h in west)",
  { game: "poker", draw: ["north=13", "east=13", "south=13", "west=13"] },
  HANDS / 10_000,
);
await answerDistribution("500 of 1,000 cards", "count(1..300)", { deck: "1..1000", draw: 500 }, HANDS / 100_000);
await showdownDistribution(["AA,KK", "KK,QQ", "QQ,AA"], { game: "holdem" }, HANDS / 100);
await showdownDistribution(["TT+,AQs+,A5s:0.123457", "22+:0.5,ATs+,KQ"], { game: "holdem" }, HANDS / 100);
await showdownDistribution(["where A >= 2", "KsKhQdJd"], { game: "omaha", board: "2h 3h Kc" }, HANDS / 1000);
lanes();
successiveHands();
neighbours("blocks", (block) => blockKey(SEED, 1, block));
neighbours("runs", (run) => blockKey(SEED, 1 + run, 0));
neighbours("seeds", (seed) => blockKey(String(seed), 1, 0));
oneAtATime("All of 52", 52, 52, false);
oneAtATime("20 of 60", 60, 20, false);
oneAtATime("5 of 37, replaced", 37, 5, true);
