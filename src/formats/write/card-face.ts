import { type Card, type Deck, rankName, rankOf, suitOf } from "../../model/deck.js";

const SUIT_SIGNS = ["♠", "♥", "♦", "♣"];
/** A suit that goes by one of these names is tinted. The tint only repeats what the card's text says. */
const TINTS = new Map([
  ["♥", "red"],
  ["♦", "red"],
  ...["red", "blue", "yellow", "green"].map((colour) => [colour, colour] as const),
]);

/** How a web page draws the card's suit. The tint is a colour's name. */
export function suitLook(deck: Deck, card: Card): { sign?: string; tint?: string } {
  const names = namesOfSuit(deck, card);
  return {
    sign: names.find((name) => SUIT_SIGNS.includes(name)),
    tint: names.map((name) => TINTS.get(name.toLowerCase())).find(Boolean),
  };
}

function namesOfSuit(deck: Deck, card: Card): string[] {
  if (card === deck.joker) return [];
  const { suits, aliases } = deck.definition;
  const suit = suits[suitOf(deck, card)];
  return [suit, ...Object.keys(aliases).filter((alias) => aliases[alias] === suit)];
}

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
