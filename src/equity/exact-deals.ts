import { Combinations } from "../exact/combinations.js";
import { Rows } from "../exact/rows.js";
import { visitHands } from "../exact/visit.js";
import { choose } from "../game/combinatorics.js";
import { Counter } from "../scorer/counter.js";
import { PartialHand } from "../scorer/partial-hand.js";
import { type Scorer, scorerOf } from "../scorer/scorer.js";
import type { Job, JobKind } from "../work/job.js";
import { emptyLedger, type Ledger, settle } from "./ledger.js";
import { dealCount, type Showdown } from "./showdown.js";

const DEALS_PER_UNIT = 1 << 14;

export const VISIT_DEALS: JobKind<Showdown, Ledger> = {
  name: "visit-deals",
  prepare(showdown) {
    const walker = new DealWalker(showdown);
    const deals = Number(dealCount(showdown));
    return (first, count) => {
      const ledger = emptyLedger(showdown);
      walker.walk(ledger, 0, first * DEALS_PER_UNIT, Math.min(deals, (first + count) * DEALS_PER_UNIT));
      return ledger;
    };
  },
};

export function exactDealsJob(showdown: Showdown): Job<Showdown, Ledger> {
  return { kind: VISIT_DEALS, spec: showdown, first: 0, end: Math.ceil(Number(dealCount(showdown)) / DEALS_PER_UNIT) };
}

/** Dealing the board, or one seat. */
interface Stage {
  draws: number;
  /** The cards that the earlier stages leave. */
  pool: Int32Array;
  /** The hands that get these cards, and how many cards each has before them. */
  takers: { hand: PartialHand; known: number }[];
  /** The seats whose hands are whole after this stage. */
  completes: number[];
  /** The ways to deal all later stages. */
  dealsBelow: number;
}

/** Visits deals by number: the board is the most significant digit, and the last incomplete seat the least. */
class DealWalker {
  private readonly scorer: Scorer;
  private readonly hands: PartialHand[];
  private readonly stages: Stage[];
  private readonly outcomes: Int32Array;
  private readonly counter: Counter;

  constructor({ game, board, seats, pool, boardDraws }: Showdown) {
    this.scorer = scorerOf(game);
    this.hands = seats.map(({ cards }) => new PartialHand(this.scorer, [...cards, ...board]));
    this.outcomes = new Int32Array(seats.length);
    this.counter = new Counter(this.scorer);
    const boardStage: Stage = {
      draws: boardDraws,
      pool: Int32Array.from(pool),
      takers: seats.map(({ cards }, seat) => ({ hand: this.hands[seat], known: cards.length + board.length })),
      completes: [...seats.keys()].filter((seat) => seats[seat].draws === 0),
      dealsBelow: 1,
    };
    const seatStages = seats.map(
      ({ draws, firstDraw }, seat): Stage => ({
        draws,
        pool: new Int32Array(pool.length - firstDraw),
        takers: [{ hand: this.hands[seat], known: game.handSize - draws }],
        completes: [seat],
        dealsBelow: 1,
      }),
    );
    this.stages = [boardStage, ...seatStages.filter(({ draws }) => draws > 0)];
    for (let level = this.stages.length - 1; level > 0; level--) {
      const stage = this.stages[level];
      this.stages[level - 1].dealsBelow = stage.dealsBelow * choose(stage.pool.length, stage.draws);
    }
  }

  /** Enters the deals numbered `first` to `end - 1` among those of this stage and the later ones. */
  walk(ledger: Ledger, level: number, first: number, end: number): void {
    const { draws, pool, takers, completes, dealsBelow } = this.stages[level];
    const isLast = level === this.stages.length - 1;
    if (isLast && level > 0) return this.walkLastSeat(ledger, this.stages[level], first, end);
    if (isLast && draws > 0) return this.walkBoards(ledger, this.stages[level], first, end);

    let start = first - (first % dealsBelow);
    const combinations = new Combinations(pool.length, draws, start / dealsBelow);
    const { places } = combinations;
    for (let changed = 0; start < end; start += dealsBelow, changed = combinations.advance()) {
      for (const { hand, known } of takers) {
        for (let index = changed; index < draws; index++) hand.put(known + index, pool[places[index]]);
      }
      for (const seat of completes) this.outcomes[seat] = this.hands[seat].outcome();
      if (isLast) settle(ledger, this.scorer, this.outcomes, 1);
      else {
        copyWithout(pool, places, this.stages[level + 1].pool);
        this.walk(ledger, level + 1, Math.max(0, first - start), Math.min(dealsBelow, end - start));
      }
    }
  }

  /** Only the board is left to deal. Neighbouring boards that end alike are settled together. */
  private walkBoards(ledger: Ledger, { draws, pool }: Stage, first: number, end: number): void {
    const { hands, outcomes } = this;
    const endsAlike = (place: number): boolean => {
      for (let seat = 0; seat < hands.length; seat++)
        if (hands[seat].lastOutcomes[place] !== outcomes[seat]) return false;
      return true;
    };
    for (const rows = new Rows(hands, pool, draws, first, end); rows.next(); ) {
      for (let place = rows.from, start = place; place < rows.end; start = place) {
        for (let seat = 0; seat < hands.length; seat++) outcomes[seat] = hands[seat].lastOutcomes[place];
        while (++place < rows.end && endsAlike(place));
        settle(ledger, this.scorer, outcomes, place - start);
      }
    }
  }

  /** With the other seats fixed, all the last seat's hands of one outcome end alike, and are settled together. */
  private walkLastSeat(ledger: Ledger, { draws, pool, takers, completes }: Stage, first: number, end: number): void {
    const { counter, outcomes } = this;
    visitHands(takers[0].hand, pool, draws, first, end, counter);
    for (const outcome of counter.seen) {
      outcomes[completes[0]] = outcome;
      settle(ledger, this.scorer, outcomes, counter.counts[outcome]);
    }
    counter.clear();
  }
}

function copyWithout(pool: Int32Array, places: Int32Array, rest: Int32Array): void {
  for (let place = 0, skipped = 0; place < pool.length; place++) {
    if (skipped < places.length && places[skipped] === place) skipped++;
    else rest[place - skipped] = pool[place];
  }
}
