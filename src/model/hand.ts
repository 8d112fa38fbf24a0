import { InputError, type OptionStyle } from "../basics/errors.js";
import { assertHand, type CardsInput, parseCards } from "./cards.js";
import type { Card } from "./deck.js";
import type { Game } from "./game.js";
import { LIMITS } from "./limits.js";

/** One whole hand of a game. */
export function parseHand(game: Game, input: CardsInput): Card[] {
  const hand = parseCards(game.deck, input);
  try {
    assertHand(game.deck, game.handSize, hand);
    return hand;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError((option) => error.messageWith(option) + largerHandHint(game, hand.length, option));
  }
}

/** Ends a complaint about too many cards, if the game can be played with so many: five-card Omaha has hands of 10. */
export function largerHandHint({ handSize, rules }: Game, size: number, option: OptionStyle): string {
  const most = rules.every(({ use }) => use) ? LIMITS.largeHandSize : LIMITS.handSize;
  return size > handSize && size <= most ? `; to play with so many, add ${option("handSize", size)}` : "";
}
