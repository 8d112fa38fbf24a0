import { sum } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import { faceCount, isWild } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { COSTS } from "../costs.js";
import { Counter } from "../scorer/counter.js";
import { multisetCount } from "../scorer/multisets.js";
import { cardsOfFaces, readsOf, readsOnlyFaces } from "../scorer/reads.js";
import { tablesOf } from "../scorer/tables.js";
import { suitGroups } from "../symmetry/alike-suits.js";
import { askedMeasures, ClassAnswers, type ClassCounter } from "./class-counter.js";
import { ClassWeigher, fewestToLift } from "./class-weigher.js";

/**
 * For one pile of a game that reads faces, and for questions about it that read no more. A unit is one multiset of the
 * drawn cards.
 */
export const FACE_COUNTER: ClassCounter = {
  takes: (task) =>
    readsOf(task.game) === "faces" &&
    task.deal.piles.length === 1 &&
    askedMeasures(task).every((measure) => readsOnlyFaces(task.game, measure)),
  units: ({ game, deal }) => multisetCount(faceCount(game.deck), deal.draws),
  seconds: (task) =>
    termCount(task.game, task.deal) * (COSTS.faceTerm + (task.reads === "questions" ? COSTS.answer : 0)),
  prepare(task) {
    const { game, deal } = task;
    const tables = tablesOf(game);
    const weigher = new ClassWeigher(game, deal);
    const counter = new Counter(tables);
    const { multisets } = tables;
    const firstSet = multisets.firstOfSize[deal.draws];
    const answers = task.reads === "questions" ? new ClassAnswers(task) : undefined;
    const samples = cardsOfFaces(game.deck);
    answers?.cards.set(deal.piles[0].known, deal.draws);
    return (first, count) => {
      for (let set = firstSet + first; set < firstSet + first + count; set++) {
        weigher.weigh(set, counter);
        if (!answers) continue;
        for (let card = multisets.unpack(set) - 1; card >= 0; card--)
          answers.cards[card] = samples[multisets.faces[card]];
        for (const outcome of counter.seen)
          answers.add(tables.rules[outcome], tables.scores[outcome], counter.counts[outcome]);
        counter.clear();
      }
      return (answers ?? counter).take();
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
