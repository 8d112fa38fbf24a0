import type { Situation } from "../../model/situation.js";
import { handTallier } from "../kernel/hand-tallier.js";
import { Counter } from "../scorer/counter.js";
import { PartialHand } from "../scorer/partial-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Tally } from "../tally.js";
import { batchesOf, dealerFor, type Source } from "./source.js";
import { drawGroups, generatorState } from "./stream.js";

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

export function kernelSampler(situation: Situation): HandSampler | undefined {
  const tallier = handTallier(situation);
  if (!tallier) return undefined;
  const groups = drawGroups(situation.pool.length, situation.draw);
  return {
    addBlock(key, hands) {
      tallier.dealFrom(generatorState(key), groups);
      tallier.add(hands);
    },
    take: () => tallier.take(),
  };
}
