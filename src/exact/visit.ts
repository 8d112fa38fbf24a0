import { choose } from "../game/combinatorics.js";
import type { Situation } from "../game/situation.js";
import { Counter } from "../scorer/counter.js";
import { PartialHand } from "../scorer/partial-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Tally } from "../stats/tally.js";
import type { Job, JobKind } from "../work/job.js";
import { Rows } from "./rows.js";

const HANDS_PER_UNIT = 1 << 14;

export const VISIT: JobKind<Situation, Tally> = {
  name: "visit",
  prepare({ game, hold, pool, draw }) {
    const scorer = scorerOf(game);
    const hand = new PartialHand(scorer, hold);
    const counter = new Counter(scorer);
    const cards = Int32Array.from(pool);
    return (first, count) => {
      const end = Math.min(choose(pool.length, draw), (first + count) * HANDS_PER_UNIT);
      visitHands(hand, cards, draw, first * HANDS_PER_UNIT, end, counter);
      return counter.take();
    };
  },
};

export function visitJob(situation: Situation): Job<Situation, Tally> {
  const hands = choose(situation.pool.length, situation.draw);
  return { kind: VISIT, spec: situation, first: 0, end: Math.ceil(hands / HANDS_PER_UNIT) };
}

/** Scores the ways numbered `first` to `end - 1` to draw the hand's last `draw` cards from `pool`, one by one. */
export function visitHands(
  hand: PartialHand,
  pool: Int32Array,
  draw: number,
  first: number,
  end: number,
  counter: Counter,
): void {
  if (draw === 0) return counter.add(hand.outcome(), 1);
  const { lastOutcomes } = hand;
  for (const rows = new Rows([hand], pool, draw, first, end); rows.next(); ) {
    // Equal neighbours are added at once, since adding to one counter twice in a row is slow.
    for (let place = rows.from, start = place; place < rows.end; start = place) {
      const outcome = lastOutcomes[place];
      while (++place < rows.end && lastOutcomes[place] === outcome);
      counter.add(outcome, place - start);
    }
  }
}
