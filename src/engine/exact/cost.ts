import { choose, sum } from "../../basics/combinatorics.js";
import { faceCount, isWild } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";
import { fewestToLift } from "../class-counter/class-weigher.js";
import { suitGroups } from "../class-counter/suit-groups.js";
import { isWithinReach } from "../kernel/kernel.js";
import { multisetCount } from "../scorer/multisets.js";
import { scorerOf } from "../scorer/scorer.js";

export type Method = "visit" | "count";

// Seconds for one step on one thread, roughly. They are constants, not timings, so that every machine decides alike.
const KERNEL_HAND = 7e-9;
const PLAIN_HAND = 3.5e-8;
const MOSTLY_SUITED_FACTOR = 6;
const RULE_OF_CLASS = { plain: 1e-7, wild: 3.5e-7 };
const TERM = 5e-8;

/** About how many seconds each method would take. */
export function costsOf(situation: Situation): Record<Method, number> {
  const { game, pool, draw } = situation;
  const hands = choose(pool.length, draw);
  const classes = multisetCount(faceCount(game.deck), draw);
  const mostlySuited = 2 * scorerOf(game).suitedSize <= game.handSize + 1;
  const perClass = game.rules.length * RULE_OF_CLASS[faceCount(game.deck) > game.deck.rankCount ? "wild" : "plain"];
  const perHand = isWithinReach(game.deck, pool.length, draw) ? KERNEL_HAND : PLAIN_HAND;
  return {
    visit: hands * perHand * (mostlySuited ? MOSTLY_SUITED_FACTOR : 1) + Math.min(hands, classes) * perClass,
    count: termCount(situation) * TERM + classes * perClass,
  };
}

/** An upper bound on the terms that ClassWeigher adds up. Lists are polynomials: entry k is a count for size k. */
function termCount(situation: Situation): number {
  const { game, hold, pool, draw } = situation;
  const { deck } = game;
  const times = (a: number[], b: number[]): number[] =>
    Array.from({ length: draw + 1 }, (_, size) => sum(a.map((ways, part) => ways * (b[size - part] ?? 0))));
  const multisetsOf = (supply: number[]): number[] =>
    supply.reduce((ways, cards) => times(ways, Array<number>(cards + 1).fill(1)), [1]);
  const groups = suitGroups(situation);
  const anyCards = multisetsOf(
    deck.values.map((_, rank) => sum(groups.map(({ suits, supply }) => suits * supply[rank]))),
  );
  const [heldWilds, poolWilds] = [hold, pool].map((cards) => cards.filter((card) => isWild(deck, card)).length);

  let terms = 0;
  for (let wilds = 0; wilds <= Math.min(draw, poolWilds); wilds++) {
    let chosen = [1];
    for (const { suits, supply, held } of groups) {
      const fewest = fewestToLift(scorerOf(game).suitedSize, wilds + heldWilds, held.length);
      const contents = multisetsOf(supply).map((ways, size) => (size < fewest ? 0 : ways));
      // 1 + contents + contents² + ..., for choosing none, one, two ... of the group's suits.
      let anyNumber = [1];
      for (let suit = 0; suit < suits; suit++) anyNumber = times(anyNumber, contents).with(0, 1);
      chosen = times(chosen, anyNumber);
    }
    terms += times(chosen.with(0, 0), anyCards)[draw - wilds];
  }
  return terms;
}
