import { createKernel, type Kernel } from "../../engine/kernel/kernel.js";
import { scorerOf } from "../../engine/scorer/scorer.js";
import { addLedger, emptyLedger, type Ledger } from "./ledger.js";
import type { Showdown } from "./showdown.js";

export interface DealTallier extends Pick<Kernel, "dealFrom" | "visitFrom"> {
  /** Settles the next deals, fewer than 2^31 at a time. */
  add(ledger: Ledger, deals: number): void;
}

/** The kernel, set up for a showdown. */
export function dealTallier(showdown: Showdown): DealTallier | undefined {
  const { game, board, pool, draws, boardDraws, seats } = showdown;
  const { endings, splits, rules } = emptyLedger(showdown);
  const kernel = createKernel({
    scorer: scorerOf(game),
    pool,
    draws,
    seats: seats.map((seat) => ({ ...seat, known: [...seat.cards, ...board] })),
    counters: endings.length + splits.length,
  });
  if (!kernel) return undefined;
  const { counts, dealFrom, visitFrom } = kernel;
  return {
    dealFrom,
    visitFrom,
    add(ledger, deals) {
      kernel.tallyShowdowns(deals, seats.length, boardDraws, rules);
      addLedger(ledger, { endings: counts.subarray(0, endings.length), splits: counts.subarray(endings.length) });
      counts.fill(0);
    },
  };
}
