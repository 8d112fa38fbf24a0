import { choose, insertSorted, sum } from "../../basics/combinatorics.js";
import type { Deal } from "../../model/deal.js";
import { asDealt, dealWeight } from "../../model/redraw.js";
import { type Hold, learnStrategy } from "../best-play/strategy.js";
import { COSTS } from "../costs.js";
import { scorerOf } from "../scorer/scorer-of.js";
import { SuitSymmetry } from "../symmetry/symmetry.js";
import { addCount, type Tally, totalOf } from "../tally.js";
import type { GameTask } from "../task.js";
import { type Resumable, wholeJobKind } from "../work/job.js";
import { between } from "../work/pause.js";
import { CARD_COUNTER, classWalk } from "./card-counter.js";

const PROGRESS_STEPS = 5000;

/** Estimated seconds to score every hand, and to play one of each class. */
function costsOf({ game, deal }: GameTask): { learning: number; playing: number } {
  return {
    learning: choose(deal.pool.length, game.handSize) * COSTS.redraw.hand,
    playing: COSTS.redraw.playFactor * CARD_COUNTER.seconds({ reads: "hand", game, deal: asDealt(game, deal) }),
  };
}

export function finalHandsSeconds(task: GameTask): number {
  return sum(Object.values(costsOf(task)));
}

/**
 * The tally of the final hands under best play. One deal of each class is played. Its hold adds a weight to a few sets
 * of cards, with the signs of inclusion and exclusion. In the end, the count of a final hand is the sum of the weights
 * of its subsets.
 */
function* finalHands(task: GameTask): Resumable<Tally> {
  const { game, deal } = task;
  const { handSize } = game;
  const redraw = deal.piles[1].draws;
  const learning = costsOf(task).learning / finalHandsSeconds(task);
  const [learnt, played] = [0.75 * learning, 1 - 0.25 * learning];
  const strategy = yield* between(0, learnt, learnStrategy(game, deal));
  const { subsets, outcomes, numbers, sizes } = strategy;
  const { rules, scores } = scorerOf(game);
  /** By size and set; for whole hands, by outcome. */
  const weights = Array.from(
    { length: handSize + 1 },
    (_, size) => new Float64Array(size === handSize ? rules.length : subsets.count(size)),
  );
  const whole = strategy.holds[0];
  const addHold = (hold: Hold, deals: number): void => {
    const weight = deals * strategy.weights[hold];
    for (let larger = hold; larger <= whole; larger = (larger + 1) | hold) {
      const size = sizes[larger];
      weights[size][larger === whole ? outcomes[numbers[larger]] : numbers[larger]] +=
        (size - sizes[hold]) % 2 === 0 ? weight : -weight;
    }
  };

  const dealt = asDealt(game, deal);
  const [placesOf, symmetry] = [placeFinder(deal, handSize), new SuitSymmetry(game, dealt)];
  const dealtTask: GameTask = { reads: "hand", game, deal: dealt };
  const walk = classWalk(dealtTask, (hand, deals) => {
    const hold = strategy.best(placesOf(hand));
    if (!strategy.suitsBrokeTie) return addHold(hold, deals);
    const orbit = symmetry.orbitOf(hand);
    for (const permuted of orbit) addHold(strategy.best(placesOf(permuted)), deals / orbit.length);
  });
  const [units, total] = [CARD_COUNTER.units(dealtTask), subsets.count(handSize)];
  for (let first = 0, step = Math.ceil(units / PROGRESS_STEPS); first < units; first += step) {
    walk(first, Math.min(step, units - first));
    yield learnt + ((played - learnt) * first) / units;
  }

  // A set reaches a hand that has d more cards by d! paths. Scaled up by the most, every share is a whole number.
  const factorial = (number: number): number => (number < 2 ? 1 : number * factorial(number - 1));
  const scale = factorial(redraw);
  for (const bySet of weights.slice(handSize - redraw, handSize))
    for (let set = 0; set < bySet.length; set++) bySet[set] *= scale;
  for (let size = handSize - redraw + 1; size < handSize; size++)
    yield* between(played, played, subsets.addFromSubsets(size, weights[size - 1], handSize - size + 1, weights[size]));
  yield* between(
    played,
    1,
    subsets.addFromSubsets(handSize, weights[handSize - 1], scale, weights[handSize], outcomes),
  );

  const tally: Tally = [];
  weights[handSize].forEach((count, outcome) => count !== 0 && addCount(tally, rules[outcome], scores[outcome], count));
  if (totalOf(tally) !== total * dealWeight(deal)) throw new Error("the counts under best play have lost digits");
  return tally;
}

export const FINAL_HANDS = wholeJobKind("final-hands", finalHands);

/** Gives the places of some cards in the pool, lowest first. Copies of a card take its first places. */
function placeFinder({ pool }: Deal, handSize: number): (hand: ArrayLike<number>) => Int32Array {
  const firstPlaces = Int32Array.from({ length: Math.max(...pool) + 1 }, (_, card) => pool.indexOf(card));
  const places = new Int32Array(handSize);
  return (hand) => {
    for (let card = 0; card < handSize; card++) insertSorted(places, card, firstPlaces[hand[card]]);
    for (let card = 1; card < handSize; card++) places[card] = Math.max(places[card], places[card - 1] + 1);
    return places;
  };
}
