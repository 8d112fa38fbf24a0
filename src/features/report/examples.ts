// An example hand for each rule: finding one, and laying out its cards.

import { CARD_COUNTER, classWalk } from "../../engine/class-counter/card-counter.js";
import { FACE_COUNTER } from "../../engine/class-counter/face-counter.js";
import { findHand } from "../../engine/class-counter/find-hand.js";
import { REACH } from "../../engine/costs.js";
import { dealHands } from "../../engine/plan/dealt-hands.js";
import { sourceOf } from "../../engine/sample/source.js";
import { matchesOf, type UsedCard } from "../../engine/scorer/explain.js";
import { scorerOf } from "../../engine/scorer/scorer-of.js";
import { rowTotal, type Tally } from "../../engine/tally.js";
import type { GameTask } from "../../engine/task.js";
import type { WorkOptions } from "../../engine/work/job.js";
import { pauseIfDue, runWithPauses } from "../../engine/work/pause.js";
import type { Card } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";

export interface ExampleCard extends UsedCard {
  /** Whether the rule's pattern uses it. */
  used: boolean;
  held: boolean;
}

export interface Example {
  /** The pattern's cards in its order, then the others from the highest. */
  cards: ExampleCard[];
  score: number;
}

/** `hand` starts with the held cards. */
export function exampleOf({ game, hold }: Situation, hand: readonly Card[]): Example {
  const { faces } = game.deck;
  const match = matchesOf(game, hand).at(0);
  const unused = hand.map((card, place) => ({ card, place, used: false, held: place < hold.length }));
  // A rule without a pattern is about all the cards that it looks at.
  const playing: UsedCard[] =
    match?.cards.length === 0 ? (match.chosen ?? hand).map((card) => ({ card })) : (match?.cards ?? []);
  const used = playing.map(({ card, as }) => {
    const [taken] = unused.splice(
      unused.findIndex((other) => other.card === card),
      1,
    );
    return { ...taken, used: true, as };
  });
  // Own cards stay before the board, or the example would not show the rule.
  const cards =
    game.piles.length > 1
      ? [...used, ...unused].sort((a, b) => a.place - b.place)
      : [...used, ...unused.sort((a, b) => faces[b.card] - faces[a.card])];
  return { cards, score: match?.score ?? 0 };
}

/** Dealt hands look natural, so they come first. The seed is fixed: examples belong to the game, not to a sample. */
const FIRST_DEALS = { seed: "examples", size: 2000 };

/** Where rules read more than ranks and flushes, rare ones are looked for among this many, and then among all classes. */
const MORE_DEALS = 1_000_000;

/** A hand for each rule that `exact` has hands for, by the rule's place, unless it is too hard to find. The held cards come first. */
export async function findHands(situation: Situation, exact: Tally, work: WorkOptions): Promise<Map<number, Card[]>> {
  const { game } = situation;
  const scorer = scorerOf(game);
  const hands = new Map<number, Card[]>();
  const missing = (): number[] => [...exact.keys()].filter((rule) => !hands.has(rule) && rowTotal(exact, rule) > 0);
  const keepIfNew = (hand: ArrayLike<Card>): void => {
    const rule = scorer.rules[scorer.outcomeOf(hand)];
    if (!hands.has(rule)) hands.set(rule, Array.from(hand));
  };
  const isDone = async (): Promise<boolean> => {
    await pauseIfDue(work);
    return missing().length === 0;
  };

  const task: GameTask = { reads: "hand", game, deal: situation };
  const isByFaces = FACE_COUNTER.takes(task);
  for (const batch of dealHands(situation, sourceOf(FIRST_DEALS, isByFaces ? FIRST_DEALS.size : MORE_DEALS))) {
    batch.forEach(keepIfNew);
    if (await isDone()) return hands;
  }
  if (isByFaces)
    for (const rule of missing())
      hands.set(rule, await runWithPauses(findHand(situation, rule), { signal: work.signal }));
  else if (CARD_COUNTER.seconds(task) < REACH.examples) {
    const [walk, units] = [classWalk(task, keepIfNew), CARD_COUNTER.units(task)];
    const step = Math.ceil(units / 100_000);
    for (let first = 0; first < units && !(await isDone()); first += step) walk(first, Math.min(step, units - first));
  }
  return hands;
}
