import { matchesOf, type UsedCard } from "../../engine/scorer/explain.js";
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
  const spare = hand.map((card, place) => ({ card, place, used: false, held: place < hold.length }));
  // A rule without a pattern is about all the cards that it looks at.
  const playing: UsedCard[] =
    match?.cards.length === 0 ? (match.chosen ?? hand).map((card) => ({ card })) : (match?.cards ?? []);
  const used = playing.map(({ card, as }) => {
    const [taken] = spare.splice(
      spare.findIndex((other) => other.card === card),
      1,
    );
    return { ...taken, used: true, as };
  });
  // Own cards stay before the board, or the example would not show the rule.
  const cards =
    game.piles.length > 1
      ? [...used, ...spare].sort((a, b) => a.place - b.place)
      : [...used, ...spare.sort((a, b) => faces[b.card] - faces[a.card])];
  return { cards, score: match?.score ?? 0 };
}
