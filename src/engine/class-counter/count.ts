import { faceCount } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";
import { Counter } from "../scorer/counter.js";
import { multisetCount } from "../scorer/multisets.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Tally } from "../tally.js";
import type { Job, JobKind } from "../work/job.js";
import { ClassWeigher } from "./class-weigher.js";

/** A unit is one class: a multiset of the drawn cards' faces. */
export const COUNT: JobKind<Situation, Tally> = {
  name: "count",
  prepare(situation) {
    const scorer = scorerOf(situation.game);
    const weigher = new ClassWeigher(situation);
    const counter = new Counter(scorer);
    const firstClass = scorer.multisets.firstOfSize[situation.draw];
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) weigher.weigh(firstClass + unit, counter);
      return counter.take();
    };
  },
};

export function countJob(situation: Situation): Job<Situation, Tally> {
  return { kind: COUNT, spec: situation, first: 0, end: multisetCount(faceCount(situation.game.deck), situation.draw) };
}
