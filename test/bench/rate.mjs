// Prints the rate of one piece of work, in hands or deals a second. Each gets a process, so that none warms up another.

import { readFileSync } from "node:fs";
import { equity, odds, simulate } from "cardstats";
import phe from "phe";
import seedrandom from "seedrandom";
import { sourcesLoop } from "./sources-loop.mjs";

const [name, argument] = process.argv.slice(2);
const seed = "bench";

/** phe with a partial shuffle from seedrandom's xor128: five cards of 36, scored and tallied. */
function baseline() {
  const random = seedrandom.xor128(seed);
  const deck = Array.from({ length: 36 }, (_, index) => 16 + index);
  const tally = new Float64Array(7463);
  const hand = deck.slice(0, 5);
  return (hands) => {
    for (let dealt = 0; dealt < hands; dealt++) {
      for (let card = 0; card < 5; card++) {
        const picked = card + Math.floor(random() * (36 - card));
        hand[card] = deck[picked];
        deck[picked] = deck[card];
        deck[card] = hand[card];
      }
      tally[phe.evaluateCardCodes(hand)]++;
    }
  };
}

/** phe over every hand of seven cards of 52. */
function pheHoldem() {
  const tally = new Float64Array(7463);
  const hand = [0, 0, 0, 0, 0, 0, 0];
  const fill = (card, from) => {
    for (hand[card] = from; hand[card] < 46 + card; hand[card]++) {
      if (card === 6) tally[phe.evaluateCardCodes(hand)]++;
      else fill(card + 1, hand[card] + 1);
    }
  };
  fill(0, 0);
}

function floor() {
  const { run } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(argument))).exports;
  return (hands) => {
    for (let done = 0; done < hands; done += 512_000) run(1000);
  };
}

const simulating = (options) => (hands) => simulate({ seed, hands, threads: 1, ...options });

const WORKS = {
  baseline: () => [baseline(), 1e7],
  floor: () => [floor(), 1.024e9],
  default: () => [simulating({}), 2e9],
  twoThreads: () => [simulating({ threads: 2 }), 2e9],
  holdem: () => [simulating({ game: "holdem" }), 5e8],
  // Any game, by its options in JSON. The exact table is another engine's work.
  game: () => [simulating({ ...JSON.parse(argument), exact: false }), JSON.parse(process.argv[4])],
  sourcesLoop: () => [sourcesLoop, 1e7],
  // Any question, with its options in JSON.
  odds: () => {
    const [questions, options] = JSON.parse(argument);
    return [(hands) => odds(questions, { ...options, seed, hands, exact: false }), JSON.parse(process.argv[4])];
  },
  // A table of hold'em, by its players in JSON.
  equity: () => [
    (hands) => equity(JSON.parse(argument), { game: "holdem", seed, hands, threads: 1 }),
    JSON.parse(process.argv[4]),
  ],
};

if (name === "pheHoldem") pheHoldem();
else {
  const [work, size] = WORKS[name]();
  await work(1e6);
  const start = performance.now();
  await work(size);
  console.log((1000 * size) / (performance.now() - start));
}
