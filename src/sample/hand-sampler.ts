import { faceCount } from "../game/deck.js";
import type { Situation } from "../game/situation.js";
import { Counter } from "../scorer/counter.js";
import { multisetCount } from "../scorer/multisets.js";
import { PartialHand } from "../scorer/partial-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Tally } from "../stats/tally.js";
import { Kernel, suitTest } from "./kernel.js";
import { batchesOf, dealerFor, type Source } from "./source.js";

/** Deals and scores the first hands of blocks. */
export interface HandSampler {
  addBlock(key: string, hands: number): void;
  /** What was dealt since the last call. */
  take(): Tally;
}

/** Below this many hands, reading the kernel's counters costs more than the kernel saves. */
const KERNEL_WORTHWHILE = 2048;

export function handSampler(situation: Situation, source: Source): HandSampler {
  const wantsKernel = source.rng === undefined && source.size >= KERNEL_WORTHWHILE;
  return (wantsKernel && kernelSampler(situation)) || plainSampler(situation, source);
}

export function plainSampler({ game, hold, pool, draw }: Situation, source: Source): HandSampler {
  const scorer = scorerOf(game);
  const counter = new Counter(scorer);
  const dealer = dealerFor(source, pool.length, draw);
  const hand = new PartialHand(scorer, hold);
  return {
    addBlock(key, hands) {
      for (const deals of batchesOf(dealer, key, hands)) {
        for (let deal = 0; deal < deals; deal++) {
          for (let card = 0; card < draw; card++) hand.put(hold.length + card, pool[dealer.places[deal * draw + card]]);
          counter.add(hand.outcome(), 1);
        }
      }
    },
    take: () => counter.take(),
  };
}

export function kernelSampler({ game, hold, pool, draw }: Situation): HandSampler | undefined {
  const kernel = Kernel.create(game.deck, pool, draw, draw);
  if (!kernel) return undefined;
  const scorer = scorerOf(game);
  const counter = new Counter(scorer);
  const hand = new PartialHand(scorer, hold);
  const { start, needsAll } = suitTest(scorer, hold);
  const classCounts = kernel.view(Uint32Array, "COUNTS").subarray(0, multisetCount(faceCount(game.deck), draw));
  const suitedHands = kernel.view(Uint8Array, "SUITED_HANDS");
  let uncollected = 0;

  const collect = (): void => {
    for (let drawn = 0; drawn < classCounts.length; drawn++) {
      if (classCounts[drawn] > 0) counter.add(scorer.unsuitedWith(hold, drawn), classCounts[drawn]);
    }
    classCounts.fill(0);
    uncollected = 0;
  };
  const scoreSuited = (count: number): void => {
    for (let entry = 0; entry < 8 * count; entry += 8) {
      for (let card = 0; card < draw; card++)
        hand.put(hold.length + card, kernel.cardOfCode[suitedHands[entry + card]]);
      counter.add(hand.outcome(), 1);
    }
  };
  return {
    addBlock(key, hands) {
      // The kernel's counters have 32 bits.
      if (uncollected + hands >= 2 ** 32) collect();
      uncollected += hands;
      kernel.startBlock(key);
      for (let left = hands; left > 0; scoreSuited(kernel.exports.suitedHands())) {
        left = kernel.exports.tally(left, start, needsAll);
      }
    },
    take() {
      collect();
      return counter.take();
    },
  };
}
