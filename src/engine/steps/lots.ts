// A game of steps keeps only how many cards of each lot lie in each pile. Such a count has a _slot_, which is to a lot
// what a placed card is to a card, so the same terms read both.

import { onceEach } from "../../basics/once-each.js";
import { suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";
import { isSame, type Lot, lotsOf } from "../../model/questions/lots.js";
import {
  isMeasure,
  type Measure,
  measuresOf,
  placedCard,
  readsOutcome,
  type Term,
  tableOfMeasure,
  withLeaves,
  withTable,
} from "../../model/questions/term.js";
import { allLeaves, termsOf, withTerms } from "../../model/steps/program.js";
import { measuresBeyondFaces } from "../scorer/reads.js";
import type { StepsTask } from "../task.js";

/** A task whose measures are by slot. Its held cards are still cards. */
export interface LottedTask extends StepsTask {
  lots: Lot[];
  /** By card. */
  lotOf: Int32Array;
  /** By lot: all that its games' rules read of the cards, if a term asks for a score. */
  scored: Measure[];
}

export function withLots(task: StepsTask): LottedTask {
  const { program, questions, given, aim, pool, games } = task;
  const { differentCards, piles, instructions } = program;
  const terms = allTerms(task);
  const scored = readsOutcome(allLeaves(terms)) ? measuresOfScoring(games[0]) : [];
  // Cards that the deck lacks get a lot too, so that a suit is like the others even without its dead cards.
  const kinds = Array.from({ length: differentCards }, (_, card) => card);
  const held = instructions.flatMap((instruction) => (instruction.op === "add" ? instruction.card : []));
  const lots = lotsOf(
    [...allMeasures(terms), ...scored],
    [...kinds, ...pool, ...held],
    [...piles.keys()],
    differentCards,
  )
    .map((lot) => ({ kinds: lot.kinds, size: lot.size - lot.kinds.length }))
    .sort((a, b) => a.kinds[0] - b.kinds[0]);
  const lotOf = new Int32Array(differentCards);
  for (const [lot, { kinds: cards }] of lots.entries()) for (const card of cards) lotOf[card] = lot;

  const bySlot = onceEach((measure: Measure): Measure => {
    const [table, neutral] = tableOfMeasure(measure);
    const entryAt = (slot: number): number =>
      table[placedCard(lots[slot % lots.length].kinds[0], Math.floor(slot / lots.length), differentCards)] ?? neutral;
    return withTable(measure, piles.length * lots.length, entryAt);
  });
  const lotted = (term: Term): Term =>
    withLeaves(term, (leaf) => {
      if (leaf.op !== "filtered") return isMeasure(leaf) ? bySlot(leaf) : leaf;
      return { ...leaf, measure: bySlot(leaf.measure), test: lotted(leaf.test), numbers: leaf.numbers.map(lotted) };
    });
  return {
    ...task,
    program: { ...program, instructions: instructions.map((instruction) => withTerms(instruction, lotted)) },
    questions: questions.map(({ term, at }) => ({ term: lotted(term), at })),
    given: given && { ...given, term: lotted(given.term) },
    aim: aim && { ...aim, term: lotted(aim.term) },
    lots,
    lotOf,
    scored: scored.map(bySlot),
  };
}

/** Those that are worked out when the game has ended. */
export function finalTerms({ questions, given, aim }: StepsTask): Term[] {
  return [...questions, given ?? [], aim ?? []].flat().map(({ term }) => term);
}

export function allTerms(task: StepsTask): Term[] {
  return [...task.program.instructions.flatMap(termsOf), ...finalTerms(task)];
}

export function allMeasures(terms: readonly Term[]): Measure[] {
  const measures = allLeaves(terms).flatMap((leaf) =>
    measuresOf(leaf.op === "filtered" ? [leaf.measure, leaf.test] : [leaf]),
  );
  return [...new Set(measures)];
}

function measuresOfScoring(game: Game): Measure[] {
  const { deck, rules } = game;
  const groups = Int32Array.from(deck.faces, (_, card) => (card === deck.joker ? -1 : suitOf(deck, card)));
  const suits: Measure = { op: "distinct", groups, groupCount: deck.suitCount, wrapping: 0 };
  return [
    { op: "total", start: 0, weights: Float64Array.from(deck.faces) },
    ...(rules.some(({ suited }) => suited) ? [suits] : []),
    ...measuresBeyondFaces(game, rules),
  ];
}

/** The slots that a measure looks at. */
export function slotsOf(measure: Measure): Int32Array {
  const [table, neutral] = tableOfMeasure(measure);
  return Int32Array.from(table.keys()).filter((slot) => !isSame(table[slot], neutral));
}
