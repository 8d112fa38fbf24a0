import type { Situation } from "../../model/situation.js";
import { Counter } from "../scorer/counter.js";
import { scorerOf } from "../scorer/scorer.js";
import type { Tally } from "../tally.js";
import { createKernel, type Kernel } from "./kernel.js";

export interface HandTallier extends Pick<Kernel, "dealFrom" | "visitFrom"> {
  /** Scores the next hands, fewer than 2^31 at a time. */
  add(hands: number): void;
  /** What was added since the last call. */
  take(): Tally;
}

/** The kernel, set up for one player's hands. */
export function handTallier({ game, hold, pool, draw }: Situation): HandTallier | undefined {
  const scorer = scorerOf(game);
  const kernel = createKernel({ scorer, pool, draws: draw, seats: [{ known: hold, firstDraw: 0, draws: draw }] });
  if (!kernel) return undefined;
  const { entries, counts, dealFrom, visitFrom } = kernel;
  const counter = new Counter(scorer);
  let uncollected = 0;
  const collect = (): void => {
    for (const { start, size } of entries.stretches) {
      for (let entry = start; entry < start + size; entry++) {
        if (counts[entry] > 0) counter.add(entries.outcomeOf(entry), counts[entry]);
      }
      counts.fill(0, start, start + size);
    }
    uncollected = 0;
  };
  return {
    dealFrom,
    visitFrom,
    add(hands) {
      if (uncollected + hands >= 2 ** 32) collect();
      uncollected += hands;
      kernel.tallyHands(hands);
    },
    take() {
      collect();
      return counter.take();
    },
  };
}
