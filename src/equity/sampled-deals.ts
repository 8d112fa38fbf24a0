import { faceCount } from "../game/deck.js";
import { Kernel, NO_CLASS, suitTest } from "../sample/kernel.js";
import { batchesOf, dealerFor, dealsInBlocks, type Source } from "../sample/source.js";
import { BATCH, blockKey, FIRST_RUN } from "../sample/stream.js";
import { multisetCount } from "../scorer/multisets.js";
import { PartialHand } from "../scorer/partial-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import type { JobKind } from "../work/job.js";
import { emptyLedger, type Ledger, settle } from "./ledger.js";
import type { Showdown } from "./showdown.js";

/** Deals and settles the first deals of a block. */
export type DealSampler = (ledger: Ledger, key: string, deals: number) => void;

/** A unit is a block. */
export const SAMPLE_DEALS: JobKind<{ showdown: Showdown; source: Source }, Ledger> = {
  name: "sample-deals",
  prepare({ showdown, source }) {
    const addBlock = (source.rng === undefined && kernelDeals(showdown)) || plainDeals(showdown, source);
    return (first, count) => {
      const ledger = emptyLedger(showdown);
      for (let block = first; block < first + count; block++) {
        addBlock(ledger, blockKey(source.seed, FIRST_RUN, block), dealsInBlocks(source, showdown.draws, block));
      }
      return ledger;
    };
  },
};

/** For each seat: its known cards, a hand that starts with them, and the draws of a deal that complete it. */
function seatHands({
  game,
  board,
  seats,
  boardDraws,
}: Showdown): { known: number[]; hand: PartialHand; takes: number[] }[] {
  const range = (first: number, length: number): number[] => Array.from({ length }, (_, index) => first + index);
  return seats.map(({ cards, firstDraw, draws }) => {
    const known = [...cards, ...board];
    return {
      known,
      hand: new PartialHand(scorerOf(game), known),
      takes: [...range(0, boardDraws), ...range(firstDraw, draws)],
    };
  });
}

export function plainDeals(showdown: Showdown, source: Source): DealSampler {
  const { game, pool, draws } = showdown;
  const scorer = scorerOf(game);
  const dealer = dealerFor(source, pool.length, draws);
  const seats = seatHands(showdown);
  const outcomes = new Int32Array(seats.length);
  return (ledger, key, size) => {
    for (const deals of batchesOf(dealer, key, size)) {
      for (let deal = 0; deal < deals; deal++) {
        for (let seat = 0; seat < seats.length; seat++) {
          const { known, hand, takes } = seats[seat];
          for (let card = 0; card < takes.length; card++) {
            hand.put(known.length + card, pool[dealer.places[deal * draws + takes[card]]]);
          }
          outcomes[seat] = hand.outcome();
        }
        settle(ledger, scorer, outcomes, 0, 1);
      }
    }
  };
}

export function kernelDeals(showdown: Showdown): DealSampler | undefined {
  const { game, pool, draws, boardDraws } = showdown;
  const scorer = scorerOf(game);
  const hands = seatHands(showdown);
  const kernel = Kernel.create(game.deck, pool, draws, Math.max(...hands.map(({ takes }) => takes.length)));
  if (!kernel) return undefined;
  const classes = kernel.view(Uint16Array, "CLASSES");
  const rejected = kernel.view(Uint8Array, "REJECTED");
  const codes = kernel.view(Uint8Array, "DRAWS");
  const seats = hands.map((seat, index) => ({
    ...seat,
    ...showdown.seats[index],
    ...suitTest(scorer, seat.known),
    // Filled as classes come up.
    outcomeOfClass: new Int32Array(multisetCount(faceCount(game.deck), seat.takes.length)),
  }));
  const outcomes = new Int32Array(BATCH * seats.length);

  const scoreSeat = (seat: number): void => {
    const { known, hand, takes, outcomeOfClass } = seats[seat];
    for (let deal = 0; deal < BATCH; deal++) {
      const drawn = classes[deal];
      if (drawn !== NO_CLASS) {
        outcomes[deal * seats.length + seat] = outcomeOfClass[drawn] ||= scorer.unsuitedWith(known, drawn);
      } else if (rejected[deal] === 0) {
        for (let card = 0; card < takes.length; card++) {
          hand.put(known.length + card, kernel.cardOfCode[codes[takes[card] * BATCH + deal]]);
        }
        outcomes[deal * seats.length + seat] = hand.outcome();
      }
    }
  };
  return (ledger, key, size) => {
    kernel.startBlock(key);
    for (let left = size; left > 0; ) {
      kernel.exports.dealBatch(left);
      for (const [index, seat] of seats.entries()) {
        kernel.exports.classifySeat(boardDraws, seat.firstDraw, seat.draws, seat.start, seat.needsAll);
        scoreSeat(index);
      }
      for (let deal = 0; deal < BATCH; deal++) {
        if (rejected[deal] !== 0) continue;
        settle(ledger, scorer, outcomes, deal * seats.length, 1);
        left--;
      }
    }
  };
}
