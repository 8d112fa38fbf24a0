import { choose } from "../../basics/combinatorics.js";
import type { Situation } from "../../model/situation.js";
import { handTallier } from "../kernel/hand-tallier.js";
import { Counter } from "../scorer/counter.js";
import { PartialHand } from "../scorer/partial-hand.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Tally } from "../tally.js";
import type { Job, JobKind } from "../work/job.js";
import { Combinations } from "./combinations.js";

/** Hands, or deals, in a unit of work. */
const UNIT = 1 << 14;

/** Scores the hands or deals numbered `first` to `end - 1`, one by one. */
export type Visitor<Part> = (first: number, end: number) => Part;

export function unitCount(total: number): number {
  return Math.ceil(total / UNIT);
}

export function byUnits<Part>(visit: Visitor<Part>, total: number): (first: number, count: number) => Part {
  return (first, count) => visit(first * UNIT, Math.min(total, (first + count) * UNIT));
}

export const VISIT: JobKind<Situation, Tally> = {
  name: "visit",
  prepare: (situation) =>
    byUnits(kernelVisitor(situation) ?? plainVisitor(situation), choose(situation.pool.length, situation.draw)),
};

export function visitJob(situation: Situation): Job<Situation, Tally> {
  return { kind: VISIT, spec: situation, first: 0, end: unitCount(choose(situation.pool.length, situation.draw)) };
}

export function kernelVisitor(situation: Situation): Visitor<Tally> | undefined {
  const tallier = handTallier(situation);
  if (!tallier) return undefined;
  return (first, end) => {
    tallier.visitFrom([new Combinations(situation.pool.length, situation.draw, first).places]);
    tallier.add(end - first);
    return tallier.take();
  };
}

export function plainVisitor({ game, hold, pool, draw }: Situation): Visitor<Tally> {
  const hand = new PartialHand(scorerOf(game), hold);
  const counter = new Counter(scorerOf(game));
  return (first, end) => {
    const combinations = new Combinations(pool.length, draw, first);
    const { places } = combinations;
    for (let left = end - first, changed = 0; left > 0; left--, changed = combinations.advance()) {
      for (let index = changed; index < draw; index++) hand.put(hold.length + index, pool[places[index]]);
      counter.add(hand.outcome(), 1);
    }
    return counter.take();
  };
}
