import { choose } from "../game/combinatorics.js";
import type { Situation } from "../game/situation.js";
import { Counter } from "../scorer/counter.js";
import { PartialHand } from "../scorer/partial-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Tally } from "../stats/tally.js";
import type { Job, JobKind } from "../work/job.js";
import { Combinations } from "./combinations.js";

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
  const known = hand.cards.length - draw;
  const combinations = new Combinations(pool.length, draw, first);
  const { places } = combinations;
  for (let left = end - first, changed = 0; left > 0; changed = combinations.advance()) {
    for (let index = changed; index < draw - 1; index++) hand.put(known + index, pool[places[index]]);
    const from = places[draw - 1];
    const hands = left < pool.length - from ? left | 0 : pool.length - from;
    hand.countLastCards(pool, from, from + hands, counter);
    left -= hands;
    places[draw - 1] = pool.length - 1;
  }
}
