import { sum } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import { faceCount, isWild } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { Counter } from "../scorer/counter.js";
import { multisetCount } from "../scorer/multisets.js";
import { readsOf } from "../scorer/reads.js";
import { tablesOf } from "../scorer/tables.js";
import { ClassWeigher, fewestToLift } from "./class-weigher.js";
import type { ClassCounter } from "./count.js";
import { suitGroups } from "./suit-groups.js";

/** Seconds for one of ClassWeigher's terms on one thread, roughly. */
const TERM = 5e-8;

/** For one pile of a game that reads faces. A unit is one multiset of the drawn cards. */
export const FACE_COUNTER: ClassCounter = {
  takes: ({ game, deal }) => readsOf(game) === "faces" && deal.piles.length === 1,
  units: ({ game, deal }) => multisetCount(faceCount(game.deck), deal.draws),
  seconds: ({ game, deal }) => termCount(game, deal) * TERM,
  prepare({ game, deal }) {
    const tables = tablesOf(game);
    const weigher = new ClassWeigher(game, deal);
    const counter = new Counter(tables);
    const firstSet = tables.multisets.firstOfSize[deal.draws];
    return (first, count) => {
      for (let unit = first; unit < first + count; unit++) weigher.weigh(firstSet + unit, counter);
      return counter.take();
    };
  },
};

/**
 * An upper bound on the terms that ClassWeigher adds up: the ways to fill one or more suits and pick the other ranks.
 * Entry k of each list counts the ways to do something with k cards, so doing two things multiplies them as polynomials.
 */
function termCount(game: Game, deal: Deal): number {
  const { pool, piles, draws } = deal;
  const { deck } = game;
  const times = (a: number[], b: number[]): number[] =>
    Array.from({ length: draws + 1 }, (_, size) => sum(a.map((ways, part) => ways * (b[size - part] ?? 0))));
  const multisetsOf = (supply: number[]): number[] =>
    supply.reduce((ways, cards) => times(ways, Array<number>(cards + 1).fill(1)), [1]);
  const groups = suitGroups(deck, deal);
  const anyCards = multisetsOf(
    deck.values.map((_, rank) => sum(groups.map(({ suits, supply }) => suits.length * supply[rank]))),
  );
  const [heldWilds, poolWilds] = [piles[0].known, pool].map(
    (cards) => cards.filter((card) => isWild(deck, card)).length,
  );

  let terms = 0;
  for (let wilds = 0; wilds <= Math.min(draws, poolWilds); wilds++) {
    let chosen = [1];
    for (const { suits, supply, held } of groups) {
      const fewest = fewestToLift(tablesOf(game).suitedSize, wilds + heldWilds, held[0].length);
      const contents = multisetsOf(supply).map((ways, size) => (size < fewest ? 0 : ways));
      // 1 + contents + contents² + ..., for choosing none, one, two ... of the group's suits.
      let anyNumber = [1];
      for (let suit = 0; suit < suits.length; suit++) anyNumber = times(anyNumber, contents).with(0, 1);
      chosen = times(chosen, anyNumber);
    }
    terms += times(chosen.with(0, 0), anyCards)[draws - wilds];
  }
  return terms;
}
