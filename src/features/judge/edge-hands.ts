// Hands aimed at common mistakes, and those of the contest's statement. The former are made from one hand of each
// class, whose cards are in ascending order.

import { ranksTest } from "../../engine/scorer/matcher.js";
import type { Outcome } from "../../engine/scorer/outcomes.js";
import { scorerOf } from "../../engine/scorer/scorer-of.js";
import { BUILT_IN_GAMES, DEFAULT_GAME } from "../../model/built-in.js";
import { type Card, cardOf, type Deck, rankOf, suitOf } from "../../model/deck.js";
import type { Game } from "../../model/game.js";

type Cards = readonly Card[];

/** The same hand with each suit moved on by `steps`. */
export function rotated(deck: Deck, hand: Cards, steps: number): Card[] {
  return hand.map((card) =>
    card === deck.joker ? card : cardOf(deck, rankOf(deck, card), (suitOf(deck, card) + steps) % deck.suitCount),
  );
}

/** Tells whether a hand's ranks are one card short of some run. */
export function nearRunTest({ deck, rules }: Game): (hand: Cards) => boolean {
  const tests = rules.filter(({ run }) => run).map((rule) => ranksTest(deck, rule));
  return (hand) => {
    const faces = hand.map((card) => deck.faces[card]);
    return tests.some((meets) => !meets(faces) && meets(faces, 1));
  };
}

/** Each score of each run rule, ascending and descending. */
export function sortedRuns(game: Game, classes: readonly Cards[]): Cards[] {
  const { rules } = scorerOf(game);
  return firstOfEach(game, classes, (outcome) => (game.rules[rules[outcome]]?.run ? outcome : undefined))
    .map((hand, index) => rotated(game.deck, hand, index))
    .flatMap((hand) => [hand, hand.toReversed()]);
}

/** Each suited rule in each suit. */
export function flushes(game: Game, classes: readonly Cards[]): Cards[] {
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
export function nearFlushes(game: Game, flush: Cards): Cards[] {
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
function firstOfEach(game: Game, hands: readonly Cards[], keyOf: (outcome: Outcome) => number | undefined): Cards[] {
  const firsts = new Map<number, Cards>();
  for (const hand of hands) {
    const key = keyOf(scorerOf(game).outcomeOf(hand));
    if (key !== undefined && !firsts.has(key)) firsts.set(key, hand);
  }
  return [...firsts.values()];
}

/** The hands that the contest problem's statement shows, with the cards in its order. */
const CONTEST = {
  samples: ["B3 B7 R1 B2 Y7"],
  examples: [
    "Y4 Y3 Y2 Y5 Y6",
    "B3 R3 B7 Y3 G3",
    "R5 Y5 G7 B5 Y7",
    "Y3 Y4 Y8 Y6 Y7",
    "R7 R8 G9 Y6 B5",
    "R7 Y7 R2 G7 R5",
    "R5 Y5 Y4 G9 B4",
    "R5 Y2 B5 B3 G4",
    "R1 R2 B4 B8 Y5",
  ],
};

/** Only the default game has one. It is known by its content, so that it may be printed to a file and loaded again. */
export function statementOf({ definition }: Game): typeof CONTEST {
  const isContest = JSON.stringify(definition) === JSON.stringify(BUILT_IN_GAMES.get(DEFAULT_GAME)?.definition);
  return isContest ? CONTEST : { samples: [], examples: [] };
}
