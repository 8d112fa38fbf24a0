import type { Deal, Pile } from "../../model/deal.js";
import type { Outcome } from "./outcomes.js";
import type { DealtHand, Scorer } from "./scorer.js";

/** For any scorer: it puts each deal's cards in order, and scores them as a whole. */
export function gatheredHand(scorer: Scorer, deal: Deal, piles: readonly Pile[]): DealtHand {
  const pool = Int32Array.from(deal.pool);
  // By place in the hand: a known card, and the draw that fills the place otherwise.
  const cards = Int32Array.from(piles.flatMap(({ known, draws }) => [...known, ...Array<number>(draws).fill(0)]));
  const drawAt = Int32Array.from(
    piles.flatMap(({ known, firstDraw, draws }) => [
      ...known.map(() => -1),
      ...Array.from({ length: draws }, (_, card) => firstDraw + card),
    ]),
  );
  const lastDraw = Math.max(...drawAt);
  let latest: Outcome = 0;
  return {
    outcome(places, start, firstChanged) {
      if (firstChanged > lastDraw && latest !== 0) return latest;
      for (let place = 0; place < cards.length; place++) {
        if (drawAt[place] >= 0) cards[place] = pool[places[start + drawAt[place]]];
      }
      return (latest = scorer.outcomeOf(cards));
    },
  };
}
