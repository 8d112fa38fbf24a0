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
  const spare = hand.map((card, place) => ({ card, used: false, held: place < hold.length }));
  const used = (match?.cards ?? []).map(({ card, as }) => {
    const [taken] = spare.splice(
      spare.findIndex((other) => other.card === card),
      1,
    );
    return { ...taken, used: true, as };
  });
  return { cards: [...used, ...spare.sort((a, b) => faces[b.card] - faces[a.card])], score: match?.score ?? 0 };
}
