import { ranksTest } from "../../engine/scorer/matcher.js";
import type { Outcome } from "../../engine/scorer/outcomes.js";
import { scorerOf } from "../../engine/scorer/scorer.js";
import { type Card, cardOf, type Deck, rankOf, suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";

// Hands aimed at common slips. They are made from the classes' hands, whose cards are in ascending order.

type Hand = readonly Card[];

/** The same hand with each suit moved on by `steps`. */
export function rotated(deck: Deck, hand: Hand, steps: number): Card[] {
  return hand.map((card) =>
    card === deck.joker ? card : cardOf(deck, rankOf(deck, card), (suitOf(deck, card) + steps) % deck.suitCount),
  );
}

/** Tells whether a hand's ranks are one card short of some run. */
export function nearRunTest({ deck, rules }: Game): (hand: Hand) => boolean {
  const tests = rules.filter(({ run }) => run).map((rule) => ranksTest(deck, rule));
  return (hand) => {
    const faces = hand.map((card) => deck.faces[card]);
    return tests.some((meets) => !meets(faces) && meets(faces, 1));
  };
}

/** Each score of each run rule, ascending and descending. */
export function sortedRuns(game: Game, classes: readonly Hand[]): Hand[] {
  const { rules } = scorerOf(game);
  return firstOfEach(game, classes, (outcome) => (game.rules[rules[outcome]]?.run ? outcome : undefined))
    .map((hand, index) => rotated(game.deck, hand, index))
    .flatMap((hand) => [hand, hand.toReversed()]);
}

/** Each suited rule in each suit. */
export function flushes(game: Game, classes: readonly Hand[]): Hand[] {
  const { rules } = scorerOf(game);
  const hands = firstOfEach(game, classes, (outcome) =>
    game.rules[rules[outcome]]?.suited ? rules[outcome] : undefined,
  );
  return hands.flatMap((hand) => game.deck.definition.suits.map((_, steps) => rotated(game.deck, hand, steps)));
}

/**
 * A flush spoilt by one card of another suit, with that card in each place. Where it can be, the odd card is the one
 * that already stands there, so that it also takes each place after a program has sorted the hand.
 */
export function nearFlushes(game: Game, flush: Hand): Hand[] {
  const { deck } = game;
  const scorer = scorerOf(game);
  const oddCards = flush.map((card, place) =>
    deck.definition.suits
      .flatMap((_, steps) => rotated(deck, [card], steps))
      .find(
        (odd) =>
          flush.filter((other) => other === odd).length < deck.copies[odd] &&
          scorer.outcomeOf(flush.with(place, odd)) !== scorer.outcomeOf(flush),
      ),
  );
  return flush.flatMap((_, place) => {
    const from = oddCards[place] === undefined ? oddCards.findIndex((odd) => odd !== undefined) : place;
    const odd = oddCards[from];
    return odd === undefined ? [] : [flush.toSpliced(from, 1).toSpliced(place, 0, odd)];
  });
}

/** The first hand for each key that an outcome gives. */
function firstOfEach(game: Game, hands: readonly Hand[], keyOf: (outcome: Outcome) => number | undefined): Hand[] {
  const firsts = new Map<number, Hand>();
  for (const hand of hands) {
    const key = keyOf(scorerOf(game).outcomeOf(hand));
    if (key !== undefined && !firsts.has(key)) firsts.set(key, hand);
  }
  return [...firsts.values()];
}
