import { choose } from "../../basics/combinatorics.js";
import { Combinations } from "../../engine/exact/combinations.js";
import { byUnits, unitCount, type Visitor } from "../../engine/exact/visit.js";
import { PartialHand } from "../../engine/scorer/partial-hand.js";
import { scorerOf } from "../../engine/scorer/scorer.js";
import type { Job, JobKind } from "../../engine/work/job.js";
import { dealTallier } from "./deal-tallier.js";
import { emptyLedger, type Ledger, settle } from "./ledger.js";
import { dealCount, type Showdown } from "./showdown.js";

export const VISIT_DEALS: JobKind<Showdown, Ledger> = {
  name: "visit-deals",
  prepare: (showdown) =>
    byUnits(kernelDealVisitor(showdown) ?? plainDealVisitor(showdown), Number(dealCount(showdown))),
};

export function exactDealsJob(showdown: Showdown): Job<Showdown, Ledger> {
  return { kind: VISIT_DEALS, spec: showdown, first: 0, end: unitCount(Number(dealCount(showdown))) };
}

/** Dealing the board, or one seat. In a deal's number, the board is the most significant digit. */
interface Stage {
  /** The cards that the earlier stages leave. */
  cards: number;
  draws: number;
  /** The ways to deal all the later stages. */
  dealsBelow: number;
}

function stagesOf({ pool, boardDraws, seats }: Showdown): Stage[] {
  let ways = 1;
  return [{ firstDraw: 0, draws: boardDraws }, ...seats]
    .toReversed()
    .map(({ firstDraw, draws }) => {
      const stage = { cards: pool.length - firstDraw, draws, dealsBelow: ways };
      ways *= choose(stage.cards, draws);
      return stage;
    })
    .toReversed();
}

/** The stage's cards in the deal with this number. Dividing only a multiple keeps it exact up to 2^53. */
function combinationsAt({ cards, draws, dealsBelow }: Stage, deal: number): Combinations {
  return new Combinations(cards, draws, ((deal - (deal % dealsBelow)) / dealsBelow) % choose(cards, draws));
}

export function kernelDealVisitor(showdown: Showdown): Visitor<Ledger> | undefined {
  const tallier = dealTallier(showdown);
  if (!tallier) return undefined;
  const stages = stagesOf(showdown);
  return (first, end) => {
    const ledger = emptyLedger(showdown);
    tallier.visitFrom(stages.map((stage) => combinationsAt(stage, first).places));
    tallier.add(ledger, end - first);
    return ledger;
  };
}

export function plainDealVisitor(showdown: Showdown): Visitor<Ledger> {
  const { game, board, seats, pool } = showdown;
  const scorer = scorerOf(game);
  const hands = seats.map(({ cards }) => new PartialHand(scorer, [...cards, ...board]));
  const outcomes = new Int32Array(seats.length);
  // `after` is how many cards a seat still lacks after the stage. A seat without draws of its own needs no stage.
  const levels = stagesOf(showdown)
    .map((stage, index) => ({
      ...stage,
      pool: Int32Array.from(pool.slice(0, stage.cards)),
      takers: index === 0 ? seats.map(({ draws }, seat) => ({ seat, after: draws })) : [{ seat: index - 1, after: 0 }],
    }))
    .filter(({ draws }, index) => index === 0 || draws > 0);

  // Deals are numbered among those of this level and the ones below it.
  const walk = (ledger: Ledger, depth: number, first: number, end: number): void => {
    const { draws, dealsBelow, pool: cards, takers } = levels[depth];
    const combinations = combinationsAt(levels[depth], first);
    const { places } = combinations;
    let changed = 0;
    for (let start = first - (first % dealsBelow); start < end; start += dealsBelow, changed = combinations.advance()) {
      for (const { seat, after } of takers) {
        const known = game.handSize - after - draws;
        for (let index = changed; index < draws; index++) hands[seat].put(known + index, cards[places[index]]);
        if (after === 0) outcomes[seat] = hands[seat].outcome();
      }
      if (depth === levels.length - 1) settle(ledger, scorer, outcomes);
      else {
        copyWithout(cards, places, levels[depth + 1].pool);
        walk(ledger, depth + 1, Math.max(0, first - start), Math.min(dealsBelow, end - start));
      }
    }
  };
  return (first, end) => {
    const ledger = emptyLedger(showdown);
    walk(ledger, 0, first, end);
    return ledger;
  };
}

function copyWithout(pool: Int32Array, places: Int32Array, rest: Int32Array): void {
  for (let place = 0, skipped = 0; place < pool.length; place++) {
    if (skipped < places.length && places[skipped] === place) skipped++;
    else rest[place - skipped] = pool[place];
  }
}
