import { counted, listed } from "../basics/words.js";
import type { DeckDefinition } from "./definition.js";
import type { Game } from "./game.js";

/** `size` is the number of cards in the deck. */
export function deckInWords(deck: DeckDefinition, size: number): string {
  const { suits, ranks, copies, jokers, wild, aceLow, wrap } = deck;
  const repeats =
    typeof copies === "number" ? `${copies} copies of each card` : `copies by rank of ${copies.join(", ")}`;
  const parts = [
    `${counted(suits.length, "suit")} (${suits.join(" ")})`,
    `${counted(ranks.length, "rank")} (${ranks.join(" ")}, low to high)`,
    ...(copies === 1 ? [] : [repeats]),
    ...(jokers > 0 ? [counted(jokers, "joker")] : []),
  ];
  const wilds = [...(jokers > 0 ? ["joker"] : []), ...wild];
  return [
    `The deck has ${counted(size, "card")}: ${listed(parts)}.`,
    ...(wilds.length > 0 ? [`Any ${listed(wilds, "or")} is wild, and stands for any card.`] : []),
    ...(wrap ? [`A run may go on from ${ranks.at(-1)} to ${ranks[0]}.`] : []),
    ...(aceLow && !wrap ? [`The ${ranks.at(-1)} may also end a run at the bottom.`] : []),
  ].join(" ");
}

/** What a game that was changed as it was loaded has become; nothing for any other. */
export function changesInWords({ changed, definition, deck }: Game): string[] {
  if (!changed) return [];
  const isNewDeck = JSON.stringify(definition.deck) !== JSON.stringify(changed.base.deck);
  return [
    `Changed by ${listed(changed.settings)}.${isNewDeck ? ` ${deckInWords(definition.deck, deck.cards.length)}` : ""}`,
  ];
}
