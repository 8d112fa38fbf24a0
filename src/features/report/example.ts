import { matchesOf } from "../../engine/scorer/explain.js";
import type { Card } from "../../model/deck.js";
import type { Situation } from "../../model/situation.js";

export interface ExampleCard {
  card: Card;
  /** Whether the rule's pattern uses it. */
  used: boolean;
  held: boolean;
  /** For a wild card in the pattern, such as "(as K)"; else empty. */
  role: string;
}

export interface Example {
  /** The pattern's cards in its order, then the others from the highest. */
  cards: ExampleCard[];
  score: number;
}

/** `hand` starts with the held cards. */
export function exampleOf({ game, hold }: Situation, hand: readonly Card[]): Example {
  const { names, faces } = game.deck;
  const match = matchesOf(game, hand).at(0);
  const spare = hand.map((card, place) => ({ card, used: false, held: place < hold.length, role: "" }));
  const used = (match?.cards ?? []).map((text) => {
    const place = spare.findIndex(({ card }) => `${text} `.startsWith(`${names[card]} `));
    const [taken] = spare.splice(place, 1);
    return { ...taken, used: true, role: text.slice(names[taken.card].length).trim() };
  });
  return { cards: [...used, ...spare.sort((a, b) => faces[b.card] - faces[a.card])], score: match?.score ?? 0 };
}
