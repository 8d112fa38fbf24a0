import { suitLook } from "../formats/write/suit-look.js";
import { type Card, type Deck, rankName, rankOf, suitOf } from "../model/deck.js";

export interface CardFace {
  rank: string;
  suit: string;
  /** A colour's name, or empty. */
  tint: string;
}

export function faceOf(deck: Deck, card: Card): CardFace {
  if (card === deck.joker) return { rank: "Jkr", suit: "★", tint: "" };
  const { sign, tint = "" } = suitLook(deck, card);
  return { rank: rankName(deck, rankOf(deck, card)), suit: sign ?? deck.definition.suits[suitOf(deck, card)], tint };
}
